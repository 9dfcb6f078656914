#pragma once

#include <algorithm>

#include "engine/games/toc/judgement.hpp"
#include "engine/games/toc/rules.hpp"

namespace tablier::toc {

/// Each colour's pieces as it counts them, the race and the hand; and what a move gains, takes,
/// risks and leaves the hand able to do.
struct Features {
  static constexpr std::string_view kName = "toc-1";

  static void position(const Rules& rules, const Position& position, Seat seat,
                       PositionWriter& out) {
    const Course& course = rules.course();
    const Board& board = position.board;
    const std::array reach{within_reach(course, board, 1), within_reach(course, board, 0)};
    std::array<int, 2> worth{};
    Seat colour = seat;
    for (int i = 0; i < rules.seats(); ++i, colour = rules.next(colour)) {
      const Holes ring = turned(board.on_ring(colour), kRingHoles - course.start(colour));
      out.flags(static_cast<Bits>(ring), 64);
      out.flags(static_cast<Bits>(ring >> 64), kRingHoles - 64);
      out.one_hot(static_cast<int>(board.at_home(colour)), 16);
      out.thermometer(count(board.at_home(colour)), kPieces);
      out.thermometer(count_holes(ring), kPieces);
      out.flag(board.fresh(colour));
      out.one_hot(position.held[colour], 6);
      out.thermometer((worth_of(course, board, colour, reach[colour % 2]) + 49) / 50, 4);
      worth[i % 2] += worth_of(course, board, colour);
    }
    out.thermometer((worth[0] - worth[1] + 20) / 40, 16);
    out.thermometer((worth[1] - worth[0] + 20) / 40, 16);
    for (const int side : worth) out.one_hot(side / (16 * rules.seats()), 17);

    const Cards hand = position.hands[seat];
    const Seat played = course.colour_of(board, seat);
    const Bits unseen = (hidden::kFullDeck - position.played - hand).ranks();
    out.flags(hand.spread(), 4 * kRanks);
    out.flags(~unseen, kRanks);
    out.one_hot(homing(course, board, played, hand), 3);
    out.one_hot((std::min(starters_in(hand), 2) * 5) + board.waiting(played), 15);
    out.flag(board.on_ring(played) == 0 && starters_in(hand) == 0);
    out.one_hot(static_cast<int>(position.phase), 5);
    out.one_hot(position.deal, rules.deals_per_shuffle());
    out.one_hot((position.dealer - seat) & (rules.seats() - 1), rules.seats());
    out.one_hot(position.gave[seat] == kNoCard ? -1 : position.gave[seat], kRanks);
  }

  static void move(const Rules& rules, const Position& position, Move move, MoveWriter& out) {
    const Course& course = rules.course();
    const Play play = Play::from_move(move);
    const Seat seat = position.turn;
    const Board& before = position.board;
    const Board after = rules.board_after(position, play);
    const Seat colour = course.colour_of(before, seat);
    const Seat next_colour = course.colour_of(after, seat);
    const bool moves = play.size > 0;
    const bool starts = moves && play.hops[0].from == kWaiting;
    const bool spends = play.act != Act::Pass && play.act != Act::Fold;
    const Cards kept = position.hands[seat] - Cards::of(play.rank, spends ? 1 : 0);
    const int use = moves ? static_cast<int>(starts) : static_cast<int>(play.act);
    out.one_hot((use * kRanks) + play.rank, 6 * kRanks);

    write_changes(course, seat, before, after, plain_steps(play), out);
    const int homes = count(after.at_home(colour)) - count(before.at_home(colour));
    const int gaps = std::clamp(gaps_at_home(after, colour) - gaps_at_home(before, colour), -2, 3);
    out.one_hot((std::min(homes, 2) * 6) + gaps + 2, 18);
    out.one_hot(moves && play.rank != kFive ? course.progress(colour, play.hops[0].to) / 4 : -1,
                19);
    out.one_hot((homing(course, before, colour, position.hands[seat]) * 6) + (homes > 0 ? 3 : 0) +
                    homing(course, after, next_colour, kept),
                18);
    const int stuck = count(kept.ranks() & ~course.playable(after, next_colour, kept.ranks()));
    out.one_hot((after.on_ring(next_colour) == 0 ? 4 : 0) + std::min(stuck, 3), 8);
    const bool wants_start = after.waiting(next_colour) > 0 && starters_in(kept) > 0;
    const int start_state = (before.fresh(colour) ? 2 : 0) + (after.fresh(colour) ? 1 : 0);
    out.one_hot((start_state * 4) + (wants_start ? 2 : 0) + (kept[kFour] > 0 ? 1 : 0), 16);
    const bool wastes = spends && !starts && has(kStarters, play.rank);
    out.one_hot(
        wastes ? (std::min(after.waiting(colour), 2) * 2) + (starters_in(kept) > 0 ? 1 : 0) : -1,
        6);
    out.one_hot(play.act == Act::Give ? gift_case(course, position, play.rank) : -1, 48);
    out.flag(after.all_home(colour));
    out.flag(course.has_won(after, seat));
  }

  /// By how much the seat's side is ahead at the end.
  static std::array<float, 1> extras(const Rules& rules, const Position& position,
                                     const Result& /*result*/, Seat seat) {
    const int lead = side_worth(rules.course(), position.board, seat) -
                     side_worth(rules.course(), position.board, seat ^ 1);
    return {std::clamp(0.5F + (static_cast<float>(lead) / (400.0F * rules.seats())), 0.0F, 1.0F)};
  }

 private:
  static constexpr int kSteps = 17;

  /// A change of worth on a scale whose steps widen, with no change in the middle.
  static int step_of(int change) {
    int step = 0;
    for (const int least : {1, 8, 18, 30, 45, 60, 80, 110})
      step += std::abs(change) >= least ? 1 : 0;
    return (kSteps / 2) + (change < 0 ? -step : step);
  }

  /// Progress by a card's own steps, which is much the same whenever the card is played.
  static int plain_steps(const Play& play) {
    const bool special = has(bit(kFour) | bit(kFive) | bit(kJack), play.rank);
    return play.size == 0 || special || play.hops[0].from == kWaiting ? 0 : steps_of(play.rank);
  }

  /// What the seat's side gains beyond `usual`, what the other loses, how much safer the side is,
  /// and the balance of the three.
  static void write_changes(const Course& course, Seat seat, const Board& before,
                            const Board& after, int usual, MoveWriter& out) {
    Holes changed = 0;
    for (Seat colour = 0; colour < kMostSeats; ++colour) {
      changed |= before.colours[colour] ^ after.colours[colour];
    }
    const auto rise = [&](Seat side) {
      return side_worth(course, after, side, changed) - side_worth(course, before, side, changed);
    };
    const int gain = rise(seat) - usual;
    const int harm = -rise(seat ^ 1);
    const int safety =
        changed == 0 ? 0 : exposure(course, before, seat) - exposure(course, after, seat);
    for (const int change : {gain, harm, safety}) out.one_hot(step_of(change), kSteps);
    const int balance = step_of(gain + harm + (safety / 6)) - (kSteps / 2);
    out.thermometer(balance, kSteps / 2);
    out.thermometer(-balance, kSteps / 2);
  }

  static int starters_in(Cards hand) { return hand[kAce] + hand[kKing] + hand[kJoker]; }

  /// What a gift would do for the partner: start a piece, or bring one home.
  static int gift_case(const Course& course, const Position& position, int rank) {
    const Board& board = position.board;
    const Seat theirs = course.colour_of(board, position.turn ^ 2);
    const Bits plays = course.playable(board, theirs, bit(rank));
    int use = plays != 0 ? 1 : 0;
    if (has(kStarters, rank) && board.waiting(theirs) > 0) use = 2;
    if (homing(course, board, theirs, Cards::of(rank)) > 0) use = 3;
    return (use * 12) + (std::min(count_holes(board.on_ring(theirs)), 2) * 4) +
           std::min(starters_in(position.hands[position.turn]), 3);
  }
};

}  // namespace tablier::toc
