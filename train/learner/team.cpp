#include "train/learner/team.hpp"

#include <algorithm>
#include <numeric>
#include <thread>
#include <utility>

#include "engine/support/stopwatch.hpp"

namespace tablier::learning {

void Team::run(int count, const std::function<void(int task)>& task) {
  {
    const std::scoped_lock lock(mutex_);
    task_ = &task;
    seconds_.assign(count, 0);
    unfinished_ = count;
    untaken_ = count;
  }
  take_tasks();
  while (unfinished_ > 0) std::this_thread::yield();
  work_seconds_ += std::accumulate(seconds_.begin(), seconds_.end(), 0.0);
  if (count > 0) span_seconds_ += std::ranges::max(seconds_);
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Team::help() {
  while (!dismissed_) {
    take_tasks();
    std::this_thread::yield();
  }
}

void Team::take_tasks() {
  while (untaken_ > 0) {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || untaken_ == 0) continue;
    const int number = static_cast<int>(seconds_.size()) - untaken_--;
    lock.unlock();
    const Stopwatch watch;
    try {
      (*task_)(number);
    } catch (...) {
      lock.lock();
      if (!failure_) failure_ = std::current_exception();
      lock.unlock();
    }
    seconds_[number] = watch.seconds();
    --unfinished_;
  }
}

}  // namespace tablier::learning
