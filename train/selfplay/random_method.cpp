// A run warms up on random games. They are cheap and they end, whereas an untrained network's
// arbitrary preferences can keep a game going for ever. Their results teach it what progress is.

#include "search/leaves.hpp"
#include "train/selfplay/method.hpp"

namespace tablier {
namespace {

class RandomMethod final : public Method {
 public:
  explicit RandomMethod(const MethodTools& tools) : tools_(tools), game_(tools.game) {}

  void rest(const State& state) override { note(state); }

  Move choose(const Playthrough& playthrough, bool /*explore*/) override {
    note(playthrough.state());
    return plausible_move(game_, playthrough.state(), tools_.rng);
  }

 private:
  /// All the positions of a game share its result, so a few of them teach as much as all.
  void note(const State& state) {
    constexpr int kOneIn = 8;
    if (can_be_judged(game_, state) && tools_.rng.below(kOneIn) == 0) {
      tools_.trajectory.add(state, game_.mover(state), 1);
    }
  }

  MethodTools tools_;
  const Game& game_;
};

}  // namespace

std::unique_ptr<Method> random_method(const MethodTools& tools) {
  return std::make_unique<RandomMethod>(tools);
}

}  // namespace tablier
