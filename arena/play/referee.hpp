#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>

#include "agents/agent.hpp"
#include "arena/play/played_game.hpp"
#include "arena/play/time_control.hpp"
#include "engine/scoring.hpp"

namespace tablier {

/// An agent in its seat. No agent may have two.
struct Seated {
  Agent* agent = nullptr;
  std::uint64_t seed = 0;
  double margin = 1;  ///< See `Player::margin`.
};

/// All that a game follows from, beside its opening.
struct Sitting {
  std::array<Seated, kMaxSeats> seats{};
  std::uint64_t luck = 0;
  TimeControl pace{};
  bool keep_moves = false;
  const std::atomic<bool>* stop = nullptr;
  /// Runs each move that is on a clock, and says how long it took.
  std::function<MoveTime(const std::function<void()>&)> timer = time_move;
};

/// Plays a game on from its opening, or gives nothing if `stop` cut it short. A seat that throws
/// `Forfeit`, plays an illegal move or uses up its clock and its margin forfeits: see
/// `Game::conceded`. The game's number, set and seating are the caller's to fill in.
std::optional<PlayedGame> referee(Playthrough playthrough, const Sitting& sitting);

}  // namespace tablier
