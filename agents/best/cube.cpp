#include "agents/best/cube.hpp"

#include <algorithm>
#include <utility>

#include "engine/catalogue.hpp"
#include "engine/games/backgammon/rules.hpp"

namespace tablier {
namespace {

using BackgammonGame = GameOf<backgammon::Rules>;

class CubeAgent final : public Agent {
 public:
  CubeAgent(GamePtr cubeless, std::unique_ptr<NetworkEvaluator> network, std::unique_ptr<Agent> men)
      : cubeless_(std::move(cubeless)), network_(std::move(network)), men_(std::move(men)) {}

  void reset(std::uint64_t seed) override { men_->reset(seed); }

  Move choose(const Turn& turn) override {
    return moves_men(turn) ? men_->choose(without_cube(turn)) : decide(turn).front().move;
  }

  Analysis analyse(const Turn& turn, int lines) override {
    if (!moves_men(turn)) {
      Analysis analysis{.candidates = decide(turn), .depth = 2};
      if (lines < 2) analysis.candidates.resize(1);
      return analysis;
    }
    Analysis analysis = men_->analyse(without_cube(turn), lines);
    // The rest of each line lacks the cube's moves.
    for (Candidate& candidate : analysis.candidates) candidate.line = {candidate.move};
    return analysis;
  }

 private:
  static bool moves_men(const Turn& turn) {
    return turn.view.as<backgammon::Position>().phase == backgammon::Phase::Play;
  }

  State cubeless_state(backgammon::Position position, backgammon::Phase phase) const {
    position.cube = {};
    position.phase = phase;
    return static_cast<const BackgammonGame&>(*cubeless_).state_of(position);
  }

  Turn without_cube(Turn turn) const {
    turn.view = cubeless_state(turn.view.as<backgammon::Position>(), backgammon::Phase::Play);
    turn.start = turn.view;
    turn.moves = {};
    return turn;
  }

  /// The network's forecast, or the facts of a finished game.
  Forecast forecast(const State& state) const {
    if (!state.over()) return network_->forecast(state);
    Forecast known{};
    for (Seat seat = 0; seat < 2; ++seat) {
      known[seat] = cubeless_->payoff(state)[seat];
      for (int degree = 0; degree < 3; ++degree) {
        known[2 + (3 * seat) + degree] = cubeless_->result(state).points[seat] > degree ? 1 : 0;
      }
    }
    return known;
  }

  /// For the seat on roll, as the mean over its rolls, each played as well as the network can.
  OutcomeChances chances(const backgammon::Position& position) const {
    const State state = cubeless_state(position, backgammon::Phase::Roll);
    const int own = 2 + (3 * position.turn);
    const int enemy = 2 + (3 * (1 - position.turn));
    OutcomeChances sum;
    OutcomeList rolls;
    cubeless_->chance()->outcomes(state, rolls);
    MoveList plays;
    for (const Outcome& roll : rolls) {
      const State rolled = cubeless_->after(state, roll.move);
      cubeless_->moves(rolled, plays);
      Forecast best{};
      for (int i = 0; i < plays.size(); ++i) {
        const Forecast next = forecast(cubeless_->after(rolled, plays[i]));
        if (i == 0 || next[position.turn] > best[position.turn]) best = next;
      }
      sum.win += roll.probability * (best[own] + 1 - best[enemy]) / 2;
      sum.win_gammon += roll.probability * best[own + 1];
      sum.win_backgammon += roll.probability * best[own + 2];
      sum.lose_gammon += roll.probability * best[enemy + 1];
      sum.lose_backgammon += roll.probability * best[enemy + 2];
    }
    return sum;
  }

  /// Both moves, the better first. Values are on the scale of a cube of 1.
  std::vector<Candidate> decide(const Turn& turn) const {
    const auto& position = turn.view.as<backgammon::Position>();
    const CubeEquities equities = cube_equities(chances(position));
    const double taken = 2 * equities.enemy;
    const auto candidate = [](Move move, double points) {
      return Candidate{.move = move,
                       .value = static_cast<float>(std::clamp(0.5 + (points / 6), 0.0, 1.0)),
                       .line = {move}};
    };
    std::vector<Candidate> both;
    if (position.phase == backgammon::Phase::Doubled) {
      both = {candidate(backgammon::kTake, -taken), candidate(backgammon::kDrop, -1)};
    } else {
      const bool centred = position.cube.owner == backgammon::Cube::kCentred;
      // Playing on must be clearly better than a sure point, so that a won race is cashed.
      constexpr double kBirdInHand = 0.01;
      both = {candidate(backgammon::kNoDouble, centred ? equities.centred : equities.own),
              candidate(backgammon::kDouble, taken >= 1 ? 1 + kBirdInHand : taken)};
    }
    if (both[1].value > both[0].value) std::swap(both[0], both[1]);
    return both;
  }

  GamePtr cubeless_;
  std::unique_ptr<NetworkEvaluator> network_;
  std::unique_ptr<Agent> men_;
};

}  // namespace

CubeEquities cube_equities(const OutcomeChances& chances, double efficiency) {
  const double p = std::clamp(chances.win, 1e-6, 1 - 1e-6);
  // The mean points of a win and of a loss.
  const double win = 1 + std::min((chances.win_gammon + chances.win_backgammon) / p, 2.0);
  const double loss = 1 + std::min((chances.lose_gammon + chances.lose_backgammon) / (1 - p), 2.0);
  const double take_point = (loss - 0.5) / (win + loss + 0.5);
  const double cash_point = (loss + 1) / (win + loss + 0.5);
  // A live cube's equity runs straight between the points at which somebody cashes.
  const auto blend = [&](bool we_may, bool they_may) {
    const auto line = [p](double from, double low, double to, double high) {
      return low + ((high - low) * (p - from) / (to - from));
    };
    double live = line(they_may ? take_point : 0, they_may ? -1 : -loss, we_may ? cash_point : 1,
                       we_may ? 1 : win);
    if (they_may && p < take_point) live = line(0, -loss, take_point, -1);
    if (we_may && p > cash_point) live = line(cash_point, 1, 1, win);
    return (efficiency * live) + ((1 - efficiency) * ((p * win) - ((1 - p) * loss)));
  };
  return {.own = blend(true, false), .centred = blend(true, true), .enemy = blend(false, true)};
}

AgentMaker with_cube_decisions(const GamePtr& game,
                               const std::shared_ptr<const NetworkEvaluator>& network,
                               const MakerFor& maker_for) {
  const auto* backgammon = dynamic_cast<const BackgammonGame*>(game.get());
  if (backgammon == nullptr || !backgammon->rules().with_cube() || !network) return maker_for(game);
  // The features leave the cube out, so the evaluator reads the states of both games.
  const GamePtr cubeless = load_game("backgammon");
  return [game, cubeless, network, men = maker_for(cubeless)] {
    return std::make_unique<CubeAgent>(cubeless, network->twin(), men());
  };
}

}  // namespace tablier
