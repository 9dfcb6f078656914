#include "engine/story/narrator.hpp"
#include "engine/games/hidden/card_words.hpp"
#include "engine/games/toc/obstacles.hpp"
#include "engine/games/toc/rules.hpp"

namespace tablier {
namespace toc {
namespace {

Message hole_words(int index) {
  if (index < kHome) return {"{hole}", {{"hole", index}}};
  return {"home hole {hole}", {{"hole", index - kHome + 1}}};
}

const char* play_pattern(const Play& play) {
  if (play.act == Act::Swap)
    return "{side} played {card}, and swapped the pieces on {from} and {to}.";
  if (play.hops[0].from == kWaiting) return "{side} played {card}, and started a piece.";
  if (play.rank == kFive) return "{side} played {card}, and pushed the piece on {from} to {to}.";
  if (play.rank == kFour) return "{side} played {card}, and moved back from {from} to {to}.";
  return "{side} played {card}, and moved {hops}.";
}

class RingNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    if (scene.by_chance()) {
      tell_chance(scene);
      return;
    }
    const Play play = Play::from_move(scene.move);
    switch (play.act) {
      case Act::Give: tell_gift(scene, play.rank); break;
      case Act::Pass: scene.say("{side} chose not to play again."); break;
      case Act::Fold: tell_fold(scene); break;
      case Act::Discard:
        scene.say("{side} could play no card, and discarded {card}.",
                  {{"card", hidden::rank_words(kNames, play.rank)}});
        break;
      case Act::Hops:
      case Act::Swap: tell_play(scene, play); break;
    }
  }

  Message decision(const State& /*last*/, const Result& result) const override {
    return {"{sides} brought every piece home.", {{"sides", placed(result, 0)}}};
  }

  /// A move begins with a card, so only cards are objected to. Their spots follow the holes'.
  Message objection(const State& view, IdleSpot spot) const override {
    if (spot.id <= kWaiting) return {};
    const Position& position = at(view);
    const Course& course = rules_.course();
    const int rank = nth(position.hands[position.turn].spread(), spot.id - kWaiting - 1) / 4;
    return obstacle(course, position.board, course.colour_of(position.board, position.turn), rank);
  }

 private:
  static void tell_chance(Scene& scene) {
    const Cards cards{scene.move.bits};
    if (at(scene.before).phase == Phase::Deal) {
      if (at(scene.after).phase == Phase::Deal) return;
      scene.say_of(at(scene.after).dealer, "{side} dealt {cards} cards each.",
                   {{"cards", cards.size()}});
    } else if (scene.sees(scene.mover)) {
      scene.say("{side} drew {card}.", {{"card", hidden::card_words(kNames, cards)}});
    } else {
      scene.say("{side} drew a card.");
    }
  }

  /// A seat learns what it gets only when all four have given.
  void tell_gift(Scene& scene, int rank) const {
    const Message card =
        scene.sees(scene.mover) ? hidden::rank_words(kNames, rank) : Message("a card");
    scene.say("{side} gave {partner} {card}.",
              {{"partner", name(scene.mover ^ 2)}, {"card", card}});
    if (!scene.viewer || at(scene.after).phase == Phase::Give) return;
    const Seat partner = *scene.viewer ^ 2;
    scene.say_of(*scene.viewer, "{side} got {card} from {partner}.",
                 {{"partner", name(partner)},
                  {"card", hidden::card_words(kNames, at(scene.after).gift(partner))}});
  }

  /// The last hand before a shuffle goes straight into the pack, and is in no other seat's view.
  static void tell_fold(Scene& scene) {
    const Cards hand = at(scene.before).hands[scene.mover];
    if (scene.sees(scene.mover) || !at(scene.after).played.empty()) {
      scene.say("{side} could start no piece, and folded {cards}.",
                {{"cards", hidden::card_words(kNames, hand)}});
    } else {
      scene.say("{side} could start no piece, and folded.");
    }
  }

  void tell_play(Scene& scene, const Play& play) const {
    std::vector<Message> hops(play.size);
    for (int i = 0; i < play.size; ++i) {
      hops[i] = {"from {from} to {to}",
                 {{"from", hole_words(play.hops[i].from)}, {"to", hole_words(play.hops[i].to)}}};
    }
    scene.say(play_pattern(play), {{"card", hidden::rank_words(kNames, play.rank)},
                                   {"from", hole_words(play.hops[0].from)},
                                   {"to", hole_words(play.hops[0].to)},
                                   {"hops", hops}});
    const Board& before = at(scene.before).board;
    const Board& after = at(scene.after).board;
    const Seat colour = rules_.course().colour_of(before, scene.mover);
    for (Seat owner = 0; owner < rules_.seats(); ++owner) {
      const int started = owner == colour && play.hops[0].from == kWaiting ? 1 : 0;
      const int taken = after.waiting(owner) - before.waiting(owner) + started;
      if (taken == 0) continue;
      scene.say_of(owner,
                   "{side} had {taken, plural, one {a piece} other {# pieces}} sent back to wait.",
                   {{"taken", taken}});
    }
    const Seat next_colour = rules_.course().colour_of(after, scene.mover);
    if (next_colour != colour && !scene.after.over()) {
      scene.say("{side} is all home, and now moves {partner}'s pieces.",
                {{"partner", name(next_colour)}});
    }
  }
};

}  // namespace
}  // namespace toc

std::unique_ptr<Narrator> toc_narrator(const Game& game) {
  return std::make_unique<toc::RingNarrator>(game);
}

}  // namespace tablier
