#include "train/run/shared_threads.hpp"

#include <algorithm>

namespace tablier {

SelfPlayResult play_and_learn(const Game& game, const SelfPlayOrder& order,
                              const WorkerPool& workers, const std::atomic<bool>& stop,
                              int& learning_threads,
                              const std::function<void(learning::Team&)>& learn) {
  learning::Team team;
  std::atomic<int> arrivals = 0;
  std::atomic<int> late_helpers = 0;
  std::exception_ptr failure;
  const auto before = [&] {
    const int place = arrivals++;
    if (place > 0) {
      if (place < learning_threads) team.help();
      return;
    }
    try {
      learn(team);
    } catch (...) {
      failure = std::current_exception();
    }
    team.dismiss();
  };
  const auto after = [&] {
    if (!team.dismissed()) ++late_helpers;
    team.help();
  };
  SelfPlayResult played = self_play(game, order, workers, stop, {before, after});
  if (failure) std::rethrow_exception(failure);
  learning_threads = std::clamp(learning_threads + (late_helpers > 0 ? 1 : -1), 1,
                                std::max(1, workers.threads() - 1));
  return played;
}

}  // namespace tablier
