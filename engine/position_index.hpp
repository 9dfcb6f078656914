#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/game.hpp"

// How a game of two seats numbers its positions for the exact solvers. `GameEntry::index` gives one
// of the three kinds below, or null for options that have none. The game must outlive it.

namespace tablier {

class SlicedIndex;

/// What a table made from an index is.
struct IndexInfo {
  std::string name;        ///< For its file: it differs between options that change the table.
  std::string covers;      ///< Which positions, in a few words.
  bool whole_game = true;  ///< Otherwise it holds endgames.
};

class PositionIndex {
 public:
  explicit PositionIndex(IndexInfo info) : info_(std::move(info)) {}
  virtual ~PositionIndex() = default;
  const IndexInfo& info() const { return info_; }

 private:
  IndexInfo info_;
};

/// The endgames of a game without chance, whose seats alternate and where the last to move wins.
/// Positions are seen by the mover, and numbered in stages by how many pieces they have. A move
/// stays in its stage or goes to an earlier one.
class EndgameIndex : public PositionIndex {
 public:
  using Number = std::uint32_t;
  using Numbers = FixedList<Number, 4096>;
  /// Stands for a finished game that has no number.
  static constexpr Number kFinished = ~Number{0};

  /// The positions with so many pieces. Their numbers start where the stage before ends.
  struct Stage {
    int pieces;
    Number end;
  };

  using PositionIndex::PositionIndex;
  virtual std::vector<Stage> stages() const = 0;

  /// The number of an unfinished state, which its images under the symmetries share.
  virtual std::optional<Number> find(const State& state) const = 0;

  /// A state with that number, unless the number is unused.
  virtual std::optional<State> state(Number number) const = 0;

  /// Lists where the moves lead, those within the stage once each. False if the number is unused.
  virtual bool successors(Number number, Numbers& out) const = 0;

  /// Lists, once each, the positions of the same stage that have a move to this one.
  virtual void predecessors(Number number, Numbers& out) const = 0;

  /// An index for tables larger than these, if the game has one.
  virtual std::shared_ptr<const SlicedIndex> sliced() const { return nullptr; }
};

/// A game like lontu-holo: no chance, and a position is a pair of sides, each player's ring of
/// seeds. A move changes only the mover's side, unless it gives the enemy a batch of seeds, in a
/// place that the mover picks. A side's level is how many batches it holds, less one. So a gift
/// takes the mover down a level and the enemy up one, and the two levels always sum to `levels() -
/// 1`. Giving from level 0 wins. Every side has a move.
class PairIndex : public PositionIndex {
 public:
  /// Where a move takes a side: within its level or, if it gives, in the level below.
  struct Change {
    int side;
    bool gives;
  };

  /// A position: the mover's level, and the two sides.
  struct Pair {
    int level;
    int own;
    int enemy;
  };

  using PositionIndex::PositionIndex;
  virtual int levels() const = 0;
  virtual int sides(int level) const = 0;
  virtual std::optional<Pair> find(const State& state) const = 0;
  virtual FixedList<Change, 8> changes(int level, int side) const = 0;
  /// What a gift can make of a side, in the level above.
  virtual FixedList<int, 8> receipts(int level, int side) const = 0;
};

/// A game of dice that have the same odds at every throw. Its positions before a throw have codes,
/// which need not be dense: the solver finds those that play reaches from the roots.
class DiceIndex : public PositionIndex {
 public:
  using Code = std::uint64_t;  ///< Of at most 38 bits.

  enum class Aim : std::uint8_t {
    Win,          ///< A code is a whole position, as the mover sees it.
    FewestTurns,  ///< The sides race and never meet. A code is one side.
  };

  using PositionIndex::PositionIndex;
  virtual Aim aim() const = 0;

  /// The first is the one whose value `solve` reports.
  virtual std::vector<Code> roots() const = 0;

  /// The code that `seat` has where chance acts. With `Aim::Win`, only the mover is asked for.
  virtual Code code(const State& state, Seat seat) const = 0;

  /// A state where the mover has that code and is about to throw. In a race, `other` is its rival.
  virtual State state(Code code, Code other) const = 0;

  /// How many positions play reaches, if some share a code as they differ in nothing that matters.
  virtual std::optional<std::uint64_t> count_positions() const { return std::nullopt; }

  /// Whether codes tell all that matters of a state where chance acts.
  virtual bool covers(const State& /*state*/) const { return true; }

  /// The payoff of a win from a covered state. A loss pays the rest of 1.
  virtual double win_payoff() const { return 1; }
};

}  // namespace tablier
