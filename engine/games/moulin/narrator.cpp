#include "engine/games/common/telling.hpp"
#include "engine/games/moulin/rules.hpp"

namespace tablier {
namespace moulin {
namespace {

class BoardNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    const Step step = Step::from_move(scene.move);
    if (step.taken != 0) {
      scene.say("{side} made a mill, and removed the man on {point}.",
                {{"point", std::string(kNames[lowest(step.taken)])}});
    }
    for (const Seat seat : {0, 1}) {
      if (flies(scene.before, seat) || !flies(scene.after, seat) || scene.after.over()) continue;
      scene.say_of(seat, "{side} is down to three men, which may now fly.");
    }
  }

  Message decision(const State& last, const Result& result) const override {
    const Seat loser = result.place[0] == 0 ? 1 : 0;
    const int men = at(last).side(loser).total();
    if (men >= 3) return telling::stuck(name(loser), men);
    return {"{side} has too few men left to make a mill.", {{"side", name(loser)}}};
  }

  Message draw_rule(const State& /*last*/) const override {
    return {"Each side made {moves} moves with no mill.", {{"moves", kQuietLimit / 2}}};
  }

  Message objection(const State& view, IdleSpot spot) const override {
    if (!spot.own) return {};
    if (at(view).own.hand == 0) return telling::blocked();
    return Message("No man may slide until you have placed them all.");
  }

 private:
  bool flies(const State& state, Seat seat) const {
    const Side side = at(state).side(seat);
    return side.hand == 0 && rules_.goes_anywhere(side);
  }
};

}  // namespace
}  // namespace moulin

std::unique_ptr<Narrator> moulin_narrator(const Game& game) {
  return std::make_unique<moulin::BoardNarrator>(game);
}

}  // namespace tablier
