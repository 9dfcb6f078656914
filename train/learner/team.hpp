#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>
#include <vector>

namespace tablier::learning {

/// One thread's tasks, which other threads may come and share at any time. A round of tasks takes
/// well under a millisecond, so a thread with nothing to do yields and does not sleep.
class Team {
 public:
  /// Does tasks 0 to `count` − 1, with whoever helps. Rethrows the first exception once all ended.
  void run(int count, const std::function<void(int task)>& task);

  /// Takes tasks until the team is dismissed.
  void help();

  /// No more tasks will come.
  void dismiss() { dismissed_ = true; }
  bool dismissed() const { return dismissed_; }

  /// The time of all tasks so far, added up, and that of each round's longest.
  double work_seconds() const { return work_seconds_; }
  double span_seconds() const { return span_seconds_; }

 private:
  void take_tasks();

  std::mutex mutex_;
  const std::function<void(int)>* task_ = nullptr;
  std::vector<double> seconds_;  ///< Of each task of the round.
  double work_seconds_ = 0;
  double span_seconds_ = 0;
  std::exception_ptr failure_;
  std::atomic<int> untaken_ = 0;  ///< Written under the lock.
  std::atomic<int> unfinished_ = 0;
  std::atomic<bool> dismissed_ = false;
};

}  // namespace tablier::learning
