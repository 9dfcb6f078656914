#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "arena/parallel/worker_pool.hpp"

namespace tablier {

/// The leader's side of some work: hands out the jobs and delivers their results. Any thread may
/// use it.
class Dispatcher {
 public:
  explicit Dispatcher(const Work& work) : work_(&work) {}

  /// A job that nobody has had, unless all are given out or the work has stopped.
  std::optional<std::uint64_t> take();
  void finish(std::uint64_t job, std::string result);
  /// Stops the work. The first failure is kept.
  void abandon(const std::exception_ptr& failure);
  /// Does jobs on this thread until none is left.
  void labour();

  bool stopped() const { return stopped_; }
  /// To be asked once no thread works.
  const std::exception_ptr& failure() const { return failure_; }

 private:
  const Work* work_;
  std::atomic<std::uint64_t> next_job_ = 0;
  std::atomic<bool> stopped_ = false;
  std::mutex mutex_;
  std::map<std::uint64_t, std::string> waiting_;
  std::uint64_t next_due_ = 0;
  std::exception_ptr failure_;
};

}  // namespace tablier
