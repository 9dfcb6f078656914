#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "agents/kind.hpp"
#include "agents/outside/link.hpp"
#include "agents/outside/options.hpp"
#include "engine/support/error.hpp"

// What the kinds of outside engine share. A new one is a `Protocol` and an `AgentKind`.

namespace tablier {

/// An engine that can't be run, or doesn't get through its handshake.
class StartError : public InputError {
 public:
  using InputError::InputError;
};

/// How an outside engine is run.
struct EngineSetup {
  GamePtr game;
  Launch launch{};
  std::vector<std::pair<std::string, std::string>> options{};
  Limits limits{};
  double margin = 1;
  /// For a handshake, and for a move that is not limited by time.
  std::optional<double> timeout{};
};

/// Reads `cmd=`, `arg=`, `dir=`, `option.NAME=`, `margin=` and `timeout=`. Without a
/// `usual_program`, `cmd=` is required.
EngineSetup read_engine_setup(const GamePtr& game, Spec& spec,
                              const std::string& usual_program = "");

/// What an engine is asked for one move: at least one limit, or a clock.
struct Request {
  Limits limits;
  std::optional<Clock> clock;  ///< Never beside a time for the move.
  Wait wait;
  bool wants_opinion = false;
};

/// One running engine, and how to talk to it. Its faults are thrown as `Forfeit`.
class Protocol {
 public:
  explicit Protocol(const EngineSetup& setup) : setup_(setup), link_(setup.launch) {}
  virtual ~Protocol() = default;

  /// The handshake and the options. Returns the names of the options that the engine declares.
  virtual std::vector<std::string> greet(const Wait& wait) = 0;
  /// False if the protocol gives an engine no way to.
  virtual bool declares_options() const { return true; }
  virtual void new_game(std::uint64_t seed, const Wait& wait) = 0;
  /// A legal move. Refuses a limit that the engine doesn't have.
  virtual Move think(const Turn& turn, const Request& request) = 0;
  /// How often since it started it has said that it moves at random for want of a result.
  virtual int random_fallbacks() const { return 0; }

  /// What it said of its last search, if it said anything: one candidate, whose line may be cut
  /// short.
  std::optional<Analysis> take_opinion() { return std::exchange(opinion_, std::nullopt); }

  /// What `greet` has heard of the values that the options take.
  const std::vector<DeclaredOption>& declared_options() const { return declared_options_; }

 protected:
  const Game& game() const { return *setup_.game; }

  /// Runs `parse`, whose refusal is the engine's fault.
  Move checked(const std::function<Move()>& parse);

  /// The handshake of UGI or of UCI, whichever `protocol` names in lower case.
  std::vector<std::string> greet_as(const std::string& protocol, const Wait& wait);
  void set_option(std::string_view name, std::string_view value);

  /// The fields of an `info` line; any may be missing, or make no sense.
  struct Info {
    std::optional<double> value;
    std::string_view depth;
    std::string_view nodes;
    std::string_view line;
  };
  /// Keeps it as the opinion if it has a value. `parse` refuses a move that is not legal.
  void note(const State& view, const Info& info,
            const std::function<Move(const State&, std::string_view)>& parse);

  EngineSetup setup_;
  Link link_;
  std::optional<Analysis> opinion_;
  std::vector<DeclaredOption> declared_options_;
};

using ProtocolMaker = std::function<std::unique_ptr<Protocol>(const EngineSetup&)>;

template <class Dialect>
std::unique_ptr<Protocol> start_as(const EngineSetup& setup) {
  return std::make_unique<Dialect>(setup);
}

/// Makes `player` an outside engine. It is started once here, so that one that can't start is a
/// `StartError` before any game. All of its keys must have been read from `spec`.
void set_outside_player(Player& player, const Spec& spec, const EngineSetup& setup,
                        const ProtocolMaker& maker);

/// Whole milliseconds, and at least 1.
std::int64_t milliseconds(double seconds);

}  // namespace tablier
