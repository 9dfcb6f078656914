#include "agents/bench/positions.hpp"

#include "engine/plausible.hpp"
#include "engine/support/error.hpp"

namespace tablier {

std::vector<Playthrough> bench_positions(const Game& game, int wanted, std::uint64_t seed) {
  std::vector<Playthrough> positions;
  Rng rng(seed);
  ChanceSampler luck(seed);
  MoveList moves;
  Playthrough playthrough(game);
  for (int step = 0; std::ssize(positions) < wanted; ++step) {
    if (step > 1000 * wanted) refuse("{} ends before anyone has a choice", game.info().spec);
    luck.settle(playthrough);
    const State& state = playthrough.state();
    if (state.over() || state.plies > 40) {
      playthrough.rewind(0);
      continue;
    }
    game.moves(state, moves);
    if (moves.size() != 1 && rng.below(4) == 0) positions.push_back(playthrough);
    playthrough.play(plausible_move(game, state, rng));
  }
  return positions;
}

}  // namespace tablier
