#pragma once

#include <deque>
#include <mutex>
#include <thread>
#include <vector>

#include "arena/parallel/transport.hpp"
#include "arena/parallel/worker_pool.hpp"

namespace tablier::testing {

/// The inboxes of ranks that are threads of this process.
struct Post {
  std::mutex mutex;
  std::vector<std::deque<Transport::Message>> inboxes;
};

class PostedTransport final : public Transport {
 public:
  PostedTransport(Post& post, int rank) : post_(post), rank_(rank) {}
  int rank() const override { return rank_; }
  int ranks() const override { return static_cast<int>(post_.inboxes.size()); }

  void send(int to, std::string_view bytes) override {
    const std::scoped_lock lock(post_.mutex);
    post_.inboxes[to].push_back({rank_, std::string(bytes)});
  }

  std::optional<Message> receive() override {
    const std::scoped_lock lock(post_.mutex);
    std::deque<Message>& inbox = post_.inboxes[rank_];
    if (inbox.empty()) return std::nullopt;
    Message message = std::move(inbox.front());
    inbox.pop_front();
    return message;
  }

 private:
  Post& post_;
  int rank_;
};

/// Runs `program` on each rank, with two threads. One rank has no transport.
inline void on_ranks(int ranks, const std::function<void(const WorkerPool&, int rank)>& program) {
  Post post;
  post.inboxes.resize(ranks);
  std::vector<std::jthread> processes;
  processes.reserve(ranks);
  for (int rank = 0; rank < ranks; ++rank) {
    processes.emplace_back([&, rank] {
      PostedTransport transport(post, rank);
      program(WorkerPool(2, ranks > 1 ? &transport : nullptr), rank);
    });
  }
}

}  // namespace tablier::testing
