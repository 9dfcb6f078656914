#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <optional>

#include "agents/agent.hpp"
#include "arena/play/pace.hpp"
#include "arena/play/played_game.hpp"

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
  Pace pace{};
  bool keep_moves = false;
  const std::atomic<bool>* stop = nullptr;
};

/// A game given up: `loser` and any partner come last, and the others share first place.
Result lost_by(Seat loser, const Teams& teams);

/// Plays a game on from its opening, or gives nothing if `stop` cut it short. A seat that throws
/// `Forfeit`, plays an illegal move or overruns its clock comes last with its partners, and the
/// others share first place. The game's number, set and seating are the caller's to fill in.
std::optional<PlayedGame> referee(Playthrough playthrough, const Sitting& sitting);

}  // namespace tablier
