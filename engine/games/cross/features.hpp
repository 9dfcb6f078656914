#pragma once

#include "engine/games/cross/survey.hpp"
#include "engine/games/dice/gauges.hpp"

namespace tablier::cross {

/// One seat's stacks, work and danger. `RiskUnit` is the least risk that the features tell apart.
template <int RiskUnit>
void write_seat(const Pieces& pieces, const Standing& standing, PositionWriter& out) {
  constexpr int kZones = (kFinished / 7) + 1;
  // Singles, then stacks; in each the steps to 63, then those from 64.
  std::array<Bits, 4> placed{};
  Bits endangered = 0;
  Bits zones = 0;
#pragma GCC unroll 4
  for (int i = 0; i < kPieces; ++i) {
    const unsigned step = pieces.steps[i];
    const Bits shown = Bits{standing.size[i] > 0} & Bits{is_travelling(step)};
    placed[(2 * Bits{standing.size[i] > 1}) + (step / 64)] |= shown << (step % 64);
    endangered |= Bits{standing.danger[i] > 0} << ((3 * (step / 7)) + (standing.danger[i] / 24));
    zones |= bit(((kZones + 1) * i) + (step / 7) + (kZones * int{step == kCentre}));
  }
  out.flags(zones, kPieces * (kZones + 1));
#pragma GCC unroll 4
  for (int word = 0; word < 4; ++word) out.flags(placed[word], word % 2 == 0 ? 64 : 20);
  out.flags(endangered, 3 * kZones);
  dice::write_digits<8>(out, standing.work / 4, 14);
  dice::write_digits<4>(out, standing.risk / RiskUnit, 8);
}

/// Every seat from `seat` on round the table, and each opponent's lag in the race.
template <int RiskUnit>
void write_board(const SeatPlan& table, const Hazards& hazards, const Board& board, Seat seat,
                 PositionWriter& out) {
  const Survey standings = survey(table, hazards, board);
  const std::array<int, kMostSeats> burden = burdens(table, standings, seat);
  write_seat<RiskUnit>(board[seat], standings[seat], out);
  Seat shown = seat;
#pragma GCC unroll 3
  for (int ahead = 1; ahead < kMostSeats; ++ahead) {
    if (ahead == table.seats) break;
    shown = table.next(shown);
    write_seat<RiskUnit>(board[shown], standings[shown], out);
    if (ahead == 2 && !table.opposed(0, 2)) continue;
    dice::write_lead(out, (burden[shown] - burden[seat]) / 12, 14);
  }
}

/// How much of its way `seat` has gone, from 0 to 1.
inline float progress(const Board& board, Seat seat) {
  int steps = 0;
  for (const int step : board[seat].steps) steps += step;
  return static_cast<float>(steps) / (kPieces * kFinished);
}

}  // namespace tablier::cross
