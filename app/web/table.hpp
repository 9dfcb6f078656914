#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "app/web/thought.hpp"
#include "arena/analysis/review.hpp"
#include "engine/paint/painter.hpp"
#include "engine/record.hpp"
#include "engine/story/story.hpp"

namespace tablier::web {

/// Who sits in a seat: a person, an agent, or in a replay only a name.
struct Sitter {
  std::string name;
  std::string id{};                ///< As a request would seat it again. Empty in a replay.
  std::optional<Player> player{};  ///< Its `spec` is the one that was offered.

  bool person() const { return !id.empty() && !player; }
};

struct TableOptions {
  GamePtr game;
  std::vector<Sitter> sitters;
  GameRecord record{};  ///< What has been played already, and how it ended if it has.
  std::uint64_t seed = 0;
  double seconds = 1;  ///< For each move of an agent that has no limit of its own.
  std::string analyst;
  AgentMaker make_analyst{};  ///< If given, in place of loading `analyst`.
  /// Whether moves may be tried, and dice set, at any ply. Its sitters are only names.
  bool study = false;
  /// In a study: what is on the board, if not the record's own moves.
  std::optional<std::vector<std::string>> line{};
  Seat home = 0;  ///< The seat to show when no person sits.
  /// The rating of the level that is played, if the game counts for the person's own.
  std::optional<int> opponent_elo{};
  int version = 1;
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
  /// With any draw rule that ended it.
  const State& state() const { return played_.state(); }
  const Story& story() const { return story_; }

  bool over() const { return result_.has_value(); }
  const std::optional<Result>& result() const { return result_; }
  const std::string& ending() const { return ending_; }
  /// Whether it is an unfinished game, and neither a replay nor a study.
  bool in_play() const { return !over() && !is_replay(); }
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
  /// The same for a ply, which in a study may be any where a seat acts.
  bool may_move_at(int ply, Seat viewer) const;
  void check_turn_at(int ply, Seat viewer) const;
  /// Plays a legal move, and the chance that follows.
  void play(Move move);
  /// The ply of the last decision that `viewer` may take back.
  std::optional<int> undo_point(Seat viewer) const;
  /// Whether there is such a decision, or a resignation, to take back.
  bool may_undo(Seat viewer) const;
  void undo(Seat viewer);
  void resign(Seat seat);
  /// Offers to lose this game by a degree, from 1. An agent declines too little.
  void offer_resignation(Seat viewer, int degree);
  /// The person on turn offers a draw. An agent may decline; another person has agreed already.
  void agree_draw(Seat viewer);

  /// Puts a legal move or outcome in place of all that came from that step on. If that is the
  /// record's own, the rest of the record follows it.
  void replace_from(std::size_t step, Move move);
  /// How many of the moves and outcomes, from the first, are the record's.
  std::size_t steps_on_record() const;
  /// In a study: the ply at which the board has left the record, if it has.
  std::optional<int> departure() const;
  void return_to_record();

  /// Lets the agent on turn move, if there is one. False while it is still thinking.
  bool step();
  std::optional<Analysis> hint(Seat viewer);
  std::optional<Analysis> hint_at(int ply, Seat viewer);
  /// Of the game as it stood when the review began.
  std::optional<Review> review();
  /// The whole game's, once it has been made; otherwise empty.
  const Review& kept_review() const { return review_; }
  void keep_review(Review review) { review_ = std::move(review); }

  /// Refuses while it would give secrets away.
  GameRecord record() const;
  /// The same with every secret, for keeping.
  GameRecord whole_record() const;

 private:
  bool is_replay() const { return options_.sitters.front().id.empty(); }
  void push(Move move);
  void rewind(std::size_t steps);
  void follow_record();
  void settle();
  bool resigned() const { return ending_ == "resignation" || ending_ == "agreement"; }
  Playthrough played_to(int ply) const;
  void give_up(Seat seat, Concession how, std::string why);
  Move choose(const Playthrough& played, const std::atomic<bool>& stop);
  std::unique_ptr<Agent> new_analyst() const;

  TableOptions options_;
  std::unique_ptr<Painter> painter_;
  Story story_;
  Playthrough played_;
  std::vector<Move> recorded_;  ///< The moves and outcomes of the options' record.
  ChanceSampler luck_;
  std::vector<State> states_;           ///< The start, then one after each move and outcome.
  std::vector<std::size_t> decisions_;  ///< The steps at which a seat acted.
  std::optional<Result> result_;
  std::string ending_;
  int version_ = 0;
  Review review_;
  int hinted_ply_ = 0;
  int reviewed_version_ = 0;
  /// Between moves, only those that are slow to start: a search's memory is given back.
  std::array<std::unique_ptr<Agent>, kMaxSeats> agents_;
  // These use the members above, so they end first.
  std::optional<Thought<Move>> moving_;
  std::optional<Thought<Analysis>> hinting_;
  std::optional<Thought<Review>> reviewing_;
};

}  // namespace tablier::web
