// Value iteration: each position takes the mean, over the throws, of its best move, until none
// changes. A value is the mover's chance of winning or, in a race, minus its expected turns.

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>

#include "engine/support/error.hpp"
#include "engine/support/progress.hpp"
#include "search/exact/dice_graph.hpp"
#include "search/exact/methods.hpp"

namespace tablier::exact {
namespace {

using Edge = DiceGraph::Edge;

class ValueIteration {
 public:
  ValueIteration(const DiceGraph& graph, bool race)
      : graph_(graph),
        values_(graph.codes.size(), race ? 0 : 0.5),
        offsets_{0, race ? -1.0 : 1.0},
        signs_{1, race ? 1.0 : -1.0} {
    values_[0] = 0;
  }

  const std::vector<double>& values() const { return values_; }

  /// What a move is worth to the seat that makes it.
  double worth(Edge edge) const {
    return offsets_[edge.ends_turn] + (signs_[edge.ends_turn] * values_[edge.to]);
  }

  /// Returns the number of sweeps.
  int settle() {
    // The changes shrink by a steady factor, so what is left of the error is of their order.
    constexpr double kSettled = 1e-9;
    constexpr int kMostSweeps = 10'000;
    Progress progress("solving", "sweeps", 0);
    for (int sweeps = 1; sweeps <= kMostSweeps; ++sweeps) {
      double change = 0;
      // What was found last is nearest the end of the game.
      for (const auto& run : std::views::reverse(graph_.runs))
        change = std::max(change, sweep(run));
      if (change < kSettled) return sweeps;
      progress.update(sweeps, fmt::format("largest change {:.1e}", change));
    }
    fail("the values have not settled after {} sweeps", kMostSweeps);
  }

 private:
  double sweep(const DiceGraph::Run& run) {
    // First a loop with no branch, whose reads from all over memory overlap.
    worths_.resize(std::max(worths_.size(), run.edges.size()));
    for (std::size_t i = 0; i < run.edges.size(); ++i) worths_[i] = worth(run.edges[i]);
    bests_.resize(std::max(bests_.size(), ((run.end - run.first) * graph_.odds.size()) + 1));
    constexpr std::array<double, 2> kForget{0, -1e9};
    double best = kForget[1];
    for (std::size_t i = 0, throws = 0; i < run.edges.size(); throws += run.edges[i++].last) {
      bests_[throws] = best = std::max(best, worths_[i]);
      best += kForget[run.edges[i].last];
    }
    double change = 0;
    const double* bests = bests_.data();
    for (std::uint32_t number = run.first; number < run.end; ++number) {
      double mean = 0;
      for (const double odds : graph_.odds) mean += odds * *bests++;
      change = std::max(change, std::abs(mean - std::exchange(values_[number], mean)));
    }
    return change;
  }

  const DiceGraph& graph_;
  std::vector<double> values_;
  // By whether the turn ends.
  std::array<double, 2> offsets_;
  std::array<double, 2> signs_;
  std::vector<double> worths_;
  std::vector<double> bests_;
};

/// The best move of each position for each throw, the finished game's being blank.
std::vector<Edge> best_moves(const DiceGraph& graph, const ValueIteration& iteration) {
  std::vector<Edge> best(graph.odds.size());
  bool new_throw = true;
  for (const DiceGraph::Run& run : graph.runs) {
    for (const Edge edge : run.edges) {
      if (new_throw) best.push_back(edge);
      if (iteration.worth(edge) > iteration.worth(best.back())) best.back() = edge;
      new_throw = edge.last != 0;
    }
  }
  return best;
}

/// Each position's chance of finishing a race within one more turn than `before` allows.
struct FinishingOdds {
  const std::vector<double>& odds;
  const std::vector<Edge>& moves;
  const std::vector<float>& before;
  std::vector<float> now = std::vector<float>(before.size(), -1);

  /// A turn's extra throws all make progress, so this ends.
  float of(std::uint32_t number) {
    if (number == 0) return now[0] = 1;
    if (now[number] >= 0) return now[number];
    double sum = 0;
    for (std::size_t i = 0; i < odds.size(); ++i) {
      const Edge edge = moves[(number * odds.size()) + i];
      sum += odds[i] * (edge.ends_turn != 0 ? before[edge.to] : of(edge.to));
    }
    return now[number] = static_cast<float>(sum);
  }
};

/// The last section of a race's table, for the positions in `order`.
std::vector<std::uint16_t> finishing_odds(const DiceGraph& graph, const ValueIteration& iteration,
                                          const std::vector<std::uint32_t>& order) {
  constexpr float kSure = std::numeric_limits<std::uint16_t>::max();
  const std::vector<Edge> moves = best_moves(graph, iteration);
  std::vector<float> within(graph.codes.size());
  within[0] = 1;
  std::vector<std::vector<std::uint16_t>> by_turns;
  while (*std::ranges::min_element(within) < 1 - (0.5F / kSure)) {
    FinishingOdds next{.odds = graph.odds, .moves = moves, .before = within};
    std::vector<std::uint16_t>& column = by_turns.emplace_back();
    column.reserve(order.size());
    for (const std::uint32_t number : order) column.push_back(std::lrint(kSure * next.of(number)));
    next.of(0);
    within = std::move(next.now);
  }
  std::vector<std::uint16_t> rows;
  rows.reserve(order.size() * by_turns.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    for (const std::vector<std::uint16_t>& column : by_turns) rows.push_back(column[i]);
  }
  return rows;
}

}  // namespace

Tablebase iterate_values(const Game& game, const DiceIndex& index) {
  const bool race = index.aim() == DiceIndex::Aim::FewestTurns;
  const std::optional<std::uint64_t> positions = index.count_positions();
  const DiceGraph graph = explore(game, index);
  ValueIteration iteration(graph, race);
  const int sweeps = iteration.settle();

  std::vector<std::uint32_t> order(graph.codes.size() - 1);
  std::iota(order.begin(), order.end(), 1);
  std::ranges::sort(order, {}, [&](std::uint32_t number) { return graph.codes[number]; });
  std::vector<DiceIndex::Code> codes(order.size());
  std::vector<double> values(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    codes[i] = graph.codes[order[i]];
    values[i] = iteration.values()[order[i]];
  }
  return Tablebase::of(
      {.positions = positions.value_or(order.size()),
       .longest = static_cast<std::uint64_t>(sweeps)},
      std::move(codes), std::move(values),
      race ? finishing_odds(graph, iteration, order) : std::vector<std::uint16_t>());
}

}  // namespace tablier::exact
