#pragma once

#include <array>
#include <memory>
#include <utility>

#include "search/alphabeta/score.hpp"
#include "search/evaluator.hpp"

namespace tablier::alphabeta {

/// An evaluator that gives scores, and keeps the latest in a hash table: many leaves are reached
/// twice.
class EvaluationCache {
 public:
  explicit EvaluationCache(std::unique_ptr<Evaluator> evaluator)
      : evaluator_(std::move(evaluator)) {}

  void forget() { remembered_.fill(0); }

  bool knows(const State& state) { return evaluator_->knows(state); }

  void prefetch(const State& state) const {
    __builtin_prefetch(&remembered_[key_of(state) % remembered_.size()]);
  }

  [[gnu::always_inline]] Score operator()(const State& state) {
    const std::uint64_t key = key_of(state);
    std::uint64_t& word = remembered_[key % remembered_.size()];
    if (word >> kScoreBits == key >> kScoreBits) return static_cast<std::int16_t>(word);
    const Score score = score_of(evaluator_->lead(state));
    word = (key >> kScoreBits << kScoreBits) | static_cast<std::uint16_t>(score);
    return score;
  }

 private:
  static constexpr int kScoreBits = 16;

  /// An evaluator may see how near a draw is, which the state's own key leaves out.
  static std::uint64_t key_of(const State& state) {
    return state.key + (state.reversible * 0x9e3779b97f4a7c15);
  }

  std::unique_ptr<Evaluator> evaluator_;
  std::array<std::uint64_t, 1 << 14> remembered_{};
};

}  // namespace tablier::alphabeta

#include "compat/names/evaluation_cache.hpp"
