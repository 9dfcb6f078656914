#pragma once

#include "engine/games/pucks/shot_rules.hpp"

namespace tablier::pucks {

/// Palet glissé: the discs beyond the enemy's farthest score.
class Palet : public ShotRules {
 public:
  static constexpr Board kBoard{.width = 500 * kMm, .length = 2000 * kMm, .diameter = 45 * kMm};
  /// With fewer of his own on the board, a player may not knock an enemy disc off.
  static constexpr int kDiscsToAttack = 3;

  explicit Palet(Spec& spec)
      : ShotRules({.board = kBoard,
                   .discs_each = 7,
                   .target = spec.integer("target", 11, {1, 1000}, "The points that win the game."),
                   .most_in_round = 7},
                  spec) {}

  /// The y of the seat's farthest disc, or 0 if it has none.
  static int farthest(const Position& position, Seat seat);
  /// The discs of `seat` that would score if the round ended now.
  static Bits scoring(const Position& position, Seat seat);

  Position initial() const;
  /// Slides the aimed disc, and takes off those that are lost. True if the shot was a foul.
  bool land(Position& position, Move slip) const;
  void play(Position& position, Move move) const;
  Move propose(const Position& position, Rng& rng) const;
  Strengths strengths(const Position& position) const;
  Position parse_position(std::string_view text) const;
  std::string board_text(const Position& position) const;
};

}  // namespace tablier::pucks
