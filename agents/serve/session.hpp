#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "agents/agent.hpp"
#include "agents/serve/serve.hpp"

namespace tablier {

/// A search that a host asks for.
struct SearchOrder {
  Limits limits{};
  std::optional<Clock> clock{};
  bool endless = false;   ///< Its answer waits for `stop`.
  bool analyses = false;  ///< Whether the host wants a value and a line too.
  bool ponders = false;   ///< It thinks on the opponent's time, and its limits wait for `hit`.
};

/// What it gave: an analysis with a first candidate, or else a failure.
struct SearchAnswer {
  Analysis analysis{};
  double seconds = 0;
  std::string failure{};
  std::optional<Move> expected_reply{};
};

using SearchListener = std::function<void(const SearchAnswer&)>;

/// An agent and its position, whatever the protocol. It searches on a thread of its own, so that
/// the host can be heard meanwhile. What changes it first lets the search end.
class EngineSession {
 public:
  explicit EngineSession(const EngineOffer& offer);
  EngineSession(const EngineSession&) = delete;
  EngineSession& operator=(const EngineSession&) = delete;
  ~EngineSession();

  const Game& game() const { return *game_; }
  const std::string& agent_spec() const { return spec_; }
  void say(std::string_view line);

  /// A refusal changes nothing.
  void load(const GamePtr& game, const std::string& agent);
  void set_agent(const std::string& agent) { load(game_, agent); }
  /// Without a seed, each game has its own.
  void new_game(std::optional<std::uint64_t> seed = {});

  /// Empty after a position that was refused, so that no search answers for an older one.
  std::optional<Playthrough>& position();

  /// Calls `answer` once, with a failure if no move can be given. Before that, `inform` hears of
  /// each depth that is finished.
  void search(const SearchOrder& order, SearchListener answer, SearchListener inform = {});
  void stop();
  /// The opponent has played the move that is being pondered on.
  void hit();
  /// Waits for the search, which is stopped if it is endless.
  void settle();

 private:
  std::string obstacle() const;
  SearchAnswer think(const Playthrough& position, const SearchOrder& order,
                     const SearchListener& inform);

  const EngineOffer& offer_;
  GamePtr game_;
  std::string spec_;
  std::unique_ptr<Agent> agent_;
  std::optional<Playthrough> position_;
  std::uint64_t games_ = 0;
  std::mutex saying_;
  std::atomic<bool> stop_ = false;
  bool endless_ = false;
  bool ponders_ = false;
  std::mutex pondering_;  ///< Guards `hit_`, and the lowering of `stop_` that it leads to.
  bool hit_ = false;
  std::thread searcher_;
};

/// The engine's side of one protocol.
class EngineFront {
 public:
  virtual ~EngineFront() = default;
  /// Takes any line but an empty one, `stop` and `quit`. Refuses a bad one.
  virtual void obey(std::string_view line) = 0;
  virtual void complain(std::string_view message) = 0;
};

std::unique_ptr<EngineFront> ugi_front(EngineSession& session);
std::unique_ptr<EngineFront> hub_front(EngineSession& session);

/// The value of a limit called `name`, held within `range`. Refuses what is no number.
double limit_within(std::string_view name, std::string_view text, Range<double> range);

}  // namespace tablier
