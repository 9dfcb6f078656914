#include "arena/parallel/dispatcher.hpp"

#include <utility>

namespace tablier {

std::optional<std::uint64_t> Dispatcher::take() {
  const std::uint64_t job = next_job_++;
  if (stopped_ || job >= work_->jobs) return std::nullopt;
  return job;
}

void Dispatcher::finish(std::uint64_t job, std::string result) {
  const std::scoped_lock lock(mutex_);
  waiting_.emplace(job, std::move(result));
  try {
    while (!stopped_ && !waiting_.empty() &&
           (!work_->in_order || waiting_.begin()->first == next_due_)) {
      auto ready = waiting_.extract(waiting_.begin());
      ++next_due_;
      if (!work_->deliver(ready.key(), std::move(ready.mapped()))) stopped_ = true;
    }
  } catch (...) {
    stopped_ = true;
    if (!failure_) failure_ = std::current_exception();
  }
}

void Dispatcher::abandon(const std::exception_ptr& failure) {
  const std::scoped_lock lock(mutex_);
  stopped_ = true;
  if (!failure_) failure_ = failure;
}

void Dispatcher::labour() {
  try {
    const Worker worker = work_->make_worker();
    while (const std::optional<std::uint64_t> job = take()) finish(*job, worker(*job));
  } catch (...) {
    abandon(std::current_exception());
  }
}

}  // namespace tablier
