#include "engine/games/chaupar/rules.hpp"
#include "engine/games/common/telling.hpp"
#include "engine/games/pachisi/rules.hpp"

namespace tablier {
namespace cross {
namespace {

/// What pachisi and chaupar tell alike.
template <class R>
class CrossNarrator : public NarratorOf<R> {
 public:
  using NarratorOf<R>::NarratorOf;

  Message decision(const State& /*last*/, const Result& result) const override {
    return {"{sides} brought every piece to the finish.", {{"sides", this->placed(result, 0)}}};
  }

 protected:
  /// The captures and finishes of a move of `colour`'s pieces.
  void tell_changes(Scene& scene, Seat colour) const {
    const auto gained = [&](Seat seat, int step) {
      return this->at(scene.after).pieces[seat].count_on(step) -
             this->at(scene.before).pieces[seat].count_on(step);
    };
    bool took = false;
    for (Seat other = 0; other < this->game_.seats(); ++other) {
      if (other == colour || gained(other, kCentre) == 0) continue;
      scene.say("{side} took {taken, plural, one {a piece} other {# pieces}} of {other}'s.",
                {{"taken", gained(other, kCentre)}, {"other", this->name(other)}});
      took = true;
    }
    if (gained(colour, kFinished) > 0) {
      scene.say("{side} brought {pieces, plural, one {a piece} other {# pieces}} to the finish.",
                {{"pieces", gained(colour, kFinished)}});
    }
    if (took && !scene.after.over()) scene.say("{side} earned another throw.");
  }
};

class PachisiNarrator final : public CrossNarrator<pachisi::Rules> {
 public:
  using CrossNarrator::CrossNarrator;

  void tell(Scene& scene) const override {
    if (scene.by_chance()) return;
    if (scene.move == dice::kPass) {
      telling::no_move(scene);
      return;
    }
    const dice::Hop hop = dice::Hop::from_move(scene.move);
    if (hop.from == kCentre) scene.say("{side} set out with a piece.");
    if (hop.to != kFinished && at(scene.before).pieces[scene.mover].count_on(hop.to) > 0) {
      scene.say("{side} joined two pieces in a double.");
    }
    tell_changes(scene, scene.mover);
  }

  Message objection(const State& view, IdleSpot spot) const override {
    if (!spot.own || spot.id == kFinished) return {};
    const pachisi::Position& position = at(view);
    const Pieces& own = position.pieces[position.turn];
    const int to = spot.id + position.thrown;
    if (spot.id == kCentre && !pachisi::is_grace(position.thrown) &&
        has(position.begun, position.turn)) {
      return Message("A waiting piece sets out only on 6, 10 or 25.");
    }
    if (spot.id == kFinished - 1) return Message("This piece finishes only on 6, 10 or 25.");
    if (to > kFinished) {
      return {"This piece needs exactly {cells} to finish, and may not go further.",
              {{"cells", kFinished - spot.id}}};
    }
    if (pachisi::Rules::carried(own, spot.id) + own.count_on(to) > 2) {
      return Message("No more than two of your pieces may stand together.");
    }
    return Message("A single piece may not stop on an enemy double.");
  }
};

class ChauparNarrator final : public CrossNarrator<chaupar::Rules> {
 public:
  using CrossNarrator::CrossNarrator;

  void tell(Scene& scene) const override {
    if (scene.by_chance()) return;
    if (scene.move == dice::kPass) scene.say("{side} passed.");
    for (const chaupar::Part& part : chaupar::parts_of(scene.move)) {
      if (part.from != kFinished) continue;
      scene.say(
          "{side} set out again with {pieces, plural, one {a finished piece} other {# finished "
          "pieces}}.",
          {{"pieces", part.size}});
    }
    const Seat colour = rules_.colour(at(scene.before), scene.mover);
    tell_changes(scene, colour);
    const Seat next_colour = rules_.colour(at(scene.after), scene.mover);
    if (next_colour != colour && !scene.after.over()) {
      scene.say("{side} has finished, and now moves {partner}'s pieces.",
                {{"partner", name(next_colour)}});
    }
  }

  Message objection(const State& view, IdleSpot spot) const override {
    const chaupar::Position& position = at(view);
    if (position.pieces[rules_.colour(position, position.turn)].count_on(spot.id) == 0) return {};
    if (spot.id == kFinished)
      return Message("A finished piece sets out again only to take an enemy.");
    if (spot.id + position.dice[2] > kFinished) {
      return {"This piece needs exactly {cells} to finish, and may not go further.",
              {{"cells", kFinished - spot.id}}};
    }
    return Message(
        "You must use as many dice as you can, and no such move begins with this piece.");
  }
};

}  // namespace
}  // namespace cross

std::unique_ptr<Narrator> pachisi_narrator(const Game& game) {
  return std::make_unique<cross::PachisiNarrator>(game);
}

std::unique_ptr<Narrator> chaupar_narrator(const Game& game) {
  return std::make_unique<cross::ChauparNarrator>(game);
}

}  // namespace tablier
