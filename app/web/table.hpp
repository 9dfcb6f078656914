#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "app/web/review.hpp"
#include "app/web/thought.hpp"
#include "engine/paint/painter.hpp"
#include "engine/record.hpp"

namespace tablier::web {

/// Who sits in a seat: a person, an agent, or in a replay only a name.
struct Sitter {
  std::string name;
  std::string id{};  ///< As a request would seat it again. Empty in a replay.
  std::optional<Player> player{};

  bool person() const { return !id.empty() && !player; }
};

struct TableOptions {
  GamePtr game;
  std::vector<Sitter> sitters;
  GameRecord record{};  ///< What has been played already, and how it ended if it has.
  std::uint64_t seed = 0;
  double seconds = 1;  ///< For each move of an agent that has no limit of its own.
  std::string analyst;
};

/// One open game. Agents think in the background, each on a copy of the game, and the functions
/// that wait for them give up after a moment, to be asked again. Not for several threads at once.
class Table {
 public:
  explicit Table(TableOptions options);

  const Game& game() const { return *options_.game; }
  const Painter& painter() const { return *painter_; }
  const TableOptions& options() const { return options_; }
  /// Changes whenever the game does, so that a stale request can be told.
  int version() const { return version_; }

  /// How many decisions have been made. A ply is a number from 0 up to this.
  int plies() const { return static_cast<int>(decisions_.size()); }
  /// How many moves and outcomes came before a ply's decision, or before the present.
  std::size_t steps_before(int ply) const;
  const State& state_at_step(std::size_t step) const { return states_[step]; }
  const State& state_at(int ply) const { return states_[steps_before(ply)]; }
  const std::vector<Move>& moves() const { return played_.moves(); }

  bool over() const { return result_.has_value(); }
  const std::optional<Result>& result() const { return result_; }
  const std::string& ending() const { return ending_; }
  /// Who must move now, or null.
  const Sitter* acting() const;

  /// Whether cards or tiles must be kept from the page: a person plays, and the game is not over.
  bool keeps_secrets() const;
  /// The seat to show: the one asked for if it may be shown, by default a person's.
  Seat viewer(std::optional<Seat> asked) const;
  State seen_by(Seat viewer, const State& state) const;

  /// Whether a person must move, and `viewer` may see that seat's hand. `check_turn` refuses if
  /// not.
  bool may_move(Seat viewer) const;
  void check_turn(Seat viewer) const;
  /// Plays a legal move, and the chance that follows.
  void play(Move move);
  /// The ply of the last decision that `viewer` may take back.
  std::optional<int> undo_point(Seat viewer) const;
  void undo(Seat viewer);
  void resign(Seat seat);

  /// Lets the agent on turn move, if there is one. False while it is still thinking.
  bool step();
  std::optional<Analysis> hint(Seat viewer);
  std::optional<std::vector<Verdict>> review();

  /// Refuses while it would give secrets away.
  GameRecord record() const;

 private:
  bool is_replay() const { return options_.sitters.front().id.empty(); }
  void push(Move move);
  void settle();
  void give_up(Seat seat, Concession how, std::string why);
  std::unique_ptr<Agent> new_analyst();

  TableOptions options_;
  std::unique_ptr<Painter> painter_;
  Playthrough played_;
  ChanceSampler luck_;
  std::vector<State> states_;           ///< The start, then one after each move and outcome.
  std::vector<std::size_t> decisions_;  ///< The steps at which a seat acted.
  std::optional<Result> result_;
  std::string ending_;
  int version_ = 0;
  std::array<std::unique_ptr<Agent>, kMaxSeats> agents_;
  std::mutex analyst_mutex_;
  AgentMaker make_analyst_;  ///< Loaded when first needed, which may take a while.
  // These use the members above, so they end first.
  std::optional<Thought<Move>> moving_;
  std::optional<Thought<Analysis>> hinting_;
  std::optional<Thought<std::vector<Verdict>>> reviewing_;
};

}  // namespace tablier::web
