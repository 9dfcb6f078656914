#pragma once

#include <functional>

#include "train/learner/team.hpp"
#include "train/selfplay/self_play.hpp"

namespace tablier {

/// Plays a generation's games and calls `learn` meanwhile, all on the worker pool's threads. So
/// many as `learning_threads` learn first and play afterwards, and the others play first and then
/// help to learn. That number is moved by one towards where both jobs would end together.
SelfPlayResult play_and_learn(const Game& game, const SelfPlayOrder& order,
                              const WorkerPool& workers, const std::atomic<bool>& stop,
                              int& learning_threads,
                              const std::function<void(learning::Team&)>& learn);

}  // namespace tablier
