#include "engine/games/common/telling.hpp"
#include "engine/games/hounds/rules.hpp"

namespace tablier {
namespace hounds {
namespace {

class LanesNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    if (scene.by_chance()) return;
    if (scene.move == kPass) {
      telling::no_move(scene);
      return;
    }
    const Hop hop = Hop::from_move(scene.move);
    const int reached = hop.from + at(scene.before).thrown;
    if (hop.from == kWaiting) scene.say("{side} entered a peg, and earned another throw.");
    if (hop.to != reached) {
      scene.say("{side} followed the link from hole {from} to hole {to}.",
                {{"from", reached}, {"to", hop.to}});
    }
    if (has(kThrowAgain, hop.to)) {
      scene.say("{side} reached hole {hole}, and earned another throw.", {{"hole", hop.to}});
    }
    if (hop.to == kExit) scene.say("{side} brought a peg home.");
  }

  Message decision(const State& last, const Result& /*result*/) const override {
    return {"{side} brought all five pegs home.", {{"side", name(at(last).turn)}}};
  }

  Message objection(const State& view, IdleSpot spot) const override {
    if (!spot.own) return {};
    const Position& position = at(view);
    const Lane& lane = position.lanes[position.turn];
    const int to = spot.id + position.thrown;
    if (spot.id == kWaiting && to != 1) return Message("Only a throw of 1 enters a peg.");
    if (to > kExit) {
      return {"This peg needs exactly {holes} to go home.", {{"holes", kExit - spot.id}}};
    }
    if (has(lane.holes, to)) return {"Hole {hole} is taken.", {{"hole", to}}};
    if (to == kExit && lane.waiting > 0)
      return Message("No peg goes home while another waits to enter.");
    if (Rules::movable(lane, position.thrown, position.entered) == bit(kWaiting)) {
      return Message("On a 1, a waiting peg must enter.");
    }
    return Message("The peg that has just entered must play this throw.");
  }
};

}  // namespace
}  // namespace hounds

std::unique_ptr<Narrator> hounds_and_jackals_narrator(const Game& game) {
  return std::make_unique<hounds::LanesNarrator>(game);
}

}  // namespace tablier
