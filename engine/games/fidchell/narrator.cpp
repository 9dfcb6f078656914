#include "engine/games/common/telling.hpp"
#include "engine/games/fidchell/rules.hpp"

namespace tablier {
namespace fidchell {
namespace {

class BoardNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    telling::capture(scene, count(Rules::taken_by(at(scene.before), Step::from_move(scene.move))));
  }

  Message decision(const State& last, const Result& /*result*/) const override {
    const Position& position = at(last);
    if (position.king_out()) return Message("The king reached the edge.");
    if (position.king_taken())
      return Message("The attackers closed in on all four sides of the king.");
    return telling::stuck(name(position.turn), count(position.own));
  }

  Message draw_rule(const State& /*last*/) const override {
    return telling::no_capture_for(kQuietLimit);
  }

  Message objection(const State& /*view*/, IdleSpot spot) const override {
    return spot.own ? telling::blocked() : Message();
  }
};

}  // namespace
}  // namespace fidchell

std::unique_ptr<Narrator> fidchell_narrator(const Game& game) {
  return std::make_unique<fidchell::BoardNarrator>(game);
}

}  // namespace tablier
