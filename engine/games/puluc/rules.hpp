#pragma once

#include "engine/games/dice/hop.hpp"
#include "engine/games/dice/lots.hpp"
#include "engine/rules.hpp"

namespace tablier::puluc {

using dice::Hop;

/// Each side counts the cells from its own home, which is 0.
inline constexpr int kHome = 0;
inline constexpr int kCells = 9;
inline constexpr int kOff = kCells + 1;
inline constexpr int kMostPieces = 5;

/// The other side's number for a cell.
constexpr int facing(int cell) { return kOff - cell; }

/// The pieces on a cell, as the side on top counts them. The order below the top never matters.
struct Stack {
  std::uint8_t own;
  std::uint8_t captives;
};

/// The stacks that one side tops.
struct Side {
  std::array<Stack, kCells + 1> stacks;  ///< By cell. `stacks[kHome].own` are the pieces at home.
  std::uint16_t held;                    ///< A bit for each stack that is not empty, home included.

  void put(int cell, int own, int captives) {
    stacks[cell] = {static_cast<std::uint8_t>(own), static_cast<std::uint8_t>(captives)};
    held = (held & ~bit(cell)) | (own > 0 ? bit(cell) : 0);
  }

  /// Its pieces at home and in its own stacks, and the enemy's that it carries.
  Stack total() const {
    Stack sum{};
    for (const Stack stack : stacks) {
      sum.own += stack.own;
      sum.captives += stack.captives;
    }
    return sum;
  }
};

/// Pieces that are nowhere in it are out for good.
struct Position {
  std::array<Side, 2> sides;
  std::uint8_t turn;    ///< The loser, once there is one.
  std::uint8_t thrown;  ///< 0 before the throw.
};

/// The running fight along nine cells. A move is a `Hop` in the mover's count, from `kHome` to
/// enter and to `kOff` to leave. There is no pass, as the foremost stack can always move.
class Rules {
 public:
  using Position = puluc::Position;
  static constexpr Kind kKind = Kind::Dice;
  static constexpr bool kPiecesLeave = true;

  explicit Rules(Spec& spec)
      : pieces_(spec.integer("pieces", kMostPieces, {1, kMostPieces},
                             "Each side's pieces: fewer make a shorter game.")) {}

  static int seats() { return 2; }
  int pieces() const { return pieces_; }

  Position initial() const {
    Position position{};
    for (Side& side : position.sides) side.put(kHome, pieces_, 0);
    return position;
  }

  static Actor actor(const Position& position) {
    if (position.thrown != 0) return position.turn;
    return position.sides[position.turn].held == 0 ? kNobody : kChance;
  }
  static Seat mover(const Position& position) { return position.turn; }

  static Move sample(const Position& /*position*/, Rng& rng) { return dice::kSticks.sample(rng); }
  static void outcomes(const Position& /*position*/, OutcomeList& out) {
    dice::kSticks.outcomes(out);
  }

  /// The cells, home included, from which the throw does not end on a stack of the mover's.
  static Bits movable(const Position& position) {
    const Bits held = position.sides[position.turn].held;
    return held & ~(held >> position.thrown);
  }

  static Move move_from(const Position& position, int from) {
    const int to = std::min(from + position.thrown, kOff);
    const bool takes = has(position.sides[1 - position.turn].held & ~bit(kHome), facing(to));
    return Hop{.from = from, .to = to, .takes = takes}.to_move();
  }

  static void moves(const Position& position, MoveList& out) {
    for (const int from : Each(movable(position))) out.push(move_from(position, from));
  }

  static Move random_move(const Position& position, Rng& rng) {
    const Bits cells = movable(position);
    return move_from(position, nth(cells, rng.below(count(cells))));
  }

  static void play(Position& position, Move move) {
    if (position.thrown == 0) {
      position.thrown = move.bits;
      return;
    }
    const Hop hop = Hop::from_move(move);
    Side& own = position.sides[position.turn];
    Side& enemy = position.sides[1 - position.turn];
    const Stack moved = hop.from == kHome ? Stack{1, 0} : own.stacks[hop.from];
    own.put(hop.from, own.stacks[hop.from].own - moved.own, 0);
    if (hop.to == kOff) {
      own.put(kHome, own.stacks[kHome].own + moved.own, 0);
    } else {
      const Stack under = enemy.stacks[facing(hop.to)];
      enemy.put(facing(hop.to), 0, 0);
      own.put(hop.to, moved.own + under.captives, moved.captives + under.own);
    }
    position.thrown = 0;
    position.turn ^= 1;
  }

  static int gain(const Position& position, Move move) {
    const Hop hop = Hop::from_move(move);
    if (hop.to == kOff) return position.sides[position.turn].stacks[hop.from].captives;
    const Stack under = position.sides[1 - position.turn].stacks[facing(hop.to)];
    return under.own + under.captives;
  }

  /// In how many throws of 16 `attacker` ends on the other side's `cell`.
  static int danger(const Side& attacker, int cell) {
    // Bit 4 is the cell next to it, and bit 0 the one five away.
    static constexpr std::array<std::uint8_t, 32> kWays = [] {
      std::array<std::uint8_t, 32> ways{};
      for (int near = 0; near < 32; ++near) {
        for (const int place : Each(near)) ways[near] += dice::kSticks.ways(5 - place);
      }
      return ways;
    }();
    return kWays[((Bits{attacker.held} << 5) >> facing(cell)) % 32];
  }

  static Result result(const Position& position) { return Result::won_by(1 - position.turn); }
  static Strengths strengths(const Position& position);

  /// The pieces of `seat` that are not out for good.
  static int alive(const Position& position, Seat seat) {
    return position.sides[seat].total().own + position.sides[1 - seat].total().captives;
  }
  static void census(const Position& position, Census& census) {
    for (const Seat seat : {0, 1}) census.push(alive(position, seat));
  }

  static std::string position_text(const Position& position);
  Position parse_position(std::string_view text) const;
  static std::string move_text(const Position& position, Move move) {
    return dice::hop_text(move, position.thrown == 0);
  }
  Move parse_move(const Position& position, std::string_view text) const {
    return dice::parse_hop(*this, position, text);
  }
  std::string board_text(const Position& position) const;

 private:
  int pieces_;
};

}  // namespace tablier::puluc
