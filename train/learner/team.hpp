#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <mutex>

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

  /// The threads at work just now.
  int size() const { return 1 + helpers_; }

 private:
  void take_tasks();

  std::mutex mutex_;
  const std::function<void(int)>* task_ = nullptr;
  int count_ = 0;
  std::exception_ptr failure_;
  std::atomic<int> untaken_ = 0;  ///< Written under the lock.
  std::atomic<int> unfinished_ = 0;
  std::atomic<int> helpers_ = 0;
  std::atomic<bool> dismissed_ = false;
};

}  // namespace tablier::learning
