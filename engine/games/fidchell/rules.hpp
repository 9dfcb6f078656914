#pragma once

#include "engine/games/fidchell/board.hpp"
#include "engine/rules.hpp"

namespace tablier::fidchell {

inline constexpr Seat kDefence = 0;
inline constexpr Seat kAttack = 1;
inline constexpr int kDefenders = 8;
inline constexpr int kAttackers = 16;
inline constexpr int kQuietLimit = 100;

/// The sides change places at each move. A king that is taken stays, between its four captors.
struct Position {
  Bits own;  ///< The side to move. White's pieces include the king.
  Bits enemy;
  Bits king;
  Seat turn;
  int quiet;  ///< Plies since the last capture.

  Bits side(Seat seat) const { return seat == turn ? own : enemy; }
  Bits free() const { return kAllSquares ^ own ^ enemy; }
  bool king_out() const { return (king & kEdge) != 0; }
  bool king_taken() const { return !king_out() && (around(king) & ~side(kAttack)) == 0; }
};

/// A move.
struct Step {
  int from;
  int to;

  constexpr Move to_move() const { return {static_cast<Bits>(from | (to << 6))}; }
  static constexpr Step from_move(Move move) {
    return {.from = static_cast<int>(move.bits % 64), .to = static_cast<int>(move.bits / 64)};
  }
};

/// The Avalenn reconstruction of the Irish game, on seven squares by seven.
class Rules {
 public:
  using Position = fidchell::Position;
  static constexpr Kind kKind = Kind::Deterministic;
  static constexpr bool kPiecesLeave = true;

  explicit Rules(Spec& /*spec*/) {}

  static int seats() { return 2; }
  static Position initial() {
    return {.own = 0x0000001c1c1c0000,
            .enemy = 0x001c08416341081c,
            .king = bit(27),
            .turn = kDefence,
            .quiet = 0};
  }

  static Actor actor(const Position& position) {
    const bool stuck = (around(position.own) & position.free()) == 0;
    return stuck || position.king_out() || position.king_taken() ? kNobody : position.turn;
  }

  static void moves(const Position& position, MoveList& out) {
    const std::array<Bits, 4> targets = rays(position.own, position.free());
#pragma GCC unroll 4
    for (int way = 0; way < 4; ++way) {
      for (const int to : Each(targets[way])) out.push(arriving(position, way, to));
    }
  }

  static int count_moves(const Position& position) {
    if (position.king_out() || position.king_taken()) return 0;
    const auto [east, north, west, south] = rays(position.own, position.free());
    return count(east) + count(north) + count(west) + count(south);
  }

  static Move random_move(const Position& position, Rng& rng) {
    const std::array<Bits, 4> targets = rays(position.own, position.free());
    std::array<int, 5> before{};
    for (int way = 0; way < 4; ++way) before[way + 1] = before[way] + count(targets[way]);
    const int pick = rng.below(before[4]);
    const int way = (pick >= before[1]) + (pick >= before[2]) + (pick >= before[3]);
    return arriving(position, way, nth(targets[way], pick - before[way]));
  }

  /// The piece that left can't be the anvil: it passed through the squares on its own line.
  static Bits taken_by(const Position& position, Step step) {
    return pincered(bit(step.to), position.own, position.enemy & ~position.king);
  }

  static void play(Position& position, Move move) {
    const Step step = Step::from_move(move);
    const Bits taken = taken_by(position, step);
    position = {.own = position.enemy ^ taken,
                .enemy = position.own ^ bit(step.from) ^ bit(step.to),
                .king = position.king == bit(step.from) ? bit(step.to) : position.king,
                .turn = position.turn ^ 1,
                .quiet = taken != 0 ? 0 : position.quiet + 1};
  }

  /// A move that ends the game counts as taking the king, so that a search tries it first.
  static int gain(Position position, Move move) {
    const int taken = count(taken_by(position, Step::from_move(move)));
    play(position, move);
    return position.king_out() || position.king_taken() ? kAttackers : taken;
  }

  static std::uint64_t key(const Position& position) {
    const Bits rest = (Bits{0} + lowest(position.king)) << 56;
    return scramble(scramble(position.own | rest) + (position.enemy << 1) + position.turn);
  }
  static int reversible(const Position& position) { return position.quiet; }
  static void reset_counts(Position& position) { position.quiet = 0; }
  static bool drawn(const Position& position) { return position.quiet >= kQuietLimit; }

  static Result result(const Position& position) {
    if (position.king_out()) return Result::won_by(kDefence);
    return Result::won_by(position.king_taken() ? kAttack : 1 - position.turn);
  }

  static Strengths strengths(const Position& position);
  static void census(const Position& position, Census& census);

  static int symmetries() { return 8; }
  static Position transform(Position position, int symmetry);
  static Move transform(const Position& position, Move move, int symmetry);

  static std::string position_text(const Position& position);
  static Position parse_position(std::string_view text);
  static std::string move_text(const Position& position, Move move);
  static Move parse_move(const Position& position, std::string_view text);
  static std::string board_text(const Position& position);

 private:
  /// The move to `to` in one of `kDirections`, by the nearest piece behind it.
  static Move arriving(const Position& position, int way, int to) {
    constexpr Bits kFirstFile = 0x0101010101010101;
    const Bits line = position.own & (way % 2 == 0 ? ~Bits{0} : kFirstFile << (to % 8));
    const Bits below = bit(to) - 1;
    return Step{.from = way < 2 ? highest(line & below) : lowest(line & ~below), .to = to}
        .to_move();
  }
};

}  // namespace tablier::fidchell
