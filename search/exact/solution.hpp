#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "engine/position_index.hpp"

namespace tablier::exact {

/// What a solver has found, as plain bytes that can be stored. Each section is aligned to 8.
struct Tablebase {
  /// The figures that `solve` reports.
  struct Summary {
    std::uint64_t positions = 0;  ///< Finished games left out.
    std::uint64_t won = 0;        ///< For the mover, in a game without chance.
    std::uint64_t lost = 0;
    std::uint64_t longest = 0;  ///< The plies of the longest win, or the sweeps until it settled.
  };

  Summary summary;
  std::vector<std::string_view> sections;
  std::shared_ptr<const void> owner;  ///< Keeps the sections alive.

  template <class T>
  std::span<const T> section(std::size_t number) const {
    if (number >= sections.size()) return {};
    return {reinterpret_cast<const T*>(sections[number].data()),
            sections[number].size() / sizeof(T)};
  }

  /// A table that owns these vectors.
  template <class... T>
  static Tablebase of(const Summary& summary, std::vector<T>... vectors) {
    const auto owner = std::make_shared<std::tuple<std::vector<T>...>>(std::move(vectors)...);
    const auto views = [](const std::vector<T>&... items) {
      return std::vector<std::string_view>{
          {reinterpret_cast<const char*>(items.data()), items.size() * sizeof(T)}...};
    };
    return {.summary = summary, .sections = std::apply(views, *owner), .owner = owner};
  }
};

/// What a table says of a state, for one seat.
struct Verdict {
  double payoff = 0.5;  ///< What the seat expects, from 0 to 1.
  /// What the table is exact about, and `perfect` makes largest: the payoff or, in a race, the
  /// expected turns with a minus sign.
  double worth = 0.5;
  int plies = 0;  ///< Until a game without chance is won, the loser holding out as long as it can.
  /// In a table of slices, `plies` go only as far as the next slice, and play leads to lower
  /// stages.
  int stage = 0;
};

/// A move, and the verdict after it for the seat that makes it.
struct RatedMove {
  Move move;
  Verdict verdict;
};

/// A table, open for questions. Immutable, so threads may share it. Its game must outlive it.
class Solution {
 public:
  virtual ~Solution() = default;

  const Game& game() const { return game_; }
  const Tablebase& table() const { return table_; }
  const IndexInfo& info() const { return index_->info(); }

  /// Whether `Verdict::worth` counts turns.
  virtual bool is_race() const { return false; }

  /// Of any state, finished or not; nothing if the table does not cover it.
  std::optional<Verdict> verdict(const State& state, Seat seat) const;

  /// The same sooner, for a search: `plies` and `stage` may be left at 0.
  virtual std::optional<Verdict> glance(const State& state, Seat seat) const {
    return verdict(state, seat);
  }

  /// The moves of the seat that acts, best first: by worth, then the quickest win or the slowest
  /// loss. Empty unless the table covers them all. `history`, if given, ends with `state`.
  std::vector<RatedMove> rate_moves(const State& state, const History* history = nullptr) const;

  /// The start of a whole game; otherwise a random position of the table.
  virtual State opening(Rng& /*rng*/) const { return game_.initial(); }

  /// The verdict at the start or, for a race, at the index's first root. Endgames have none.
  virtual std::optional<Verdict> headline() const { return verdict(game_.initial(), 0); }

 protected:
  Solution(const Game& game, std::shared_ptr<const PositionIndex> index, Tablebase table)
      : game_(game), index_(std::move(index)), table_(std::move(table)) {}

  /// Of an unfinished state: before a throw, in a game of dice.
  virtual std::optional<Verdict> look_up(const State& state, Seat seat) const = 0;
  virtual Verdict finished(const State& state, Seat seat) const;

 private:
  const Game& game_;
  std::shared_ptr<const PositionIndex> index_;
  Tablebase table_;
};

/// Whether `one` is the better verdict for its seat, as `rate_moves` orders them.
bool better(const Verdict& one, const Verdict& other);

struct SolveOptions {
  int threads = 1;
  /// Of endgames: solve only those with at most so many pieces.
  std::optional<int> pieces{};
};

/// Solves by the method that suits the index, and shows progress. Threads don't change the table.
Tablebase solve(const Game& game, const PositionIndex& index, const SolveOptions& options = {});

/// Refuses a table whose sections don't fit the index.
std::shared_ptr<const Solution> open_solution(const Game& game,
                                              std::shared_ptr<const PositionIndex> index,
                                              Tablebase table);

}  // namespace tablier::exact

#include "compat/names/solution.hpp"
