#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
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

/// Plays the games over the worker pool. Only the leader's order counts, and only it gets the
/// self-play result; the others call `follow_self_play` meanwhile. Once `stop` is set, the
/// self-play result is incomplete.
SelfPlayResult self_play(const Game& game, const SelfPlayOrder& order, const WorkerPool& workers,
                         const std::atomic<bool>& stop);

/// Other work for the leader's threads. Each calls `before` ahead of its first game, and `after`
/// once no game is left for it. Neither may throw.
struct SideWork {
  std::function<void()> before = [] {};
  std::function<void()> after = [] {};
};
SelfPlayResult self_play(const Game& game, const SelfPlayOrder& order, const WorkerPool& workers,
                         const std::atomic<bool>& stop, const SideWork& side);

/// Helps with the leader's orders until it calls `dismiss_followers`.
void follow_self_play(const Game& game, const WorkerPool& workers);
void dismiss_followers(const WorkerPool& workers);

}  // namespace tablier
