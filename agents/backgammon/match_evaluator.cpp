#include <cmath>

#include "agents/backgammon/agent.hpp"
#include "agents/backgammon/estimator.hpp"

namespace tablier {
namespace backgammon {
namespace {

class MatchEvaluator final : public Evaluator {
 public:
  MatchEvaluator(const GamePtr& game, const NetworkEvaluator& network)
      : game_(game), network_(network.twin()), estimator_(game, network.twin()) {}

  Values values(const State& state) override {
    const auto& position = state.as<Position>();
    Chances chances;
    estimator_.estimate({&position, 1}, {&chances, 1});
    if (position.phase == Phase::FirstRoll) chances.win = 0.5F;
    const Stakes stakes(position.conditions, position.turn);
    const float worth = stakes.cubeful(chances, position.cube, cube_efficiency(position));
    const float first = (1 + (position.turn == 0 ? worth : -worth)) / 2;
    return {first, 1 - first};
  }

  Values values_and_policy(const State& state, std::span<const Move> moves,
                           std::span<float> logits) override {
    network_->policy(state, moves, logits);
    return values(state);
  }

  float lead(const State& state) override {
    const float value = std::clamp(values(state)[state.actor()], 1e-6F, 1 - 1e-6F);
    return std::log(value / (1 - value));
  }

  std::unique_ptr<Evaluator> clone() const override {
    return std::make_unique<MatchEvaluator>(game_, *network_);
  }

 private:
  GamePtr game_;
  std::unique_ptr<NetworkEvaluator> network_;
  Estimator estimator_;
};

}  // namespace
}  // namespace backgammon

std::shared_ptr<const Evaluator> with_match_score(
    const GamePtr& game, const std::shared_ptr<const NetworkEvaluator>& network) {
  if (!network || !is_backgammon(*game)) return network;
  if (!rules_of<backgammon::Rules>(*game).conditions().match()) return network;
  return std::make_shared<backgammon::MatchEvaluator>(game, *network);
}

}  // namespace tablier
