#include "engine/games/common/telling.hpp"
#include "engine/games/jumps/rules.hpp"

namespace tablier {
namespace jumps {
namespace {

template <class R>
class LinesNarrator final : public NarratorOf<R> {
  using NarratorOf<R>::at;
  using NarratorOf<R>::rules_;

 public:
  using NarratorOf<R>::NarratorOf;

  void tell(Scene& scene) const override {
    const Step step = Step::of(at(scene.before), scene.move);
    if (step.huffed != kNoPoint) {
      scene.say("{side} huffed the piece on {point}.",
                {{"point", rules_.board().names.name(step.huffed)}});
    }
    telling::capture(scene, count(step.jumped));
    if (at(scene.after).huffable != 0 && !scene.after.over()) {
      scene.say("{side} could have taken more, and may now be huffed.");
    }
  }

  Message decision(const State& last, const Result& result) const override {
    const Seat loser = result.place[0] == 0 ? 1 : 0;
    return telling::stuck(this->name(loser), count(at(last).side(loser)));
  }

  Message draw_rule(const State& /*last*/) const override {
    return telling::no_capture_for(kQuietLimit);
  }

  Message objection(const State& view, IdleSpot spot) const override {
    if (!spot.own) return {};
    const int most = rules_.longest(at(view).own, at(view).enemy).taken;
    if (most == 0 || rules_.duty() == Duty::RiskHuff) return telling::blocked();
    return telling::must_take(rules_.duty() == Duty::TakeMost ? most : 1);
  }
};

}  // namespace
}  // namespace jumps

std::unique_ptr<Narrator> awithlaknannai_narrator(const Game& game) {
  return std::make_unique<jumps::LinesNarrator<jumps::Awithlaknannai>>(game);
}

std::unique_ptr<Narrator> alquerque_narrator(const Game& game) {
  return std::make_unique<jumps::LinesNarrator<jumps::Alquerque>>(game);
}

}  // namespace tablier
