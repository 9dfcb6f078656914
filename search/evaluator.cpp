#include "search/evaluator.hpp"

#include "engine/scoring.hpp"

namespace tablier {
namespace {

class HandWritten final : public Evaluator {
 public:
  explicit HandWritten(const Game& game) : game_(game) {}

  Values values(const State& state) override {
    return scores_of(game_.strengths(state), game_.seats(), game_.info().teams);
  }

  Values values_and_policy(const State& state, std::span<const Move> moves,
                           std::span<float> logits) override {
    for (std::size_t i = 0; i < moves.size(); ++i) {
      logits[i] = game_.gain(state, moves[i]) > 0 ? 1 : 0;
    }
    return values(state);
  }

  float lead(const State& state) override {
    const Strengths strengths = game_.strengths(state);
    return strengths[state.actor()] - strengths[1 - state.actor()];
  }

  bool sees_every_hand() const override { return true; }

  std::unique_ptr<Evaluator> clone() const override { return std::make_unique<HandWritten>(game_); }

 private:
  const Game& game_;
};

}  // namespace

std::unique_ptr<Evaluator> hand_written_evaluator(const Game& game) {
  return std::make_unique<HandWritten>(game);
}

}  // namespace tablier
