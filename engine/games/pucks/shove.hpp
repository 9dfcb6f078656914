#pragma once

#include "engine/games/pucks/shot_rules.hpp"

namespace tablier::pucks {

/// Shove-ha'penny: coins must stop between the lines of nine beds.
class Shove : public ShotRules {
 public:
  static constexpr Board kBoard{.width = 380 * kMm, .length = 510 * kMm, .diameter = 2540};
  static constexpr int kBeds = 9;
  static constexpr int kBedDepth = 3175;
  static constexpr int kStrip = 30 * kMm;
  static constexpr int kMostRetakes = 3;
  static constexpr Bits kAllBeds = first_bits(kBeds);

  explicit Shove(Spec& spec)
      : ShotRules(
            {.board = kBoard,
             .discs_each =
                 spec.integer_choice("coins", {5, 9}, "How many coins each player shoots."),
             .target = spec.integer_choice("wins", {1, 2, 3}, "How many games win the match.")},
            spec),
        classic_(spec.choice("rules", {"classic", "grenobloise"},
                             "Classic: be first to mark all nine beds. Grenobloise: share the "
                             "board, and fill more beds.") == "classic") {}

  bool classic() const { return classic_; }

  /// The y of a line, from 0 to `kBeds`. Bed `n` lies between lines `n` and `n + 1`.
  static constexpr int line(int index) { return (75 * kMm) + (index * kBedDepth); }
  static constexpr int middle_of(int bed) { return line(bed) + (kBedDepth / 2); }

  /// The bed of a coin with its centre at `y`, as a set: empty unless it is clear of both lines.
  static constexpr Bits bed_at(int y) {
    if (y <= line(0) || y >= line(kBeds)) return 0;
    const int bed = (y - line(0)) / kBedDepth;
    const bool clear = y - kBoard.radius() > line(bed) && y + kBoard.radius() < line(bed + 1);
    return clear ? bit(bed) : 0;
  }

  /// A coin is dead if it is wholly past the last line, or partly on a strip.
  static constexpr bool past_last_line(Spot spot) { return spot.y - kBoard.radius() > line(kBeds); }
  static constexpr bool on_strip(Spot spot) {
    return spot.x - kBoard.radius() < kStrip || spot.x + kBoard.radius() > kBoard.width - kStrip;
  }

  /// The beds that the seat has marked, or that hold one of its coins.
  static Bits claimed(const Position& position, Seat seat);

  Position initial() const;
  /// Slides the aimed coin, and takes off those that are dead. True if it is taken back instead.
  bool land(Position& position, Move slip) const;
  void play(Position& position, Move move) const;
  Move propose(const Position& position, Rng& rng) const;
  Strengths strengths(const Position& position) const;
  std::string position_text(const Position& position) const;
  Position parse_position(std::string_view text) const;
  std::string board_text(const Position& position) const;

 private:
  static bool dead(Spot spot) { return past_last_line(spot) || on_strip(spot); }
  void begin_game(Position& position, Seat first) const;
  void begin_turn(Position& position, Seat seat) const;
  void end_turn(Position& position) const;
  /// `lead` is positive if White has won the game, and 0 for a draw.
  void end_game(Position& position, int lead) const;
  void read_marks(const KeyedFields& fields, Position& position) const;

  bool classic_;
};

}  // namespace tablier::pucks
