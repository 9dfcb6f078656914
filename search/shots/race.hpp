#pragma once

#include <cstdint>
#include <vector>

#include "search/budget.hpp"
#include "search/evaluator.hpp"

namespace tablier::shots {

/// A shot, and what it has been worth in the first `tries` of a race's errors.
struct Entrant {
  Move shot;
  double sum = 0;
  std::int64_t tries = 0;

  double mean() const { return sum / static_cast<double>(tries); }
};
using Field = std::vector<Entrant>;

/// Compares shots from one state. All entrants of a race meet the same errors of the hand, so that
/// their differences show after few tries, and each race has new errors.
class Races {
 public:
  Races(const Game& game, Evaluator& evaluator, const State& state, Budget& budget, Rng& rng);

  /// Whether the hand never errs, so that one try tells all.
  bool exact() const { return exact_; }
  std::int64_t nodes() const { return nodes_; }
  /// Never before the first try, so that there is always an answer.
  bool spent() { return nodes_ > 0 && budget_.spent(nodes_); }

  /// Spends about `nodes` tries on finding the best `keep` of `field`, by dropping the worse half
  /// again and again. Leaves them in `field`, best first. If the budget runs out, returns false
  /// and leaves the best so far, of those that were tried at all.
  bool run(Field& field, int keep, std::int64_t nodes);

  /// Gives each of `field` up to `more` further tries, and sorts it. False if the budget ran out.
  bool extend(Field& field, std::int64_t more);

 private:
  Move error();

  const Game& game_;
  Evaluator& evaluator_;
  const State& state_;
  Budget& budget_;
  Rng& rng_;
  State aimed_;  ///< Any state at which the hand's error is due.
  bool exact_ = true;
  std::int64_t nodes_ = 0;
};

}  // namespace tablier::shots
