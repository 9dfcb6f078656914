#pragma once

#include <optional>

#include "agents/backgammon/estimator.hpp"
#include "search/budget.hpp"

namespace tablier::backgammon {

/// How a position stands for one seat.
struct Standing {
  Chances chances{};
  float cubeful = 0;  ///< A worth, as `Stakes` has them.

  Standing flipped() const { return {chances.flipped(), -cubeful}; }
};

/// Expectimax with the cube. It carries a position's worth for each value and owner that the cube
/// may come to have, so that one tree serves every decision to double along the way. Below the
/// root, each roll is played as it looks best at once, with the cube where it is at the root.
class Lookahead {
 public:
  /// For the seat on roll.
  struct BeforeRoll {
    Standing undoubled;
    std::optional<float> taken{};  ///< Its worth after a double is taken, if it may double.
  };

  explicit Lookahead(Estimator estimator);

  /// Takes the cube and the score from `root`, for all the calls that follow. Once a `budget` is
  /// spent, their answers mean nothing.
  void start(const Position& root, Budget* budget = nullptr);
  bool stopped() { return budget_ != nullptr && budget_->spent(nodes_); }
  std::int64_t nodes() const { return nodes_; }

  const Rules& rules() const { return estimator_.rules(); }
  const Stakes& stakes(Seat seat) const { return stakes_[seat]; }

  /// The worth that the game is played for: with the cube only if it has one.
  float worth(const Standing& standing, Seat seat) const;
  Prospects prospects(const Standing& standing, Seat seat) const;

  BeforeRoll before_roll(const Position& position, int rolls);

  /// For the seat that plays, looking through so many more `rolls`.
  Standing after_play(const Position& position, Move play, int rolls);

  /// The same with none, for each of some plays.
  std::vector<Standing> after_plays(const Position& position, std::span<const Move> plays);

  /// After the play that looks best at once, for the seat that has rolled.
  Standing after_best_play(const Position& position);

 private:
  /// The root's cube, then each higher value with either owner.
  static constexpr int kCubes = 13;
  struct Node {
    Chances chances{};
    std::array<float, kCubes> worths{};
  };
  /// A position after a play, with the chances of its `turn`.
  struct Played {
    Position position;
    Chances chances;
  };

  int doubled(int cube, Seat seat) const;
  Bits with_doubles(Bits cubes, Seat seat) const;
  Node standing_still(const Position& position, const Chances& chances, Bits cubes) const;
  Node rolling(const Position& position, Bits cubes, int rolls);
  Node for_mover(const Played& played, Bits cubes, int rolls);
  void add_plays(const Position& position, std::span<const Move> plays);
  void estimate_plays();
  Played best_among(std::size_t first, std::size_t end) const;

  Estimator estimator_;
  Conditions conditions_;
  bool with_cube_ = false;
  std::array<Stakes, 2> stakes_;
  std::array<Cube, kCubes> cubes_{};
  Budget* budget_ = nullptr;
  std::int64_t nodes_ = 0;
  MoveList plays_;
  std::vector<Position> positions_;
  std::vector<Chances> chances_;
};

}  // namespace tablier::backgammon
