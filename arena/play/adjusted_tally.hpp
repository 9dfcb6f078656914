#pragma once

#include <vector>

#include "arena/play/played_game.hpp"
#include "arena/ratings/running_sums.hpp"
#include "arena/ratings/sprt.hpp"
#include "engine/game.hpp"

namespace tablier {

/// One player's whole sets of a match, with the luck taken out. Such a score may lie outside 0
/// to 1.
struct AdjustedSets {
  RunningSums played_score;  ///< With the luck left in.
  RunningSums score;
  RunningSums points;

  /// The 95% margins, from two sets on.
  double score_margin() const;
  double points_margin() const;
  /// How many times as many games the scores as played would need for the same margin.
  double gain() const;

  /// For pairs. The bounds mean what they do without the adjustment, so normalised ones are in
  /// standard deviations of the games as played.
  double llr(const Sprt& sprt) const;
};

/// Sums up the games of a match, which must come in order.
class AdjustedTally {
 public:
  /// The game must outlive it.
  AdjustedTally(const Game& game, std::size_t players)
      : game_(&game.info()), open_(players), closed_(players) {}

  void add(const PlayedGame& game);
  const std::vector<AdjustedSets>& players() const { return closed_; }

 private:
  const GameInfo* game_;
  std::vector<AdjustedSets> open_;  ///< The games of the set in hand.
  std::vector<AdjustedSets> closed_;
};

}  // namespace tablier
