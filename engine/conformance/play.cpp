// The checks of play itself: moves, chance, pieces, results and keys.

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/conformance/checks.hpp"

namespace tablier::conformance {
namespace {

/// Draws from `sample`, and objects to a chi-squared that luck gives less than once in a million.
template <class Sample>
void require_frequencies(const std::vector<Outcome>& expected, int draws, const Sample& sample) {
  std::vector<int> seen(expected.size());
  for (int i = 0; i < draws; ++i) {
    const Move drawn = sample();
    std::size_t found = 0;
    while (found < expected.size() && expected[found].move != drawn) ++found;
    require(found < expected.size(), "what is drawn at random must be on the list");
    ++seen[found];
  }
  double chi_squared = 0;
  for (std::size_t i = 0; i < expected.size(); ++i) {
    const double due = expected[i].probability * draws;
    chi_squared += (seen[i] - due) * (seen[i] - due) / due;
  }
  // Laurent and Massart's bound on the tail, at exp(-14).
  const auto freedom = static_cast<double>(expected.size() - 1);
  require(chi_squared <= freedom + (2 * std::sqrt(14 * freedom)) + 28,
          "what is drawn at random must come as often as it is due");
}

}  // namespace

void check_moves(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  require(game.mover(state) == state.actor(), "the mover must be the seat that acts");
  if (const Shots* shots = game.shots()) {
    require(shots->space().contains(Shot::from_move(game.random_move(state, rng))) &&
                shots->space().contains(Shot::from_move(shots->propose(state, rng))),
            "a random or a proposed shot must be legal");
    return;
  }
  const std::vector<Move> moves = sorted_moves(game, state);
  require(!moves.empty(), "a seat that acts must have a move, if only a pass");
  require(std::adjacent_find(moves.begin(), moves.end()) == moves.end(),
          "no move may be listed twice");
  require(std::binary_search(moves.begin(), moves.end(), game.random_move(state, rng)),
          "a random move must be on the list");
  std::set<std::string> reached;
  for (const Move move : some_steps(game, state, 24, rng)) {
    if (!reached.insert(game.position_text(game.after(state, move))).second) {
      fail("{} reaches the same position as another move", game.move_text(state, move));
    }
    require(game.gain(state, move) >= 0, "no move may have a negative gain");
  }
}

void check_random_moves(const Visit& visit) {
  constexpr int kDrawsEach = 30;
  constexpr int kMostMoves = 64;
  const std::vector<Move> moves = sorted_moves(visit.game, visit.state);
  const int size = static_cast<int>(moves.size());
  if (size == 0 || size > kMostMoves) return;
  std::vector<Outcome> uniform(size);
  for (int i = 0; i < size; ++i) uniform[i] = {moves[i], 1.0 / size};
  require_frequencies(uniform, kDrawsEach * size,
                      [&] { return visit.game.random_move(visit.state, visit.rng); });
}

void check_move_counts(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  // Perft can't see through a deal or a shot, and through dice a long list takes too long.
  if (game.info().kind > Kind::Dice) return;
  const std::vector<Move> moves = sorted_moves(game, state);
  if (game.chance() != nullptr && moves.size() > 8) return;
  std::uint64_t leaves = 0;
  for (const Move move : moves) leaves += game.perft(game.after(state, move), 1);
  require(game.perft(state, 2) == leaves, "count_moves must give the size of the move list");
}

void check_playout(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  History history;
  for (const State& before : earlier) history.push_key(before.key);
  history.push_key(state.key);

  Rng same = rng;
  State fast = state;
  game.playout(fast, history, rng);
  require(history.size() == earlier.size() + 1, "a playout must leave the history as it was");

  State slow = state;
  while (!slow.over()) {
    game.play(slow, random_step(game, slow, same), slow);
    history.push(slow);
  }
  require(fast.over() && fast.plies == slow.plies && same_position(game, fast, slow),
          "a playout must end where the same random moves end, played one by one");
}

void check_chance(const Visit& visit) {
  constexpr int kDraws = 4000;
  const Game& game = visit.game;
  const Seat mover = game.mover(visit.state);
  require(mover >= 0 && mover < game.seats(), "chance must act for a seat at the table");
  OutcomeList outcomes;
  game.chance()->outcomes(visit.state, outcomes);
  require(!outcomes.empty() || game.info().kind != Kind::Dice, "dice must list their outcomes");
  if (outcomes.empty()) return;
  double sum = 0;
  std::set<std::uint64_t> distinct;
  for (const Outcome& outcome : outcomes) {
    require(outcome.probability > 0, "a listed outcome must be possible");
    require(distinct.insert(outcome.move.bits).second, "no outcome may be listed twice");
    sum += outcome.probability;
  }
  require(std::abs(sum - 1) < 1e-9, "the probabilities must sum to 1");
  require_frequencies({outcomes.begin(), outcomes.end()}, kDraws,
                      [&] { return game.chance()->sample(visit.state, visit.rng); });
}

void check_census(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  const Census now = game.census(state);
  const Census before = game.census(earlier.empty() ? state : earlier.back());
  require(!now.empty() && now.size() == before.size(), "the census must keep its sorts");
  for (int sort = 0; sort < now.size(); ++sort) {
    const bool left = game.info().pieces_leave && now[sort] >= 0 && now[sort] < before[sort];
    if (now[sort] != before[sort] && !left) {
      fail("sort {} of the census went from {} to {}", sort, before[sort], now[sort]);
    }
  }
}

void check_result(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  const Result result = game.result(state);
  const Values payoff = game.payoff(state);
  int first = game.seats();
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    first = std::min<int>(first, result.place[seat]);
    require(payoff[seat] >= 0 && payoff[seat] <= 1, "a payoff must lie between 0 and 1");
    for (Seat other = 0; other < game.seats(); ++other) {
      require(game.info().opposed(seat, other) || result.place[seat] == result.place[other],
              "partners must share a place");
      require(result.place[seat] >= result.place[other] || payoff[seat] > payoff[other],
              "a better place must pay more");
    }
  }
  require(first == 0, "some seat must come first");
  for (const auto& encoder : game.encoders()) {
    std::vector<float> extras(encoder->shape().extras);
    for (Seat seat = 0; seat < game.seats(); ++seat) {
      encoder->extras(state, result, seat, extras);
      for (const float extra : extras) {
        require(extra >= 0 && extra <= 1, "an extra target must lie between 0 and 1");
      }
    }
  }
}

void check_keys(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  if (game.info().kind != Kind::Deterministic) return;
  std::set<std::uint64_t> keys{state.key};
  for (const Move move : some_steps(game, state, 24, rng)) {
    require(keys.insert(game.after(state, move).key).second,
            "different positions must have different keys");
  }
  // A game that has no rule on repetitions never counts reversible plies.
  bool counts = state.reversible > 0;
  for (std::size_t i = 0; i < earlier.size() && !counts; ++i) counts = earlier[i].reversible > 0;
  for (std::size_t i = 0; i < earlier.size(); ++i) {
    if (earlier[i].key != state.key) continue;
    require(earlier[i].actor() == state.actor() &&
                sorted_moves(game, earlier[i]) == sorted_moves(game, state),
            "positions with one key must have the same moves");
    require(!counts || earlier.size() - i <= state.reversible,
            "a position may recur only within its reversible plies");
  }
}

}  // namespace tablier::conformance
