#pragma once

#include "search/evaluator.hpp"

namespace tablier {

/// Changes only another evaluator's `lead`, which is all that alpha-beta asks for.
class LeadAdjuster : public Evaluator {
 public:
  explicit LeadAdjuster(std::unique_ptr<Evaluator> inner) : inner_(std::move(inner)) {}

  Values values(const State& state) final { return inner_->values(state); }

  Values values_and_policy(const State& state, std::span<const Move> moves,
                           std::span<float> logits) final {
    return inner_->values_and_policy(state, moves, logits);
  }

 protected:
  Evaluator& inner() const { return *inner_; }

 private:
  std::unique_ptr<Evaluator> inner_;
};

}  // namespace tablier
