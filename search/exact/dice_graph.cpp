#include "search/exact/dice_graph.hpp"

#include <algorithm>

#include "engine/support/code_numbers.hpp"
#include "engine/support/progress.hpp"

namespace tablier::exact {
namespace {

using Code = DiceIndex::Code;

/// A move whose end has no number yet.
struct Pending {
  std::optional<Code> code;
  bool ends_turn;
  bool last;
};

void list_moves(const Game& game, const DiceIndex& index, const State& state,
                const OutcomeList& outcomes, std::vector<Pending>& out) {
  const Seat seat = game.mover(state);
  const bool race = index.aim() == DiceIndex::Aim::FewestTurns;
  MoveList moves;
  State thrown;
  State next;
  for (const Outcome& outcome : outcomes) {
    game.play(state, outcome.move, thrown);
    game.moves(thrown, moves);
    for (const Move move : moves) {
      game.play(thrown, move, next);
      if (next.ending == Ending::Rules) {
        out.push_back({std::nullopt, game.result(next).place[seat] == 0, false});
        continue;
      }
      const Seat mover = game.mover(next);
      out.push_back({index.code(next, race ? seat : mover), mover != seat, false});
    }
    out.back().last = true;
  }
}

}  // namespace

DiceGraph explore(const Game& game, const DiceIndex& index) {
  constexpr std::size_t kRun = 256;
  constexpr std::size_t kAhead = 16;
  DiceGraph graph{.odds = {}, .codes = {0}, .runs = {}};
  CodeNumbers numbers(graph.codes);
  for (const Code root : index.roots()) numbers.number(root);
  const Code rival = graph.codes[1];
  OutcomeList outcomes;
  game.chance()->outcomes(index.state(rival, rival), outcomes);
  for (const Outcome& outcome : outcomes) graph.odds.push_back(outcome.probability);

  Progress progress("exploring", "positions", 0);
  std::vector<Pending> pending;
  for (std::uint32_t first = 1; first < graph.codes.size(); first = graph.runs.back().end) {
    const auto end = static_cast<std::uint32_t>(std::min(first + kRun, graph.codes.size()));
    pending.clear();
    for (std::uint32_t number = first; number < end; ++number) {
      list_moves(game, index, index.state(graph.codes[number], rival), outcomes, pending);
    }
    std::vector<DiceGraph::Edge> edges(pending.size());
    for (std::size_t i = 0; i < pending.size(); ++i) {
      if (i + kAhead < pending.size()) numbers.prefetch(pending[i + kAhead].code.value_or(0));
      const auto& [code, ends_turn, last] = pending[i];
      edges[i] = {.to = code ? numbers.number(*code) : 0, .ends_turn = ends_turn, .last = last};
    }
    graph.runs.push_back({.first = first, .end = end, .edges = std::move(edges)});
    progress.update(end);
  }
  return graph;
}

}  // namespace tablier::exact
