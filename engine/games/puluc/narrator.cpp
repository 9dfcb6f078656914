#include "engine/story/narrator.hpp"
#include "engine/games/puluc/rules.hpp"

namespace tablier {
namespace puluc {
namespace {

class RoadNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    if (scene.by_chance()) return;
    const Position& before = at(scene.before);
    const Hop hop = Hop::from_move(scene.move);
    if (hop.takes) {
      const Stack under = before.sides[1 - scene.mover].stacks[facing(hop.to)];
      scene.say(under.captives == 0
                    ? "{side} captured {taken, plural, one {a piece} other {# pieces}}."
                    : "{side} captured {taken, plural, one {a piece} other {# pieces}}, and won "
                      "back {freed}.",
                {{"taken", under.own}, {"freed", under.captives}});
    }
    if (hop.to != kOff) return;
    scene.say(
        "{captives, plural, =0 {{side} reached the far end, and went home.} one {{side} carried a "
        "captive off for good.} other {{side} carried # captives off for good.}}",
        {{"captives", before.sides[scene.mover].stacks[hop.from].captives}});
  }

  Message decision(const State& last, const Result& /*result*/) const override {
    return {"{side} has no free piece left.", {{"side", name(at(last).turn)}}};
  }

  Message objection(const State& /*view*/, IdleSpot spot) const override {
    return spot.own ? Message("This throw would end on a piece of your own.") : Message();
  }
};

}  // namespace
}  // namespace puluc

std::unique_ptr<Narrator> puluc_narrator(const Game& game) {
  return std::make_unique<puluc::RoadNarrator>(game);
}

}  // namespace tablier
