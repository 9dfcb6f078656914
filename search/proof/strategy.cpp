#include "search/proof/strategy.hpp"

#include <algorithm>

namespace tablier {
namespace {

/// Each move after the `least_key` that it leads to, in rising order.
std::vector<std::pair<std::uint64_t, Move>> moves_by_key(const Game& game, const State& state) {
  MoveList moves;
  game.moves(state, moves);
  std::vector<std::pair<std::uint64_t, Move>> keyed;
  keyed.reserve(moves.size());
  for (const Move move : moves) keyed.emplace_back(least_key(game, game.after(state, move)), move);
  std::ranges::sort(keyed);
  return keyed;
}

}  // namespace

std::uint64_t least_key(const Game& game, const State& state) {
  std::uint64_t least = state.key;
  for (int symmetry = 1; symmetry < game.info().symmetries; ++symmetry) {
    least = std::min(least, game.transform(state, symmetry).key);
  }
  return least;
}

Strategy Strategy::of(std::vector<std::pair<std::uint64_t, std::uint16_t>> entries) {
  std::ranges::sort(entries);
  Strategy strategy;
  for (const auto& [key, choice] : entries) {
    if (!strategy.keys.empty() && strategy.keys.back() == key) continue;
    strategy.keys.push_back(key);
    strategy.choices.push_back(choice);
  }
  return strategy;
}

std::uint16_t Strategy::choice_of(const Game& game, const State& state, Move move) {
  const std::uint64_t key = least_key(game, game.after(state, move));
  return std::ranges::count_if(moves_by_key(game, state),
                               [&](const auto& other) { return other.first < key; });
}

std::optional<std::size_t> Strategy::place(std::uint64_t key) const {
  const auto found = std::ranges::lower_bound(keys, key);
  if (found == keys.end() || *found != key) return std::nullopt;
  return found - keys.begin();
}

std::optional<Move> Strategy::move_at(const Game& game, const State& state) const {
  const std::optional<std::size_t> found = place(least_key(game, state));
  if (!found) return std::nullopt;
  const auto keyed = moves_by_key(game, state);
  return choices[*found] < keyed.size() ? std::optional(keyed[choices[*found]].second)
                                        : std::nullopt;
}

}  // namespace tablier
