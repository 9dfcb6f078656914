#pragma once

#include <memory>
#include <string>

#include "agents/agent.hpp"
#include "search/evaluator.hpp"

namespace tablier {

namespace exact {
class Solution;
}

/// The table that `tablier solve` has made for a game, if any, to strengthen a player with.
/// Copies share it, and keep the game alive. Without a table, `wrap` returns what it is given.
class Tables {
 public:
  Tables() = default;
  Tables(GamePtr game, std::shared_ptr<const exact::Solution> solution, std::string name);

  /// For the player's recorded spec, such as "dames-4-pieces". Empty if there is no table.
  const std::string& name() const { return name_; }

  /// Null if there is no table.
  const exact::Solution* solution() const { return solution_.get(); }

  /// What seat 0 gets with best play, if there is a table and it covers the state.
  std::optional<double> payoff(const State& state) const;

  /// An evaluator that gives the table's value wherever there is one, and a greater value to a
  /// quicker win. In drawn positions it adds a little of the inner evaluator's value, so that a
  /// search still plays for an advantage.
  std::unique_ptr<Evaluator> wrap(std::unique_ptr<Evaluator> inner) const;

  /// An agent that takes the table's move wherever the table knows them all: in a race, the one
  /// most likely to win. The inner agent chooses among moves that draw.
  std::unique_ptr<Agent> wrap(std::unique_ptr<Agent> inner) const;

  /// An agent that plays from the table alone, which there must be, picking at random among equal
  /// moves. It refuses a position that the table does not cover.
  std::unique_ptr<Agent> perfect_agent() const;

 private:
  GamePtr game_;
  std::shared_ptr<const exact::Solution> solution_;
  std::string name_;
};

/// The largest table that is in the user's cache folder. Refuses a damaged one.
Tables cached_tables(const GamePtr& game);
/// The same, keeping so many megabytes of a large table in memory.
Tables cached_tables(const GamePtr& game, int megabytes);
/// That one, even where a larger has been made since. None if it is not there.
Tables cached_table_named(const GamePtr& game, const std::string& name);

}  // namespace tablier
