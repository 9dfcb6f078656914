#pragma once

#include <atomic>
#include <cstdint>
#include <optional>

#include "arena/parallel/worker_pool.hpp"
#include "train/selfplay/self_player.hpp"

namespace tablier {

/// The games of one generation.
struct SelfPlayOrder {
  TrainConfig config;
  std::int64_t first_game = 0;
  std::int64_t games = 0;
  Network network;
  std::optional<Network> older{};
};

/// Plays the games over the crew. Only the leader's order counts, and only it gets the harvest;
/// the others call `follow_self_play` meanwhile. Once `stop` is set, the harvest is incomplete.
Harvest self_play(const Game& game, const SelfPlayOrder& order, const Crew& crew,
                  const std::atomic<bool>& stop);

/// Helps with the leader's orders until it calls `dismiss_followers`.
void follow_self_play(const Game& game, const Crew& crew);
void dismiss_followers(const Crew& crew);

}  // namespace tablier
