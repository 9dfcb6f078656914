#pragma once

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "agents/agent.hpp"
#include "arena/parallel/worker_pool.hpp"
#include "engine/support/spec.hpp"

namespace tablier {

struct FindingsOptions {
  static constexpr Range<double> kLines{1, 4096};
  static constexpr Range<double> kTrials{2, 1'000'000};

  std::string agent = "best";
  int lines = 3;
  double seconds = 1;            ///< For an agent with no limit of its own.
  std::optional<int> rollout{};  ///< The number of trials.
  std::string rollout_agent = "best:depth=1";
  std::uint64_t seed = 1;
  const std::atomic<bool>* stop = nullptr;
};

/// The 95% margins of a candidate that was rolled out. Without equities, `equity` is `value`.
struct RolloutMargins {
  double value = 0;
  double equity = 0;
  double loss = 0;  ///< Of how far it is behind the first.
};

/// An opinion of one state.
struct Opinion {
  State state;
  Analysis analysis{};
  int trials = 0;
  std::vector<RolloutMargins> margins{};  ///< For each candidate, after a rollout.
};

/// All that `tablier analyse` finds.
struct Findings {
  GamePtr game;
  std::string agent{};
  /// Where dice were about to be thrown: the mover's standing, as one candidate with no move.
  std::optional<Opinion> before_throw{};
  std::string drawn{};  ///< Where chance was to act: the outcomes that were drawn for it.
  Opinion moves;
  double seconds = 0;
};

/// Refuses a finished game, and a view in which the mover's cards are not known.
Findings analyse_position(const GamePtr& game, Playthrough playthrough,
                          const FindingsOptions& options, const WorkerPool& workers);

/// The candidates as text, a row each, and any verdict on the cube.
std::string opinion_table(const Game& game, const Opinion& opinion);

std::string findings_json(const Findings& findings);
std::string findings_text(const Findings& findings);

/// The figure by which candidates are ranked: an equity, or else the value.
inline float merit_of(const Candidate& candidate) {
  return candidate.prospects ? candidate.prospects->equity : candidate.value;
}

/// Refuses, as an opponent would, a resignation by the seat that acts which gives less than playing
/// on would.
void require_fair(const GamePtr& game, const State& state, Move resignation);

/// Refuses a draw that the seat on turn offers in a game that has none. Against an agent it also
/// refuses one that comes too early, or where the agent stands better.
void require_drawish(const GamePtr& game, const Playthrough& played, bool against_agent);

}  // namespace tablier
