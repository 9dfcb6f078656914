#include <atomic>
#include <future>

#include "search/exact/methods.hpp"

namespace tablier::exact {

void share_out(std::size_t jobs, int threads, const std::function<void(std::size_t, int)>& work) {
  std::atomic<std::size_t> next = 0;
  const auto run = [&](int thread) {
    for (std::size_t job = next++; job < jobs; job = next++) work(job, thread);
  };
  std::vector<std::future<void>> others;
  for (int thread = 1; thread < threads && static_cast<std::size_t>(thread) < jobs; ++thread) {
    others.push_back(std::async(std::launch::async, run, thread));
  }
  run(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace tablier::exact
