#pragma once

#include "engine/games/cross/board.hpp"
#include "engine/games/dice/gauges.hpp"

// What both games of the cross judge a position by: the way left to go, and the danger on it.

namespace tablier::cross {

/// How pieces travel and are taken in one game.
struct Hazards {
  static constexpr int kBehind = kFinished;
  /// By the size of a stack less one, then `kBehind` plus the distance: in how many throws of 64 a
  /// stack at least as large lands on it.
  std::array<std::array<std::uint8_t, 2 * kFinished>, kPieces> odds{};
  /// By the size of a stack less one: the work of moving it a step, in quarters of a piece's.
  std::array<int, kPieces> stack_work{};
  int entering = 0;   ///< The steps that it costs to leave the centre.
  int finishing = 0;  ///< The steps that the exact throw costs.
  bool safe_refuges = true;
  int risk_unit = 96;  ///< How much of a `Standing::risk` the features tell apart.

  /// The work left to `size` pieces on `step`, in steps.
  int work(int step, int size) const {
    if (step == kFinished) return 0;
    if (step == kCentre) return size * (kFinished + finishing + entering);
    return (kFinished - step + finishing) * stack_work[size - 1] / 4;
  }
};

/// One seat's standing.
struct Standing {
  int work = 0;  ///< In steps.
  int risk = 0;  ///< The steps that it can expect to lose in a round, times 64.
  std::array<std::uint8_t, kPieces> size{};    ///< Of each stack, at its first piece; otherwise 0.
  std::array<std::uint8_t, kPieces> danger{};  ///< Its odds of being taken, in 64.
};
using Survey = std::array<Standing, kMostSeats>;

/// The odds in 64 that `size` pieces of `seat` on `step` are taken in the next round.
inline int danger_on(const Table& table, const Hazards& hazards, const Board& board, Seat seat,
                     int step, int size) {
  if (hazards.safe_refuges ? !kOpen[step] : !on_ring(step)) return 0;
  int odds = 0;
  for (Seat other = 0; other < table.seats; ++other) {
    if (!table.opposed(seat, other)) continue;
    const int target = Hazards::kBehind + table.step_for(other, seat, step);
    const auto& steps = board[other].steps;
    int last = -1;
    for (int i = 0; i + size <= kPieces; ++i) {
      const bool able = steps[i] != last && steps[i + size - 1] == steps[i];
      odds += hazards.odds[size - 1][target - steps[i]] * static_cast<int>(able);
      last = steps[i];
    }
  }
  return std::min(odds, 63);
}

inline Survey survey(const Table& table, const Hazards& hazards, const Board& board) {
  Survey standings{};
  for (Seat seat = 0; seat < table.seats; ++seat) {
    Standing& standing = standings[seat];
    for (int i = 0; i < kPieces;) {
      const int step = board[seat].steps[i];
      const int size = board[seat].count_on(step);
      const int work = hazards.work(step, size);
      standing.size[i] = size;
      standing.danger[i] = danger_on(table, hazards, board, seat, step, size);
      standing.work += work;
      standing.risk += standing.danger[i] * (hazards.work(kCentre, size) - work);
      i += size;
    }
  }
  return standings;
}

/// The work that each seat's side has left, with the losses that it can expect. The seat on `turn`
/// can still run from part of its danger.
inline std::array<int, kMostSeats> burdens(const Table& table, const Survey& standings, Seat turn) {
  std::array<int, kMostSeats> by_team{};
  for (Seat seat = 0; seat < table.seats; ++seat) {
    const Standing& standing = standings[seat];
    by_team[table.teams[seat]] += standing.work + (standing.risk / (seat == turn ? 192 : 64));
  }
  std::array<int, kMostSeats> by_seat{};
  for (Seat seat = 0; seat < table.seats; ++seat) by_seat[seat] = by_team[table.teams[seat]];
  return by_seat;
}

/// The lighter burden leads, and a lead counts for more as the race gets shorter.
Strengths race_strengths(const Table& table, const Hazards& hazards, const Board& board, Seat turn);

/// Every seat's stacks, work and danger, from `seat` on round the table.
inline void write_board(const Table& table, const Hazards& hazards, const Board& board, Seat seat,
                        PositionWriter& out) {
  constexpr int kZones = (kFinished / 7) + 1;
  const Survey standings = survey(table, hazards, board);
  const std::array<int, kMostSeats> burden = burdens(table, standings, seat);
  for (int nth = 0, shown = seat; nth < table.seats; ++nth, shown = table.next(shown)) {
    const Standing& standing = standings[shown];
    // Singles, then stacks; in each the steps to 63, then those from 64.
    std::array<Bits, 4> placed{};
    Bits endangered = 0;
    for (int i = 0; i < kPieces; ++i) {
      const int step = board[shown].steps[i];
      const bool travelling = standing.size[i] > 0 && step != kCentre && step != kFinished;
      placed[(standing.size[i] > 1 ? 2 : 0) + (step / 64)] |= Bits{travelling} << (step % 64);
      endangered |= Bits{standing.danger[i] > 0} << ((3 * (step / 7)) + (standing.danger[i] / 24));
      out.one_hot(step == kCentre ? kZones : step / 7, kZones + 1);
    }
    for (int word = 0; word < 4; ++word) out.flags(placed[word], word % 2 == 0 ? 64 : 20);
    out.flags(endangered, 3 * kZones);
    dice::write_digits<8>(out, standing.work / 4, 14);
    dice::write_digits<4>(out, standing.risk / hazards.risk_unit, 8);
    if (table.opposed(shown, seat)) dice::write_lead(out, (burden[shown] - burden[seat]) / 12, 14);
  }
}

/// How much of its way `seat` has gone, from 0 to 1.
inline float progress(const Board& board, Seat seat) {
  int steps = 0;
  for (const int step : board[seat].steps) steps += step;
  return static_cast<float>(steps) / (kPieces * kFinished);
}

}  // namespace tablier::cross
