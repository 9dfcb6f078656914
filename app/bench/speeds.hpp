#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "agents/network/network.hpp"

namespace tablier {

/// What to measure with.
struct Bench {
  const Game& game;
  Network network;
  double seconds = 0.25;  ///< For each figure.
  std::uint64_t seed = 1;
  int self_play_threads = 1;
  std::string self_play_method{};  ///< By default, that of the game's config.
};

/// One kind of work, and how much of it is done each second.
struct Speed {
  std::string_view name;
  std::string_view unit;
  /// None if the game has no such work.
  std::optional<double> (*measure)(const Bench&);
};

/// The last needs the learner; the others need nothing.
std::span<const Speed> all_speeds();

/// The shipped network, or else an untrained one of the default sizes.
Network bench_network(const Game& game);

}  // namespace tablier
