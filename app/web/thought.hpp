#pragma once

#include <atomic>
#include <chrono>
#include <functional>
#include <future>
#include <optional>

#include "os/machine.hpp"

namespace tablier::web {

/// Work on a thread of its own, which is told to stop after a time or when this is destroyed.
template <class Answer>
class Thought {
 public:
  using Work = std::function<Answer(const std::atomic<bool>& stop)>;

  Thought(double most_seconds, Work work)
      : answer_(std::async(std::launch::async, [this, most_seconds, work = std::move(work)] {
          auto worker = std::async(std::launch::async, [&] {
            os::lower_thread_priority();  // so that requests come before thinking
            return work(stop_);
          });
          worker.wait_for(std::chrono::duration<double>(most_seconds));
          stop_ = true;
          return worker.get();
        })) {}
  Thought(const Thought&) = delete;
  Thought& operator=(const Thought&) = delete;
  ~Thought() { stop_ = true; }

  /// Waits a moment for the answer: a browser has few connections to share among its tabs, so no
  /// request holds one for long. Rethrows what the work threw.
  std::optional<Answer> poll() const {
    if (answer_.wait_for(std::chrono::milliseconds(30)) != std::future_status::ready) return {};
    return answer_.get();
  }

 private:
  std::atomic<bool> stop_ = false;
  std::shared_future<Answer> answer_;  ///< Last, as its destructor waits for the work.
};

}  // namespace tablier::web
