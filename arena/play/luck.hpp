#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "arena/play/played_game.hpp"
#include "engine/playthrough.hpp"

namespace tablier {

class Forecaster;

/// Judges the dice of a game. A throw's luck is what a network expects after the best move for it,
/// less the mean of that over every way that the dice could have fallen. So it is 0 on average,
/// whatever the network, and taking it from a result adds no bias.
class LuckJudge {
 public:
  /// `network` is a file, or "shipped". Refuses a game that is not one of dice.
  LuckJudge(GamePtr game, const std::string& network);
  ~LuckJudge();

  /// The luck of the throws among `tokens`, the moves of a game that began with `opening`. The
  /// opening's own throws don't count: it may have been chosen for them. Any thread may call it.
  GameLuck luck_of(const Playthrough& opening, std::string_view tokens) const;

 private:
  GamePtr game_;
  std::unique_ptr<Forecaster> forecaster_;
};

/// What a game gave one player, as a mean over its seats: as played, and with the luck taken out.
struct PlayerOutcome {
  double score = 0;
  double adjusted_score = 0;
  double adjusted_points = 0;
};

/// `player` is a number in the game's seating.
PlayerOutcome player_outcome(const GameInfo& game, const PlayedGame& played, int player);

}  // namespace tablier
