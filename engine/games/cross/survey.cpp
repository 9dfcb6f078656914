#include "engine/games/cross/survey.hpp"

#include <cmath>

namespace tablier::cross {

Strengths race_strengths(const SeatPlan& table, const Hazards& hazards, const Board& board,
                         Seat turn) {
  const std::array<int, kMostSeats> burden = burdens(table, survey(table, hazards, board), turn);
  const int least = *std::min_element(burden.begin(), burden.begin() + table.seats);
  const float per_step = 0.3F / std::sqrt(static_cast<float>(least + 30));
  Strengths strengths{};
  for (Seat seat = 0; seat < table.seats; ++seat) {
    const int tempo = table.opposed(seat, turn) ? 0 : 3;
    strengths[seat] = per_step * static_cast<float>(tempo - burden[seat]);
  }
  return strengths;
}

}  // namespace tablier::cross
