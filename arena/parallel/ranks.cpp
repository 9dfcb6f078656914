#include "arena/parallel/ranks.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <thread>
#include <utility>
#include <vector>

#include "arena/parallel/dispatcher.hpp"
#include "arena/parallel/packing.hpp"

namespace tablier {
namespace {

enum class Subject : std::uint8_t {
  // From the leader.
  Shared,
  Job,
  NoMore,
  Drop,  ///< Start none of the jobs in hand.
  Succeeded,
  // From a follower.
  Want,    ///< So many jobs.
  Result,  ///< And so it wants one more job.
  Idle,    ///< Its last word in this work.
  // From either. From the leader these end the work, as `Succeeded` does.
  Refused,
  Failed
};

struct Letter {
  Subject subject{};
  std::uint64_t number = 0;
  std::string body{};
  int from = 0;
};

void post(Transport& transport, int to, const Letter& letter) {
  std::string bytes;
  pack(bytes, letter.subject, letter.number, letter.body);
  transport.send(to, bytes);
}

void post_to_followers(Transport& transport, const Letter& letter) {
  for (int rank = 1; rank < transport.ranks(); ++rank) post(transport, rank, letter);
}

/// Looks for letters, and sleeps longer and longer while none comes. MPI's own waiting would spin,
/// and take a core from the workers.
class Letterbox {
 public:
  explicit Letterbox(Transport& transport) : transport_(&transport) {}

  std::optional<Letter> look() {
    const std::optional<Transport::Message> message = transport_->receive();
    if (!message) {
      std::this_thread::sleep_for(pause_);
      pause_ = std::min(2 * pause_, kLongestPause);
      return std::nullopt;
    }
    pause_ = kShortestPause;
    Letter letter{.from = message->from};
    std::string_view bytes = message->bytes;
    unpack(bytes, letter.subject, letter.number, letter.body);
    return letter;
  }

 private:
  static constexpr std::chrono::microseconds kShortestPause{20};
  static constexpr std::chrono::microseconds kLongestPause{1000};

  Transport* transport_;
  std::chrono::microseconds pause_ = kShortestPause;
};

Letter letter_of(const std::exception_ptr& failure, const std::string& place) {
  try {
    std::rethrow_exception(failure);
  } catch (const InputError& error) {
    return {.subject = Subject::Refused, .body = place + error.what()};
  } catch (const std::exception& error) {
    return {.subject = Subject::Failed, .body = place + error.what()};
  }
}

std::exception_ptr failure_of(const Letter& letter) {
  if (letter.subject == Subject::Refused) return std::make_exception_ptr(InputError(letter.body));
  if (letter.subject == Subject::Failed) {
    return std::make_exception_ptr(std::runtime_error(letter.body));
  }
  return std::make_exception_ptr(
      std::runtime_error("the ranks are out of step; all must run one command of one build"));
}

/// Feeds the followers until all are idle.
void serve_followers(Transport& transport, Dispatcher& dispatcher) {
  const auto supply = [&](int rank) {
    const std::optional<std::uint64_t> job = dispatcher.take();
    post(transport, rank, {job ? Subject::Job : Subject::NoMore, job.value_or(0)});
  };
  Letterbox box(transport);
  bool dropped = false;
  for (int busy = transport.ranks() - 1; busy > 0;) {
    if (dispatcher.stopped() && !std::exchange(dropped, true)) {
      post_to_followers(transport, {Subject::Drop});
    }
    std::optional<Letter> letter = box.look();
    if (!letter) continue;
    if (letter->subject == Subject::Want) {
      for (std::uint64_t i = 0; i < letter->number; ++i) supply(letter->from);
    } else if (letter->subject == Subject::Result) {
      supply(letter->from);
      dispatcher.finish(letter->number, std::move(letter->body));
    } else if (letter->subject == Subject::Idle) {
      --busy;
    } else {
      dispatcher.abandon(failure_of(*letter));
    }
  }
}

/// A follower's threads, between the jobs that come in and the letters that go out.
class Workshop {
 public:
  Workshop(const Work& work, int threads, int rank) : working_(threads), rank_(rank) {
    for (int i = 0; i < threads; ++i) threads_.emplace_back([this, &work] { labour(work); });
  }
  ~Workshop() { accept({Subject::Drop}); }

  /// Takes a `Job`, `NoMore` or `Drop`.
  void accept(const Letter& letter) {
    const std::scoped_lock lock(mutex_);
    if (letter.subject == Subject::Job) {
      jobs_.push_back(letter.number);
    } else {
      closed_ = true;
      if (letter.subject == Subject::Drop) jobs_.clear();
    }
    changed_.notify_all();
  }

  std::vector<Letter> take_outgoing() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(outgoing_, {});
  }

 private:
  void labour(const Work& work) {
    std::optional<Letter> failure;
    try {
      const Worker worker = work.make_worker();
      while (const std::optional<std::uint64_t> job = next_job()) {
        Letter result{Subject::Result, *job, worker(*job)};
        const std::scoped_lock lock(mutex_);
        outgoing_.push_back(std::move(result));
      }
    } catch (...) {
      failure = letter_of(std::current_exception(), fmt::format("rank {}: ", rank_));
    }
    const std::scoped_lock lock(mutex_);
    if (failure) outgoing_.push_back(std::move(*failure));
    if (--working_ == 0) outgoing_.push_back({Subject::Idle});
  }

  std::optional<std::uint64_t> next_job() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closed_ || !jobs_.empty(); });
    if (jobs_.empty()) return std::nullopt;
    const std::uint64_t job = jobs_.front();
    jobs_.pop_front();
    return job;
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<std::uint64_t> jobs_;
  std::vector<Letter> outgoing_;
  bool closed_ = false;
  int working_;
  int rank_;
  std::vector<std::jthread> threads_;  ///< Last, so that they end before the rest goes.
};

}  // namespace

std::string share_over_ranks(Transport& transport, std::string bytes) {
  if (transport.rank() == 0) {
    post_to_followers(transport, {.subject = Subject::Shared, .body = bytes});
    return bytes;
  }
  Letterbox box(transport);
  std::optional<Letter> letter;
  while (!letter) letter = box.look();
  if (letter->subject != Subject::Shared) std::rethrow_exception(failure_of(*letter));
  return std::move(letter->body);
}

void lead_ranks(Transport& transport, const Work& work, int threads) {
  Dispatcher dispatcher(work);
  {
    std::vector<std::jthread> workers;
    workers.reserve(threads);
    for (int i = 0; i < threads; ++i) workers.emplace_back([&] { dispatcher.labour(); });
    try {
      serve_followers(transport, dispatcher);
    } catch (...) {
      dispatcher.abandon(std::current_exception());
    }
  }
  const std::exception_ptr& failure = dispatcher.failure();
  post_to_followers(transport, failure ? letter_of(failure, "") : Letter{Subject::Succeeded});
  if (failure) std::rethrow_exception(failure);
}

void follow_leader(Transport& transport, const Work& work, int threads) {
  Workshop workshop(work, threads, transport.rank());
  // Spare jobs keep the threads busy while results and new jobs travel.
  post(transport, 0, {Subject::Want, static_cast<std::uint64_t>(threads + 1 + (threads / 4))});
  Letterbox box(transport);
  while (true) {
    for (const Letter& letter : workshop.take_outgoing()) post(transport, 0, letter);
    const std::optional<Letter> letter = box.look();
    if (!letter) continue;
    switch (letter->subject) {
      case Subject::Job:
      case Subject::NoMore:
      case Subject::Drop: workshop.accept(*letter); break;
      case Subject::Succeeded: return;
      default: std::rethrow_exception(failure_of(*letter));
    }
  }
}

}  // namespace tablier
