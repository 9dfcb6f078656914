#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace tablier {

/// One frozen agent of a ladder.
struct Rung {
  int effort = 0;  ///< The size of its search: nodes, deals or shots.
  int slips = 0;   ///< How many of its moves in a thousand are random.
  int noise = 0;   ///< Without chance: the most that it misjudges by, in hundredths of log-odds.
  int elo = 0;
};

/// The frozen agents whose ratings define a game's scale, on which the first release's `greedy`
/// has 1000.
struct ReferenceLadder {
  static constexpr int kGreedyElo = 1000;

  std::string name;  ///< Names the scale too, as in "reference-moulin-1".
  std::string game;  ///< The spec under which it is played, with a cap if games can be endless.
  /// The most that one of two agents can score. It is below 1 where its own seats oppose each
  /// other.
  double ceiling = 1;
  std::vector<Rung> rungs{};  ///< From the weakest, which is number 1.

  /// The positions that games without chance start from, one on each line; otherwise empty.
  std::string_view openings() const;
  /// The bytes of the rungs' network.
  std::string_view network() const;
};

/// `reference:rung=N`: the spec of a rung, and so its name in results.
std::string rung_spec(int number);

/// The rung that a player of this name is, or null.
const Rung* rung_named(const ReferenceLadder& ladder, std::string_view name);

const std::vector<ReferenceLadder>& all_ladders();

/// The ladder of the game with this canonical spec, which may lack the ladder's cap. Null if other
/// options are set, or the game is not one of ours.
const ReferenceLadder* find_ladder(std::string_view game);

/// The same, or a refusal that says how else to get a rating.
const ReferenceLadder& ladder_of(const Game& game);

}  // namespace tablier
