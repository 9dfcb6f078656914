#pragma once

#include "engine/games/pucks/shot_rules.hpp"

namespace tablier::pucks {

/// Table shuffleboard: every disc in the zones at the far end scores for its owner.
class Shuffleboard : public ShotRules {
 public:
  static constexpr Board kBoard{.width = 400 * kMm, .length = 4000 * kMm, .diameter = 59 * kMm};
  static constexpr int kZone = 150 * kMm;

  explicit Shuffleboard(Spec& spec)
      : ShotRules({.board = kBoard,
                   .discs_each = 5,
                   .target = spec.integer("target", 10, {1, 1000}, "The points that win the game."),
                   .most_in_round = 5 * worth(kBoard.length)},
                  spec) {}

  /// What a disc scores with its centre at `y`.
  static constexpr int worth(int y) {
    if (y + kBoard.radius() > kBoard.length) return 3;
    if (y > kBoard.length - kZone) return 2;
    return y > kBoard.length - (2 * kZone) ? 1 : 0;
  }

  /// What `seat` would score if the round ended now.
  static int standing(const Position& position, Seat seat);

  Position initial() const;
  /// Slides the aimed disc, and takes off those that are lost.
  void land(Position& position, Move slip) const { remove(position, release(position, slip).off); }
  void play(Position& position, Move move) const;
  Move propose(const Position& position, Rng& rng) const;
  Strengths strengths(const Position& position) const;
  Position parse_position(std::string_view text) const;
  std::string board_text(const Position& position) const;

 private:
  bool decided(const Position& position) const;
};

}  // namespace tablier::pucks
