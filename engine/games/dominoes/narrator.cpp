#include "engine/story/narrator.hpp"
#include "engine/games/dominoes/rules.hpp"

namespace tablier {
namespace dominoes {
namespace {

Message tile_words(int tile) {
  return {"the {high}-{low}", {{"high", kHalves[tile].high}, {"low", kHalves[tile].low}}};
}

class TableNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    const Position& before = at(scene.before);
    if (before.phase == Phase::Deal) return;
    if (before.phase == Phase::Draw) {
      if (scene.sees(scene.mover)) {
        scene.say("{side} drew {tile}.", {{"tile", tile_words(lowest(scene.move.bits))}});
      } else {
        scene.say("{side} drew a tile.");
      }
      if (at(scene.after).stock() == 0) scene.say_of(-1, "The stock ran out.");
    } else if (scene.move == kPass) {
      scene.say("{side} had no tile that fits, and passed.");
    } else {
      const Lay lay = Lay::from_move(scene.move);
      scene.say(before.length == 0 ? "{side} opened with {tile}."
                                   : "{side} laid {tile} against the {end}.",
                {{"tile", tile_words(lay.tile)}, {"end", lay.against}});
    }
  }

  Message decision(const State& last, const Result& /*result*/) const override {
    std::array<int, kMaxSeats> pips{};
    for (Seat seat = 0; seat < rules_.seats(); ++seat) {
      if (at(last).held[seat] == 0) return {"{side} has no tile left.", {{"side", name(seat)}}};
      pips[seat] = pips_in(at(last).hands[seat]);
    }
    return {"Nobody can lay a tile, so the fewest pips win: {pips}.", {{"pips", tally(pips)}}};
  }

  Message objection(const State& view, IdleSpot spot) const override {
    if (!spot.own) return {};
    const Position& position = at(view);
    if (position.length == 0) {
      return {"You must open with your best tile, {tile}.",
              {{"tile", tile_words(highest(position.hands[position.turn]))}}};
    }
    return {position.left() == position.right()
                ? "This tile has no {left}, which both ends show."
                : "This tile has neither a {left} nor a {right}, which the ends show.",
            {{"left", position.left()}, {"right", position.right()}}};
  }
};

}  // namespace
}  // namespace dominoes

std::unique_ptr<Narrator> dominoes_narrator(const Game& game) {
  return std::make_unique<dominoes::TableNarrator>(game);
}

}  // namespace tablier
