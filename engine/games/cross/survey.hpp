#pragma once

#include "engine/games/cross/board.hpp"

// What both games of the cross judge a position by: the way left to go, and the danger on it.

namespace tablier::cross {

/// How pieces travel and are taken in one game.
struct Hazards {
  static constexpr int kBehind = kFinished;
  /// `odds[size - 1][kBehind + distance]`: in how many throws of 64 a stack of at least `size`
  /// pieces lands on a cell at that distance.
  std::array<std::array<std::uint8_t, 2 * kFinished>, kPieces> odds{};
  /// By the size of a stack: the work of moving it a step, in quarters of a piece's.
  std::array<int, kPieces + 1> stack_work{};
  int entering = 0;   ///< The steps that it costs to leave the centre.
  int finishing = 0;  ///< The steps that the exact throw costs.
  bool safe_refuges = true;

  /// The work left to `size` pieces on `step`, in steps.
  int work(int step, int size) const {
    const int waiting = size * (kFinished + finishing + entering);
    const int travelling = ((kFinished - step + finishing) * stack_work[size]) >> 2;
    return (waiting * int{step == kCentre}) + (travelling * int{is_travelling(step)});
  }

  bool exposes(int step) const { return safe_refuges ? kOpen[step] : on_ring(step); }
};

/// One seat's standing.
struct Standing {
  int work = 0;  ///< In steps.
  int risk = 0;  ///< The steps that it can expect to lose in a round, times 64.
  std::array<std::uint8_t, kPieces> size{};    ///< Of each stack, at its first piece; otherwise 0.
  std::array<std::uint8_t, kPieces> danger{};  ///< Its odds of being taken, in 64.
};
using Survey = std::array<Standing, kMostSeats>;

/// The odds in 64 that `size` pieces of `seat` on an exposed `step` are taken in the next round.
/// Only the sizes need be filled in `standings`.
inline int danger_on(const SeatPlan& table, const Hazards& hazards, const Board& board,
                     const Survey& standings, Seat seat, int step, int size) {
  int odds = 0;
  const int stride = table.opposed(0, 2) ? 1 : 2;
  for (int ahead = 1; ahead < table.seats; ahead += stride) {
    const Seat other = seat + ahead - (seat + ahead >= table.seats ? table.seats : 0);
    const int target = Hazards::kBehind + table.step_for(other, seat, step);
#pragma GCC unroll 4
    for (int i = 0; i < kPieces; ++i) {
      odds += hazards.odds[size - 1][target - board[other].steps[i]] *
              int{standings[other].size[i] >= size};
    }
  }
  return std::min(odds, 63);
}

/// Each seat's stacks and work, and the exposed stacks as bits `4 * seat + index`.
inline Bits survey_stacks(const SeatPlan& table, const Hazards& hazards, const Board& board,
                          Survey& standings) {
  Bits exposed = 0;
  for (Seat seat = 0; seat < table.seats; ++seat) {
#pragma GCC unroll 4
    for (int i = 0; i < kPieces; ++i) {
      const int step = board[seat].steps[i];
      const int leads = int{board[seat].leads_stack(i)};
      const int size = board[seat].count_on(step) * leads;
      standings[seat].size[i] = size;
      standings[seat].work += hazards.work(step, size);
      exposed |= static_cast<Bits>(leads & int{hazards.exposes(step)}) << ((kPieces * seat) + i);
    }
  }
  return exposed;
}

inline Survey survey(const SeatPlan& table, const Hazards& hazards, const Board& board) {
  Survey standings{};
  for (const unsigned stack : Each(survey_stacks(table, hazards, board, standings))) {
    const Seat seat = stack / kPieces;
    const int step = board[seat].steps[stack % kPieces];
    const int size = standings[seat].size[stack % kPieces];
    const int danger = danger_on(table, hazards, board, standings, seat, step, size);
    standings[seat].danger[stack % kPieces] = danger;
    standings[seat].risk += danger * (hazards.work(kCentre, size) - hazards.work(step, size));
  }
  return standings;
}

/// The work that each seat's side has left, with the losses that it can expect. The seat on `turn`
/// can still run from part of its danger.
inline std::array<int, kMostSeats> burdens(const SeatPlan& table, const Survey& standings,
                                           Seat turn) {
  std::array<int, kMostSeats> by_team{};
  for (Seat seat = 0; seat < table.seats; ++seat) {
    const Standing& standing = standings[seat];
    by_team[table.teams[seat]] +=
        standing.work + (seat == turn ? standing.risk / 192 : standing.risk / 64);
  }
  std::array<int, kMostSeats> by_seat{};
  for (Seat seat = 0; seat < table.seats; ++seat) by_seat[seat] = by_team[table.teams[seat]];
  return by_seat;
}

/// The lighter burden leads, and a lead counts for more as the race gets shorter.
Strengths race_strengths(const SeatPlan& table, const Hazards& hazards, const Board& board,
                         Seat turn);

}  // namespace tablier::cross
