#include "arena/crew.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace tablier {

void Crew::run(const Work& work) const {
  std::atomic<std::uint64_t> next_job = 0;
  std::atomic<bool> stopped = false;
  std::mutex mutex;
  std::map<std::uint64_t, std::string> waiting;
  std::uint64_t next_due = 0;
  std::exception_ptr failure;

  const auto finish = [&](std::uint64_t job, std::string result) {
    const std::scoped_lock lock(mutex);
    waiting.emplace(job, std::move(result));
    while (!stopped && !waiting.empty() && (!work.in_order || waiting.begin()->first == next_due)) {
      auto ready = waiting.extract(waiting.begin());
      ++next_due;
      if (!work.deliver(ready.key(), std::move(ready.mapped()))) stopped = true;
    }
  };
  const auto labour = [&] {
    try {
      const Worker worker = work.make_worker();
      for (std::uint64_t job = next_job++; job < work.jobs && !stopped; job = next_job++) {
        finish(job, worker(job));
      }
    } catch (...) {
      const std::scoped_lock lock(mutex);
      stopped = true;
      if (!failure) failure = std::current_exception();
    }
  };
  {
    std::vector<std::jthread> others;
    for (std::uint64_t i = 1; i < std::min<std::uint64_t>(threads_, work.jobs); ++i) {
      others.emplace_back(labour);
    }
    labour();
  }
  if (failure) std::rethrow_exception(failure);
}

}  // namespace tablier
