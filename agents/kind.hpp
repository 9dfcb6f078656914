#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "agents/agent.hpp"
#include "engine/game.hpp"
#include "search/evaluator.hpp"
#include "search/searcher.hpp"

// What a kind of agent is made from. A new kind is a function that gives an `AgentKind`, and one
// line in `agents/list.inc`.

namespace tablier {

struct AgentKind {
  std::string_view name;
  std::string_view summary;
  std::string_view keys;  ///< For `tablier agents`, with their defaults.
  /// Null if it suits every game.
  bool (*suits)(const Game&) = nullptr;
  /// Reads its keys, and sets `player.make` and whatever else it knows better.
  void (*load)(const GamePtr&, Spec&, Player& player) = nullptr;
  bool starts_program = false;
  /// Raised whenever a spec of this kind comes to play differently, so that a store of results
  /// takes it for a new player.
  int revision = 1;

  bool plays(const Game& game) const { return suits == nullptr || suits(game); }
};

inline bool is_dames(const Game& game) { return game.info().entry.name == "dames"; }

/// Reads `time=`, and whichever of the other limits a searcher has.
struct LimitKeys {
  std::string_view nodes{};  ///< "sims" or "nodes"; either is taken for the other.
  int most_depth = 0;        ///< 0 if it has no `depth=`.
};
Limits read_limits(Spec& spec, const LimitKeys& keys);

/// The limits of one move: the agent's `own`, else the host's, else `fallback`; and never more
/// than a fair share of the clock.
Limits limits_for(const Turn& turn, const Limits& own, const Limits& fallback);

/// The evaluator that `net=` and `precision=` ask for, to be cloned for each agent. Without `net=`
/// it is the hand-written one. Sets the player's fingerprint.
std::shared_ptr<const Evaluator> read_evaluator(const GamePtr& game, Spec& spec, Player& player);

/// An agent that asks a searcher, except when there is only one move.
std::unique_ptr<Agent> searching_agent(GamePtr game, std::unique_ptr<Searcher> searcher,
                                       const Limits& own, const Limits& fallback);

}  // namespace tablier
