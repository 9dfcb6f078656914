#pragma once

#include <memory>
#include <span>
#include <vector>

#include "agents/network/evaluator.hpp"
#include "agents/tables/tables.hpp"
#include "engine/games/backgammon/equity.hpp"

namespace tablier::backgammon {

/// The chances of positions as they stand: the network's, corrected by what is certain and by any
/// table of the bear-off. It knows nothing of the cube or the score.
class Estimator {
 public:
  Estimator(GamePtr game, std::unique_ptr<NetworkEvaluator> network, Tables tables = {});

  const Rules& rules() const { return backgammon_->rules(); }

  /// For each position's `turn`: the seat that is about to roll, or that has won.
  void estimate(std::span<const Position> positions, std::span<Chances> out);

  /// The plays of a roll that the network's policy thinks near the best; all, for a `most` of 0.
  void list_plays(const Position& position, int most, MoveList& out);

 private:
  State state_of(Position position, Phase phase) const;

  GamePtr game_;
  const GameOf<Rules>* backgammon_;
  std::unique_ptr<NetworkEvaluator> network_;
  Tables tables_;
  std::vector<State> states_;
  std::vector<Forecast> forecasts_;
};

}  // namespace tablier::backgammon
