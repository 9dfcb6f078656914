#include "agents/best/cube.hpp"

#include "agents/backgammon/agent.hpp"
#include "engine/catalogue.hpp"
#include "engine/games/backgammon/equity.hpp"

namespace tablier {
namespace {

class CubeAgent final : public Agent {
 public:
  CubeAgent(GamePtr cubeless, std::unique_ptr<Agent> cube, std::unique_ptr<Agent> men)
      : cubeless_(std::move(cubeless)), cube_(std::move(cube)), men_(std::move(men)) {}

  void reset(std::uint64_t seed) override { men_->reset(seed); }
  Move choose(const Turn& turn) override { return analyse(turn, 1).candidates.front().move; }

  Analysis analyse(const Turn& turn, int lines) override {
    const auto& position = turn.view.as<backgammon::Position>();
    if (position.phase != backgammon::Phase::Play) return cube_->analyse(turn, lines);
    Turn plain = turn;
    plain.view = plain.start =
        static_cast<const GameOf<backgammon::Rules>&>(*cubeless_)
            .state_of({position.men, position.roll, {}, position.turn, position.phase});
    plain.moves = {};
    Analysis analysis = men_->analyse(plain, lines);
    // The rest of each line lacks the cube's moves.
    for (Candidate& candidate : analysis.candidates) candidate.line = {candidate.move};
    return analysis;
  }

 private:
  GamePtr cubeless_;
  std::unique_ptr<Agent> cube_;
  std::unique_ptr<Agent> men_;
};

}  // namespace

CubeEquities cube_equities(const OutcomeChances& chances, double efficiency) {
  const auto single = [](double number) { return static_cast<float>(number); };
  const auto equity = [&](std::uint8_t owner) {
    return backgammon::Stakes({.cube = true}, 0)
        .cubeful({single(chances.win), single(chances.win_gammon), single(chances.win_backgammon),
                  single(chances.lose_gammon), single(chances.lose_backgammon)},
                 {.owner = owner}, single(efficiency));
  };
  return {.own = equity(0), .centred = equity(backgammon::Cube::kCentred), .enemy = equity(1)};
}

AgentMaker with_cube_decisions(const GamePtr& game,
                               const std::shared_ptr<const NetworkEvaluator>& network,
                               const MakerFor& maker_for) {
  if (!network || !is_backgammon(*game) || !rules_of<backgammon::Rules>(*game).with_cube()) {
    return maker_for(game);
  }
  const GamePtr cubeless = load_game("backgammon");
  return [game, cubeless, network, men = maker_for(cubeless)] {
    return std::make_unique<CubeAgent>(
        cubeless, backgammon_agent(game, *network, {}, {.depth = 1}, {}), men());
  };
}

}  // namespace tablier
