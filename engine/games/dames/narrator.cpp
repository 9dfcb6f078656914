#include "engine/games/common/telling.hpp"
#include "engine/games/dames/rules.hpp"

namespace tablier {
namespace dames {
namespace {

class BoardNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    const Step step = Step::from_move(scene.move);
    telling::capture(scene, count(step.taken));
    if (!has(at(scene.before).kings, step.from) && has(at(scene.after).kings, step.to)) {
      scene.say("{side} crowned a king on {square}.", {{"square", number_of(step.to)}});
    }
  }

  Message decision(const State& last, const Result& /*result*/) const override {
    return telling::stuck(name(at(last).turn), count(at(last).own));
  }

  Message draw_rule(const State& last) const override {
    if (at(last).quiet >= kQuietLimit) {
      return {"Each side made {moves} moves with kings alone, and took nothing.",
              {{"moves", kQuietLimit / 2}}};
    }
    const int limit = Rules::standoff_limit(at(last));
    return {limit == kLongStandoff
                ? "A lone king held out for {moves} moves against three pieces."
                : "A lone king held out for {moves} moves against one or two pieces.",
            {{"moves", limit / 2}}};
  }

  Message objection(const State& view, IdleSpot spot) const override {
    if (!spot.own) return {};
    const int due = game_.gain(view, paint::legal_moves(game_, view).front());
    return due > 0 ? telling::must_take(due) : telling::blocked();
  }
};

}  // namespace
}  // namespace dames

std::unique_ptr<Narrator> dames_narrator(const Game& game) {
  return std::make_unique<dames::BoardNarrator>(game);
}

}  // namespace tablier
