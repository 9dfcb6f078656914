#pragma once

#include <cstdint>
#include <functional>
#include <string>

namespace tablier {

class Transport;

/// Turns a job's number into its result. Results are bytes, so that they can cross between ranks.
using Worker = std::function<std::string(std::uint64_t job)>;

/// Numbered jobs that don't depend on each other.
struct Work {
  std::uint64_t jobs = 0;
  /// Called once on each thread that works.
  std::function<Worker()> make_worker;
  /// Gets each result, one call at a time, on the leader alone. False stops the work: no more
  /// jobs start, and no more results come.
  std::function<bool(std::uint64_t job, std::string result)> deliver;
  /// Whether results come by number, or as soon as each is ready.
  bool in_order = true;
};

/// The threads that share work: those of this process, or of all the ranks of a transport.
class WorkerPool {
 public:
  /// The transport, if any, must outlive the worker pool.
  explicit WorkerPool(int threads, Transport* transport = nullptr)
      : threads_(threads), transport_(transport) {}

  /// Of this process.
  int threads() const { return threads_; }

  /// Whether this process gets the results, and so writes the files and the output.
  bool leads() const;

  /// Whether there is no other process to share anything with.
  bool alone() const { return transport_ == nullptr; }

  /// The leader's `bytes`, on every process of the worker pool. All must call it at the same point.
  std::string share(std::string bytes) const;

  /// Does the work, and rethrows the first exception of a worker or of `deliver`, on every process.
  /// All processes of the worker pool must call it at the same point, with the same jobs.
  void run(const Work& work) const;

 private:
  int threads_;
  Transport* transport_;
};

}  // namespace tablier

#include "compat/names/worker_pool.hpp"
