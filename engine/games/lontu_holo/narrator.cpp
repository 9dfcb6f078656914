#include "engine/story/narrator.hpp"
#include "engine/games/lontu_holo/rules.hpp"

namespace tablier {
namespace lontu_holo {
namespace {

class RingsNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    const Step step = Step::from_move(scene.move);
    if (step.target == kNoTarget) return;
    scene.say("{side} made four, and put them in {other}'s hole {hole}.",
              {{"other", name(1 - scene.mover)}, {"hole", step.target + 1}});
  }

  Message decision(const State& /*last*/, const Result& result) const override {
    return {"{side} gave every seed away.", {{"side", placed(result, 0)}}};
  }

  Message draw_rule(const State& /*last*/) const override {
    return {"Each side made {moves} moves and gave no seed away.", {{"moves", kQuietLimit / 2}}};
  }

  /// The spots are the first seat's holes, then the second's.
  Message objection(const State& view, IdleSpot spot) const override {
    if (spot.id / kHoles != view.actor()) return {};
    return Message("This hole has no seeds to sow.");
  }
};

}  // namespace
}  // namespace lontu_holo

std::unique_ptr<Narrator> lontu_holo_narrator(const Game& game) {
  return std::make_unique<lontu_holo::RingsNarrator>(game);
}

}  // namespace tablier
