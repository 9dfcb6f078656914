#pragma once

#include <utility>

#include "engine/games/jumps/board.hpp"
#include "engine/rules.hpp"

namespace tablier::jumps {

inline constexpr int kQuietLimit = 80;
inline constexpr int kNoPoint = 63;

/// The sides change places at each move, so that the rules never index by seat.
struct Position {
  Bits own;  ///< The side to move.
  Bits enemy;
  Bits huffable;  ///< Those of `enemy` that failed to take the most.
  Seat turn;
  int quiet;  ///< Plies since the last capture.

  Bits side(Seat seat) const { return seat == turn ? own : enemy; }
};

/// A move. A huff of the last piece has nothing else: it goes from `kNoPoint` to `kNoPoint`.
struct Step {
  int from = kNoPoint;
  int to = kNoPoint;
  int huffed = kNoPoint;
  Bits jumped = 0;

  /// The jumped pieces are numbered among the enemy's, as 49 points would not fit.
  Move to_move(const Position& position) const {
    const Bits packed = jumped == 0 ? 0 : gather(jumped, position.enemy);
    return {static_cast<Bits>(from | (to << 6) | (huffed << 12)) | (packed << 18)};
  }
  static Step of(const Position& position, Move move) {
    const Bits packed = move.bits >> 18;
    return {.from = static_cast<int>(move.bits % 64),
            .to = static_cast<int>((move.bits >> 6) % 64),
            .huffed = static_cast<int>((move.bits >> 12) % 64),
            .jumped = packed == 0 ? 0 : scatter(packed, position.enemy)};
  }

  Bits taken() const { return (jumped | bit(huffed)) & ~bit(kNoPoint); }
  Bits shifted() const { return bit(from) ^ bit(to); }
};

/// What a side that can capture must do.
enum class Duty : std::uint8_t {
  TakeMost,     ///< Play a longest chain.
  FinishChain,  ///< Play any chain to its end.
  RiskHuff,     ///< Nothing, but taking fewer than the most may cost a piece.
};

/// The longest capture that a side has, and the pieces that have one as long.
struct Longest {
  int taken = 0;
  Bits pieces = 0;
};

/// What the two games share: all but the board and the duty to capture.
class Rules {
 public:
  using Position = jumps::Position;
  static constexpr Kind kKind = Kind::Deterministic;
  static constexpr bool kPiecesLeave = true;

  Rules(Board board, Duty duty) : board_(std::move(board)), duty_(duty) {}

  const Board& board() const { return board_; }
  Duty duty() const { return duty_; }
  Bits free(const Position& position) const { return board_.all() ^ position.own ^ position.enemy; }

  static int seats() { return 2; }
  Position initial() const {
    return {.own = board_.start[0], .enemy = board_.start[1], .huffable = 0, .turn = 0, .quiet = 0};
  }

  Actor actor(const Position& position) const {
    if (position.own == 0 || position.enemy == 0) return kNobody;
    const bool steps = (board_.neighbours(position.own) & free(position)) != 0;
    return steps || moves_when_hemmed_in(position) ? position.turn : kNobody;
  }

  void moves(const Position& position, MoveList& out) const {
    if (!only_steps(position)) {
      every_way(position, out);
      merge_alike(position, out);
      return;
    }
    add_steps(position, kNoPoint, out);
  }

  int count_moves(const Position& position) const {
    if (position.own == 0 || position.enemy == 0) return 0;
    if (only_steps(position)) return board_.count_steps(position.own, free(position));
    MoveList list;
    moves(position, list);
    return list.size();
  }

  void play(Position& position, Move move) const {
    const Step step = Step::of(position, move);
    const Bits taken = step.taken();
    position = {.own = position.enemy ^ taken,
                .enemy = position.own ^ step.shifted(),
                .huffable = duty_ == Duty::RiskHuff ? at_fault(position, step) : 0,
                .turn = position.turn ^ 1,
                .quiet = taken != 0 ? 0 : position.quiet + 1};
  }

  static int gain(const Position& position, Move move) {
    return count(Step::of(position, move).taken());
  }

  static std::uint64_t key(const Position& position) {
    return scramble(scramble((position.own << 1) | position.turn) + position.enemy) ^
           scramble(position.huffable);
  }
  static int reversible(const Position& position) { return position.quiet; }
  static void reset_counts(Position& position) { position.quiet = 0; }
  static bool drawn(const Position& position) { return position.quiet >= kQuietLimit; }

  static Result result(const Position& position) {
    return Result::won_by(position.enemy == 0 ? position.turn : 1 - position.turn);
  }

  Longest longest(Bits own, Bits prey) const;

  Strengths strengths(const Position& position) const;
  static void census(const Position& position, Census& census);

  int symmetries() const { return static_cast<int>(board_.images.size()); }
  Position transform(Position position, int symmetry) const;
  Move transform(const Position& position, Move move, int symmetry) const;

  /// Every legal step, though two may reach one position, as when two pieces can run one circuit.
  void every_way(const Position& position, MoveList& out) const;
  /// The listed move that has the effect of `way`, which is legal.
  Move listed_as(const Position& position, Move way) const;

  /// The points that a move stands on, from its first to its last.
  std::vector<int> path(const Position& position, Move move) const;

  std::string position_text(const Position& position) const;
  Position parse_position(std::string_view text) const;
  std::string move_text(const Position& position, Move move) const;
  Move parse_move(const Position& position, std::string_view text) const;
  std::string board_text(const Position& position) const;

 private:
  bool only_steps(const Position& position) const {
    return (board_.jumpers(position.own, position.enemy, free(position)) | position.huffable) == 0;
  }

  void add_steps(const Position& position, int huffed, MoveList& out) const {
    const Bits open = free(position) | bit(huffed);
    for (const auto& [shift, links, triples] : board_.axes) {
      for (const int low : Each(position.own & (open >> shift) & links)) {
        out.push(Step{.from = low, .to = low + shift, .huffed = huffed}.to_move(position));
      }
      for (const int low : Each(open & (position.own >> shift) & links)) {
        out.push(Step{.from = low + shift, .to = low, .huffed = huffed}.to_move(position));
      }
    }
  }

  bool moves_when_hemmed_in(const Position& position) const;

  void merge_alike(const Position& position, MoveList& list) const;
  bool alike(const Position& position, Move one, Move other) const;

  /// The pieces that are open to huffing after `step`, where they then stand.
  Bits at_fault(const Position& position, const Step& step) const;

  Board board_;
  Duty duty_;
};

/// The Zuni game of the fighting serpents.
struct Awithlaknannai : Rules {
  explicit Awithlaknannai(Spec& spec);
};

/// Its Spanish ancestor.
struct Alquerque : Rules {
  explicit Alquerque(Spec& /*spec*/) : Rules(alquerque_board(), Duty::FinishChain) {}
};

}  // namespace tablier::jumps
