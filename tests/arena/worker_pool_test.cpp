#include "arena/parallel/worker_pool.hpp"

#include <atomic>
#include <thread>

#include "tests/arena/ranks.hpp"
#include "tests/support/checks.hpp"

namespace tablier::worker_pool_test {
namespace {

using testing::Mentions;
using testing::on_ranks;
using testing::refusal;

std::string square(std::uint64_t job) { return std::to_string(job * job); }

TEST_CASE("worker pool: every job's result reaches the leader once, in order, work after work") {
  for (const int ranks : {1, 3}) {
    on_ranks(ranks, [](const WorkerPool& workers, int rank) {
      CHECK(workers.leads() == (rank == 0));
      for (const std::uint64_t jobs : {200, 0, 1, 7}) {
        const std::string weights(5000 + jobs, 'w');
        CHECK(workers.share(workers.leads() ? weights : "") == weights);
        std::uint64_t delivered = 0;
        workers.run({.jobs = jobs,
                     .make_worker = [] { return square; },
                     .deliver =
                         [&](std::uint64_t job, const std::string& result) {
                           CHECK(job == delivered++);
                           CHECK(result == square(job));
                           return true;
                         }});
        CHECK(delivered == (workers.leads() ? jobs : 0));
      }
    });
  }
}

TEST_CASE("worker pool: followers do the jobs that the leader has no time for") {
  constexpr int kJobs = 30;
  std::atomic<int> by_followers = 0;
  on_ranks(2, [&](const WorkerPool& workers, int rank) {
    const Worker worker = [&](std::uint64_t job) {
      by_followers += rank;
      // Each of the leader's two threads is held up at its first job.
      while (rank == 0 && by_followers < kJobs - 2) std::this_thread::yield();
      return square(job);
    };
    workers.run({kJobs, [&] { return Worker(worker); }, [](auto, const auto&) { return true; }});
  });
  CHECK(by_followers >= kJobs - 2);
}

TEST_CASE("worker pool: once the leader has had enough, nothing more is delivered") {
  for (const int ranks : {1, 3}) {
    on_ranks(ranks, [](const WorkerPool& workers, int) {
      int delivered = 0;
      workers.run({.jobs = std::uint64_t{1} << 60,
                   .make_worker = [] { return square; },
                   .deliver = [&](auto, const auto&) { return ++delivered < 10; },
                   .in_order = false});
      CHECK(delivered == (workers.leads() ? 10 : 0));
    });
  }
}

TEST_CASE("worker pool: a failure on any rank is thrown on all, and the worker pool can go on") {
  for (const int culprit : {0, 2}) {
    on_ranks(3, [culprit](const WorkerPool& workers, int rank) {
      const auto make_worker = [&] {
        if (rank == culprit) refuse("no such network");
        return square;
      };
      const Work work{100, make_worker, [](auto, const auto&) { return true; }};
      CHECK(refusal([&] { workers.run(work); }) ==
            (culprit == 0 ? "no such network" : "rank 2: no such network"));
      CHECK(workers.share(workers.leads() ? "again" : "") == "again");
    });
  }
}

TEST_CASE("worker pool: a failure to deliver is thrown") {
  const Work work{5, [] { return square; }, [](auto, const auto&) -> bool { refuse("disk"); }};
  CHECK(refusal([&] { WorkerPool(2).run(work); }) == Mentions{"disk"});
}

}  // namespace
}  // namespace tablier::worker_pool_test
