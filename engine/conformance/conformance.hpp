#pragma once

#include <string>
#include <vector>

#include "engine/game.hpp"

// What every game must do, checked on seeded random games through the `Game` interface alone.

namespace tablier {

/// A promise that a game broke.
struct Fault {
  std::string check;   ///< Such as "symmetries".
  std::string detail;  ///< What went wrong, and in which position.
};

/// The first fault that each check finds. `effort` scales the number of positions looked at.
std::vector<Fault> conformance_faults(const Game& game, double effort = 1);

/// The default spec; then one for each other choice of each option, and for the least value of
/// each number; then one with all the options changed together.
std::vector<std::string> option_variants(const GameEntry& entry);

/// The share of the effort that each variant after the first is worth.
inline constexpr double kEffortOnOptions = 0.25;

}  // namespace tablier
