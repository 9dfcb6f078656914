#pragma once

#include <atomic>
#include <cstdint>
#include <deque>

#include "agents/agent.hpp"
#include "app/label/npz.hpp"
#include "app/label/rows.hpp"
#include "arena/parallel/worker_pool.hpp"
#include "arena/play/openings.hpp"

namespace tablier {

/// Games of one player against itself, of which every decision after the opening is kept.
struct Labelling {
  GamePtr game;
  std::shared_ptr<const GameLayout> layout;  ///< Null if the game has none.
  Player player;
  int games = 0;
  std::uint64_t seed = 1;
  Limits limits{};
  Openings openings{};
};

using LabelRows = std::deque<LabelRow>;

/// The rows, game after game, on the leader alone. A game follows from its number and the seed.
/// Once `stop` is set, they are those of the first few games, each of them whole.
LabelRows label(const Labelling& job, const WorkerPool& workers, const std::atomic<bool>& stop);

/// The arrays of docs/labels.md. They refer to `job` and `rows`.
std::vector<NpyArray> label_arrays(const Labelling& job, const LabelRows& rows);

}  // namespace tablier
