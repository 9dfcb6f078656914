#include "agents/tables/judge.hpp"

#include <algorithm>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// What value iteration can't tell apart.
constexpr double kSameWorth = 1e-7;

double cost_of(const exact::RatedMove& move, const exact::RatedMove& best) {
  const double cost = best.verdict.worth - move.verdict.worth;
  return cost > kSameWorth ? cost : 0;
}

std::optional<State> telling_position(const exact::Solution& solution, Rng& rng) {
  const Game& game = solution.game();
  // Endgames start anywhere, and are cut short of the draw rules that their tables ignore.
  const int most_plies = solution.info().whole_game ? 200 : 8;
  std::optional<State> picked;
  int seen = 0;
  for (State state = solution.opening(rng); !state.over() && state.plies < most_plies;) {
    if (state.actor() == kChance) {
      game.play(state, game.chance()->sample(state, rng), state);
      continue;
    }
    const std::vector<exact::RatedMove> moves = solution.rate_moves(state);
    if (moves.empty()) break;
    if (cost_of(moves.back(), moves.front()) > 0 && rng.below(++seen) == 0) picked = state;
    const auto choices =
        rng.below(2) == 0 ? std::ssize(moves) : std::ranges::count_if(moves, [&](const auto& move) {
          return cost_of(move, moves.front()) == 0;
        });
    game.play(state, moves[rng.below(static_cast<int>(choices))].move, state);
  }
  return picked;
}

}  // namespace

std::optional<Judgement> judge_decision(const exact::Solution& solution, Agent& agent,
                                        std::uint64_t seed) {
  constexpr int kMostGames = 1000;
  Rng rng(seed);
  std::optional<State> state;
  for (int game = 0; game < kMostGames && !state; ++game) state = telling_position(solution, rng);
  if (!state) return std::nullopt;
  const Playthrough playthrough(solution.game(), *state);
  agent.reset(rng.next());
  const Move chosen = agent.choose(Turn(playthrough));
  const std::vector<exact::RatedMove> moves = solution.rate_moves(*state);
  const auto found = std::ranges::find(moves, chosen, &exact::RatedMove::move);
  if (found == moves.end()) fail("the agent has played an illegal move");
  Judgement judgement{.cost = cost_of(*found, moves.front())};
  for (const exact::RatedMove& move : moves) {
    const double cost = cost_of(move, moves.front());
    judgement.random_cost += cost / moves.size();
    judgement.random_share += cost == 0 ? 1.0 / moves.size() : 0;
  }
  return judgement;
}

}  // namespace tablier
