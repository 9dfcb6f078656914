#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "agents/agent.hpp"
#include "engine/record.hpp"
#include "engine/story/story.hpp"
#include "engine/support/bits.hpp"

namespace tablier {

/// The kind of a seat that a person fills, as in `human:name=Ada`.
inline constexpr std::string_view kHumanKind = "human";

/// Whether a seat's spec is that of a person.
bool is_human(std::string_view spec);

/// Who fills a seat, or gives hints, unless another agent is named.
inline constexpr const char* kStrongestAgent = "best";

/// What a game between people and agents starts from.
struct TableSetup {
  GamePtr game{};
  std::vector<std::string> seats{};  ///< A spec for each.
  GameRecord record{};               ///< The game so far.
  std::uint64_t seed = 0;
  Limits limits{};        ///< For agents that have none of their own.
  std::string adviser{};  ///< The agent that gives hints; empty for the strongest.
  const std::atomic<bool>* stop = nullptr;
};

/// A game between people and agents, which can be taken back. Chance plays by itself, and the same
/// again after `undo`.
class TableGame {
 public:
  explicit TableGame(TableSetup setup);

  const Game& game() const { return *setup_.game; }
  const Story& story() const { return story_; }
  const Playthrough& playthrough() const { return playthrough_; }
  const State& state() const { return playthrough_.state(); }
  /// The state in which the move or outcome of that index was played.
  const State& before(std::size_t index) const { return states_[index]; }

  const std::string& name(Seat seat) const { return players_[seat].name; }
  bool is_person(Seat seat) const { return agents_[seat] == nullptr; }
  /// The seats of people.
  std::vector<Seat> people() const;

  bool over() const { return state().over() || verdict_; }
  bool stopped() const { return setup_.stop != nullptr && setup_.stop->load(); }
  GameRecord record() const;

  void play(Move move);
  /// Lets the agent on turn move. One that can't loses the game, unless it was told to stop.
  void play_agent();
  /// Ends the game against a seat.
  void give_up(Seat seat, Concession how, std::string ending);
  /// Plays one of `Game::resignations`, unless an agent declines it.
  void offer(Move resignation);
  /// Ends the game as a draw, unless an agent declines.
  void agree_draw();
  /// Takes back a game's being given up, or else all since a person last moved. False if neither.
  bool undo();

  /// What the adviser makes of the view of the seat on turn.
  Analysis advice(int lines);

 private:
  void seat_players();
  void rewind(std::size_t size);
  Turn turn() const;

  TableSetup setup_;
  Story story_;
  std::vector<Player> players_;
  std::vector<std::unique_ptr<Agent>> agents_;  ///< Null for a person.
  Bits fresh_ = 0;  ///< The seats whose agents must be reset before they move.
  std::unique_ptr<Agent> adviser_;
  Playthrough playthrough_;
  std::vector<State> states_;
  ChanceSampler luck_;
  std::optional<Result> verdict_;  ///< Of a game that ended before its rules ended it.
  std::string ending_;
};

}  // namespace tablier
