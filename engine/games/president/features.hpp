#pragma once

#include "engine/games/president/rules.hpp"

namespace tablier::president {

/// A hand, held against the cards that the other seats may still have.
struct Outlook {
  Outlook(Cards hand, Cards unseen) : groups(hand.ranks()), masters(hand.ranks() & bit(kJoker)) {
    for (int size = 1; size <= 4; ++size) {
      const Bits rivals = unseen.ranks(size) & first_bits(kJoker);
      masters |= hand.ranks(size) & ~first_bits(highest(rivals | 1));
    }
  }

  /// How many of the hand's ranks can be beaten, less how many can win the lead back. At 1 or less,
  /// a seat that leads goes out unless a joker stops it.
  int shortfall() const { return count(groups) - (2 * count(masters)); }

  Bits groups;   ///< The ranks held.
  Bits masters;  ///< Those that only a joker beats, when played whole.
};

/// The hand and what can beat it, the race and the standings; and what a move spends and leaves.
struct Features {
  static constexpr std::string_view kName = "president-1";

  static void position(const Rules& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Cards hand = position.hands[seat];
    const Cards unseen = unseen_by(rules, position, seat);
    const Outlook outlook(hand, unseen);
    const Set top = position.top;
    out.flags(hand.spread(), 4 * kRanks);
    // Low cards out there matter little, and would be most of the active features.
    out.flags(unseen.spread() >> (4 * 8), 4 * (kRanks - 8));
    out.one_hot(position.held[seat], 15);
    out.thermometer(count(outlook.groups), 12);
    out.thermometer(count(outlook.groups & first_bits(7)), 7);
    out.thermometer(count(outlook.masters), 6);
    out.one_hot(std::max(outlook.shortfall() + 3, 0), 14);
    out.one_hot(top.size, 5);
    out.one_hot(top.size == 0 ? -1 : ((top.size - 1) * kJoker) + top.rank, 4 * kJoker);
    out.one_hot(top.size == 0 ? -1 : count(Rules::answers(hand, top)), 6);
    out.one_hot(position.gone, kMaxSeats - 1);
    out.one_hot(fewest_held(rules, position, seat), 8);
    const int to_come = std::min(rules.deals() - 1 - position.deal, 4);
    out.one_hot(to_come, 5);
    out.flag(position.phase == Phase::Deal);
    Seat other = seat;
    for (int i = 0; i < rules.seats(); ++i, other = rules.next(position, other)) {
      out.one_hot(position.office[other], rules.seats());
      out.one_hot(place_of(position, other), rules.seats() - 1);
      if (other == seat) continue;
      out.one_hot(position.held[other], 15);
      out.flag(top.size > 0 && position.by == other);
      const int lead = position.score[seat] - position.score[other];
      out.one_hot((std::min(to_come, 2) * 17) + std::clamp(lead, -8, 8) + 8, 3 * 17);
      out.thermometer(lead / 2, 10);
      out.thermometer(-lead / 2, 10);
    }
    const Seat partner = rules.partner(position, seat);
    out.flags(position.gave[seat].without(position.played[partner]).ranks(), kRanks);
  }

  /// Most features are crossed with the case: a lead, an answer or a pass. A pass is described by
  /// the cheapest answer that it declines.
  static void move(const Rules& rules, const Position& position, Move move, MoveWriter& out) {
    const Seat seat = position.turn;
    const Cards hand = position.hands[seat];
    const Cards unseen = unseen_by(rules, position, seat);
    const bool leads = position.top.size == 0;
    const Set set = move == kPass ? cheapest_answer(hand, position.top) : Set::from_move(move);
    const int manner = move == kPass ? 2 : static_cast<int>(leads);
    const auto crossed = [&](int value, int size) {
      out.one_hot(set.size == 0 ? -1 : (manner * size) + std::clamp(value, 0, size - 1), 3 * size);
    };
    const Outlook after(hand - set.cards(), unseen);
    const int beaters = count(Rules::answers(unseen, set));
    // 0 if nothing can beat it, 1 if only a joker can, and more for each rank that might.
    int risk = beaters > 0 ? std::min(beaters + 1, 4) : std::min(unseen[kJoker], 1);
    if (set.rank == kJoker || set.size > most_held(rules, position, seat)) risk = 0;
    const int lower = count(hand.ranks() & first_bits(set.rank));
    const int remainder = hand[set.rank] - set.size;
    const int fewest = fewest_held(rules, position, seat);
    const bool cheapest = !leads && set.rank == cheapest_answer(hand, position.top).rank;
    crossed(set.rank, kRanks);
    crossed(((set.size - 1) * 4) + remainder, 16);
    crossed((remainder > 0 ? 5 : 0) + risk, 10);
    crossed((std::min(lower, 4) * 2) + (cheapest || (leads && remainder == 0) ? 1 : 0), 10);
    crossed((std::min(count(after.groups), 6) * 5) + risk, 35);
    crossed((std::clamp(after.shortfall() + 1, 0, 7) * 3) + std::min(risk, 2), 24);
    crossed((std::min(count(after.masters), 3) * 5) + risk, 20);
    // Whether the seat nearest to going out could do so on these cards, or can't follow them.
    const int threat = fewest < set.size ? 0 : std::min(fewest - set.size + 1, 4);
    crossed((threat * 5) + risk, 25);
    crossed((std::min(rules.seats() - position.gone - 2, 2) * 5) + risk, 15);
    crossed(leads ? -1 : (std::min<int>(position.held[position.by], 4) * 5) + risk, 25);
    out.flag(move != kPass && after.groups == 0);
  }

  /// The seat's points, as a share of the most.
  static std::array<float, 1> extras(const Rules& rules, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    return {static_cast<float>(position.score[seat]) / (rules.seats() * rules.deals())};
  }

 private:
  static Cards unseen_by(const Rules& rules, const Position& position, Seat seat) {
    Cards unseen = rules.deck() - position.hands[seat];
    for (const Cards played : position.played) unseen -= played;
    return unseen;
  }

  /// The lowest that breaks no group, else the lowest, else a joker, else no cards.
  static Set cheapest_answer(Cards hand, Set top) {
    const Bits all = Rules::answers(hand, top);
    const Bits whole = all & ~hand.ranks(top.size + 1);
    if (all != 0) return Set::of(lowest(whole != 0 ? whole : all), top.size);
    return hand[kJoker] > 0 ? Set::of(kJoker, 1) : Set{};
  }

  static int place_of(const Position& position, Seat seat) {
    for (int place = 0; place < position.gone; ++place) {
      if (position.out[place] == seat) return place;
    }
    return -1;
  }

  /// The smallest and the largest hand of the other seats that are still in.
  static int fewest_held(const Rules& rules, const Position& position, Seat seat) {
    int fewest = 14;
    for (Seat other = 0; other < rules.seats(); ++other) {
      if (other != seat && position.held[other] > 0)
        fewest = std::min<int>(fewest, position.held[other]);
    }
    return fewest;
  }
  static int most_held(const Rules& rules, const Position& position, Seat seat) {
    int most = 0;
    for (Seat other = 0; other < rules.seats(); ++other) {
      if (other != seat) most = std::max<int>(most, position.held[other]);
    }
    return most;
  }
};

}  // namespace tablier::president
