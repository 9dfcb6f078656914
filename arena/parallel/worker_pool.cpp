#include "arena/parallel/worker_pool.hpp"

#include <algorithm>
#include <thread>
#include <utility>
#include <vector>

#include "arena/parallel/dispatcher.hpp"
#include "arena/parallel/ranks.hpp"

namespace tablier {

bool WorkerPool::leads() const { return transport_ == nullptr || transport_->rank() == 0; }

std::string WorkerPool::share(std::string bytes) const {
  if (transport_ == nullptr) return bytes;
  return share_over_ranks(*transport_, std::move(bytes));
}

void WorkerPool::run(const Work& work) const {
  const int threads =
      static_cast<int>(std::max<std::uint64_t>(1, std::min<std::uint64_t>(threads_, work.jobs)));
  if (transport_ != nullptr) {
    (leads() ? lead_ranks : follow_leader)(*transport_, work, threads);
    return;
  }
  Dispatcher dispatcher(work);
  {
    std::vector<std::jthread> others;
    for (int i = 1; i < threads; ++i) others.emplace_back([&] { dispatcher.labour(); });
    dispatcher.labour();
  }
  if (dispatcher.failure()) std::rethrow_exception(dispatcher.failure());
}

}  // namespace tablier
