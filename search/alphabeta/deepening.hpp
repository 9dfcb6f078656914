#pragma once

#include <memory>
#include <vector>

#include "search/alphabeta/search_worker.hpp"

namespace tablier::alphabeta {

/// One thread's work at the root: iterative deepening, in aspiration windows.
class Deepening {
 public:
  struct Plan {
    int lines = 1;  ///< How many moves need an exact score.
    int depth = kMaxDepth;
    int thread = 0;  ///< Those after the first skip some depths, so as to run ahead of it.
  };

  explicit Deepening(std::unique_ptr<SearchWorker> worker) : worker_(std::move(worker)) {}

  void forget() { worker_->forget(); }

  /// Searches the turn's `moves`, of which the earlier win ties. The first ply is always finished.
  void run(const Turn& turn, std::span<const Move> moves, const Plan& plan, Budget& budget);

  Analysis analysis() const;
  int depth() const { return depth_; }
  std::int64_t nodes() const { return worker_->nodes(); }

 private:
  struct RootMove {
    Move move{};
    Score score = 0;
    std::vector<Move> line{};
  };

  /// Brings the best of the moves from `rank` on to that place, with its exact score.
  void settle(int rank, int depth);
  Score pass(int rank, Window window, int depth);

  std::unique_ptr<SearchWorker> worker_;
  std::vector<RootMove> moves_;
  int lines_ = 1;
  int depth_ = 0;
};

}  // namespace tablier::alphabeta
