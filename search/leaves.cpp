#include "search/leaves.hpp"

#include <algorithm>
#include <cmath>

namespace tablier {
namespace {

/// Each seat picks its best, until dice are to be thrown or `plies` have been played.
Values values_before_throw(const Game& game, Evaluator& evaluator, const State& state, int plies) {
  const Actor actor = state.actor();
  if (actor < 0 || plies == 0) return values_or_payoff(game, evaluator, state);
  MoveList moves;
  game.moves(state, moves);
  Values best{};
  for (int i = 0; i < moves.size(); ++i) {
    const Values values =
        values_before_throw(game, evaluator, game.after(state, moves[i]), plies - 1);
    if (i == 0 || values[actor] > best[actor]) best = values;
  }
  return best;
}

Move sample_policy(const Game& game, Evaluator& evaluator, const State& state, Rng& rng) {
  MoveList moves;
  game.moves(state, moves);
  if (moves.size() == 1) return moves[0];
  std::array<float, MoveList::kCapacity> buffer;
  const std::span<float> policy(buffer.data(), moves.size());
  evaluator.values_and_policy(state, moves, policy);
  softmax(policy);
  return moves[sample_index(policy, rng)];
}

}  // namespace

Values values_after_move(const Game& game, Evaluator& evaluator, const State& state) {
  if (state.over()) return game.payoff(state);
  if (can_be_judged(game, state)) return evaluator.values(state);
  if (game.shots() != nullptr)
    return values_or_payoff(game, evaluator, game.after(state, kNoNoise));
  constexpr int kMostDecisionsBetweenThrows = 3;
  return values_before_throw(game, evaluator, state, kMostDecisionsBetweenThrows);
}

void values_after_moves(const Game& game, Evaluator& evaluator, const State& state,
                        std::span<const Move> moves, History* history, std::span<Values> out) {
  std::array<State, 16> waiting;
  std::size_t size = 0;
  const auto judge_up_to = [&](std::size_t end) {
    evaluator.values_of(std::span(waiting).first(size), out.subspan(end - size, size));
    size = 0;
  };
  for (std::size_t i = 0; i < moves.size(); ++i) {
    State& next = waiting[size];
    game.play(state, moves[i], next);
    if (history != nullptr) {
      history->push(next);
      history->pop();
    }
    if (next.over() || !can_be_judged(game, next)) {
      out[i] = values_after_move(game, evaluator, next);
      judge_up_to(i);
    } else if (++size == waiting.size()) {
      judge_up_to(i + 1);
    }
  }
  judge_up_to(moves.size());
}

void keep_shortlist(Evaluator& evaluator, const State& state, MoveList& moves, int most) {
  keep_shortlist(evaluator, state, moves, most, 0);
}

void keep_shortlist(Evaluator& evaluator, const State& state, MoveList& moves, int most,
                    float gap) {
  // The policy itself costs about as much as a value or two.
  if (most == 0 || moves.size() <= (gap > 0 ? 2 : most + 1)) return;
  std::array<float, MoveList::kCapacity> logits;
  evaluator.policy(state, moves, std::span(logits).first(moves.size()));
  std::array<int, MoveList::kCapacity> places;
  const float best = std::ranges::max(std::span(logits).first(moves.size()));
  int near = 0;
  for (int place = 0; place < moves.size(); ++place) {
    places[near] = place;
    near += gap > 0 && logits[place] < best - gap ? 0 : 1;
  }
  const std::span order = std::span(places).first(near);
  most = std::min(most, near);
  std::ranges::partial_sort(order, order.begin() + most, {},
                            [&](int place) { return std::pair(-logits[place], place); });
  std::ranges::sort(order.first(most));
  for (int i = 0; i < most; ++i) moves[i] = moves[order[i]];
  moves.truncate(most);
}

Values values_for(const Game& game, Evaluator& evaluator, State state, Seat seat, Rng& rng) {
  // A seat that has no cards left may wait long for its turn, and has nothing to miss.
  constexpr int kLongestWait = 16;
  const int steps = evaluator.sees_every_hand() ? 0 : kLongestWait;
  for (int step = 0; step < steps && !state.over() && game.mover(state) != seat; ++step) {
    const Move move = state.actor() == kChance ? game.chance()->sample(state, rng)
                                               : sample_policy(game, evaluator, state, rng);
    game.play(state, move, state);
  }
  return values_or_payoff(game, evaluator, state);
}

void softmax(std::span<float> logits) {
  constexpr float kLowestLogit = -30;
  float top = logits[0];
  for (const float logit : logits) top = std::max(top, logit);
  float sum = 0;
  for (float& logit : logits) {
    logit = std::exp(std::max(logit - top, kLowestLogit));
    sum += logit;
  }
  if (!std::isfinite(sum)) {
    std::ranges::fill(logits, 1.0F);
    sum = static_cast<float>(logits.size());
  }
  const float scale = 1 / sum;
  for (float& logit : logits) logit *= scale;
}

int sample_index(std::span<const float> policy, Rng& rng) {
  double rest = rng.uniform();
  int index = 0;
  while (index + 1 < std::ssize(policy) && (rest -= policy[index]) > 0) ++index;
  return index;
}

void copy_recent(const History& history, const State& state, History& out) {
  out.rewind(0);
  for (const std::uint64_t key : history.recent(state.reversible)) out.push_key(key);
}

}  // namespace tablier
