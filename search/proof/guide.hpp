#pragma once

#include "search/proof/prover.hpp"
#include "search/searcher.hpp"

namespace tablier::proof {

/// Picks the moves of a proof that a seat does not lose. Any safe move would do, so it looks for
/// the one that leaves least to prove.
class Guide {
 public:
  /// A move, with the seat's chance to hold after it, as a short search guesses that.
  struct Option {
    std::ptrdiff_t branch;
    float hope;
  };

  /// It keeps an eye on `bar`, for `Ledger::Entry::is_lost_under`.
  Guide(const Tools& tools, Seat seat, const float& bar);

  /// For when the bar has changed.
  void forget() { searcher_->reset(0); }

  /// The seat's own moves among `branches`, the most hopeful first. Where all look bad, the search
  /// is longer.
  std::vector<Option> options(const State& state, std::span<const Branch> branches);

  /// The other seat's most dangerous move.
  std::ptrdiff_t threat(const State& state, std::span<const Branch> branches);

 private:
  std::vector<Option> search(const State& state, std::span<const Branch> branches,
                             std::int64_t nodes, int lines);

  const Game& game_;
  std::unique_ptr<Searcher> searcher_;
};

}  // namespace tablier::proof
