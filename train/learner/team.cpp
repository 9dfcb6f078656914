#include "train/learner/team.hpp"

#include <thread>
#include <utility>

namespace tablier::learning {

void Team::run(int count, const std::function<void(int task)>& task) {
  {
    const std::scoped_lock lock(mutex_);
    task_ = &task;
    unfinished_ = count;
    untaken_ = count_ = count;
  }
  take_tasks();
  while (unfinished_ > 0) std::this_thread::yield();
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void Team::help() {
  ++helpers_;
  while (!dismissed_) {
    take_tasks();
    std::this_thread::yield();
  }
  --helpers_;
}

void Team::take_tasks() {
  while (untaken_ > 0) {
    std::unique_lock lock(mutex_, std::try_to_lock);
    if (!lock || untaken_ == 0) continue;
    const int number = count_ - untaken_--;
    lock.unlock();
    try {
      (*task_)(number);
    } catch (...) {
      lock.lock();
      if (!failure_) failure_ = std::current_exception();
      lock.unlock();
    }
    --unfinished_;
  }
}

}  // namespace tablier::learning
