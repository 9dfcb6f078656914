#pragma once

#include "engine/games/dice/hop.hpp"
#include "engine/games/dice/lots.hpp"
#include "engine/rules.hpp"

namespace tablier::hounds {

using dice::Hop;
using dice::kPass;

inline constexpr std::array<std::string_view, 2> kSideNames{"Hounds", "Jackals"};
inline constexpr int kPegs = 5;
inline constexpr int kWaiting = 0;
inline constexpr int kExit = 30;
inline constexpr Bits kThrowAgain = bit(15) | bit(25);

/// Where the link from a hole leads: the hole itself if it has none.
constexpr int link_from(int hole) {
  if (hole == 6) return 20;
  return hole == 8 ? 10 : hole;
}

/// One side's pegs. The sides never meet, so each lane is a game of its own.
struct Lane {
  std::uint32_t holes;  ///< Bits 1 to 29.
  std::int32_t waiting;

  int out() const { return kPegs - waiting - count(holes); }
  bool finished() const { return holes == 0 && waiting == 0; }
};

struct Position {
  std::array<Lane, 2> lanes;
  std::uint8_t turn;    ///< The winner, once there is one.
  std::uint8_t thrown;  ///< 0 before the throw.
  bool entered;         ///< Whether this throw is the one that the new peg in hole 1 has earned.
};

/// The race of five pegs along each of two lanes. A move is a `Hop` from a hole, or `kWaiting`, to
/// where the peg comes to rest, after any link.
class Rules {
 public:
  using Position = hounds::Position;
  static constexpr Kind kKind = Kind::Dice;

  explicit Rules(Spec& /*spec*/) {}

  static int seats() { return 2; }

  static Position initial() {
    Position position{};
    for (Lane& lane : position.lanes) lane.waiting = kPegs;
    return position;
  }

  static Actor actor(const Position& position) {
    if (position.thrown != 0) return position.turn;
    return position.lanes[position.turn].finished() ? kNobody : kChance;
  }
  static Seat mover(const Position& position) { return position.turn; }

  static Move sample(const Position& /*position*/, Rng& rng) { return dice::kSticks.sample(rng); }
  static void outcomes(const Position& /*position*/, OutcomeList& out) {
    dice::kSticks.outcomes(out);
  }

  /// The holes whose pegs may play a throw; bit 0 alone if a peg must enter.
  static Bits movable(const Lane& lane, int thrown, bool entered) {
    if (thrown == 1 && lane.waiting > 0 && !has(lane.holes, 1)) return bit(kWaiting);
    const Bits free = first_bits(lane.waiting == 0 ? kExit + 1 : kExit) & ~Bits{lane.holes};
    const Bits pegs = lane.holes & (free >> thrown);
    return entered && has(pegs, 1) ? bit(1) : pegs;
  }

  static Hop hop_from(const Lane& lane, int from, int thrown) {
    const int far_end = link_from(from + thrown);
    return {.from = from, .to = has(lane.holes, far_end) ? from + thrown : far_end};
  }

  static void advance(Lane& lane, Hop hop) {
    lane.holes = (lane.holes | bit(hop.to)) & ~bit(hop.from) & ~bit(kExit);
    lane.waiting -= hop.from == kWaiting ? 1 : 0;
  }

  static bool throws_again(Hop hop) { return hop.from == kWaiting || has(kThrowAgain, hop.to); }

  static void moves(const Position& position, MoveList& out) {
    const Lane& lane = position.lanes[position.turn];
    for (const int from : Each(movable(lane, position.thrown, position.entered))) {
      out.push(hop_from(lane, from, position.thrown).to_move());
    }
    if (out.empty()) out.push(kPass);
  }

  static Move random_move(const Position& position, Rng& rng) {
    const Lane& lane = position.lanes[position.turn];
    const Bits pegs = movable(lane, position.thrown, position.entered);
    if (pegs == 0) return kPass;
    return hop_from(lane, nth(pegs, rng.below(count(pegs))), position.thrown).to_move();
  }

  static void play(Position& position, Move move) {
    if (position.thrown == 0) {
      position.thrown = move.bits;
      return;
    }
    position.thrown = 0;
    position.entered = false;
    if (move != kPass) {
      const Hop hop = Hop::from_move(move);
      advance(position.lanes[position.turn], hop);
      position.entered = hop.from == kWaiting;
      if (throws_again(hop) || position.lanes[position.turn].finished()) return;
    }
    position.turn ^= 1;
  }

  /// Roughly how many turns a lane still needs, in tenths.
  static int effort(const Lane& lane);

  static Result result(const Position& position) { return Result::won_by(position.turn); }
  static Strengths strengths(const Position& position);
  static void census(const Position& position, Census& census) {
    for (const Lane& lane : position.lanes) census.push(kPegs - lane.out());
  }
  static constexpr bool kPiecesLeave = true;

  static std::string position_text(const Position& position);
  static Position parse_position(std::string_view text);
  static std::string move_text(const Position& position, Move move) {
    return dice::hop_text(move, position.thrown == 0);
  }
  /// Takes the hole that the throw reaches as well as the one that its link leads to.
  Move parse_move(const Position& position, std::string_view text) const;
  static std::string board_text(const Position& position);
};

}  // namespace tablier::hounds
