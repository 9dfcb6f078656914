#include "search/exact/solution.hpp"

#include <algorithm>

#include "search/exact/methods.hpp"

namespace tablier::exact {

bool better(const Verdict& one, const Verdict& other) {
  if (one.worth != other.worth) return one.worth > other.worth;
  const auto order = std::pair(one.stage, one.plies) <=> std::pair(other.stage, other.plies);
  return one.payoff > 0.5 ? order < 0 : order > 0;
}

Verdict Solution::finished(const State& state, Seat seat) const {
  const double payoff = game_.payoff(state)[seat];
  return {.payoff = payoff, .worth = payoff};
}

std::optional<Verdict> Solution::verdict(const State& state, Seat seat) const {
  if (state.over()) return finished(state, seat);
  if (game_.chance() == nullptr || state.actor() == kChance) return look_up(state, seat);
  const std::vector<RatedMove> moves = rate_moves(state);
  if (moves.empty()) return std::nullopt;
  return verdict(game_.after(state, moves.front().move), seat);
}

std::vector<RatedMove> Solution::rate_moves(const State& state, const History* history) const {
  MoveList moves;
  game_.moves(state, moves);
  std::optional<History> keys;
  if (history != nullptr) keys = *history;
  std::vector<RatedMove> rated;
  for (const Move move : moves) {
    State next = game_.after(state, move);
    if (keys) {
      keys->push(next);
      keys->pop();
    }
    const std::optional<Verdict> after = verdict(next, state.actor());
    if (!after) return {};
    rated.push_back({move, *after});
  }
  std::ranges::sort(rated, [](const RatedMove& one, const RatedMove& other) {
    if (better(other.verdict, one.verdict)) return false;
    return better(one.verdict, other.verdict) || one.move < other.move;
  });
  return rated;
}

Tablebase solve(const Game& game, const PositionIndex& index, const SolveOptions& options) {
  if (const auto* dice = dynamic_cast<const DiceIndex*>(&index)) return iterate_values(game, *dice);
  if (const auto* pairs = dynamic_cast<const PairIndex*>(&index))
    return sweep_pairs(*pairs, options);
  return retrograde(dynamic_cast<const EndgameIndex&>(index), options);
}

std::shared_ptr<const Solution> open_solution(const Game& game,
                                              std::shared_ptr<const PositionIndex> index,
                                              Tablebase table) {
  if (const auto dice = std::dynamic_pointer_cast<const DiceIndex>(index)) {
    return open_dice(game, dice, std::move(table));
  }
  if (const auto pairs = std::dynamic_pointer_cast<const PairIndex>(index)) {
    return open_pairs(game, pairs, std::move(table));
  }
  return open_endgames(game, std::dynamic_pointer_cast<const EndgameIndex>(std::move(index)),
                       std::move(table));
}

}  // namespace tablier::exact
