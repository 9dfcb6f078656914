#include "agents/bench/signature.hpp"

#include "agents/bench/positions.hpp"
#include "agents/catalogue.hpp"

namespace tablier {

SearchSignature search_signature(const GamePtr& game) {
  std::vector<std::string> specs{"mcts:sims=50", "puct:sims=200", "gumbel:sims=200"};
  switch (game->info().kind) {
    case Kind::Deterministic: specs.emplace_back("alphabeta:depth=5"); break;
    case Kind::Dice: specs.emplace_back("expectimax:depth=2"); break;
    case Kind::Hidden: specs.emplace_back("ismcts:sims=50"); break;
    case Kind::Pucks: specs.emplace_back("shots:sims=200"); break;
  }
  const std::vector<Playthrough> positions = bench_positions(*game, 4, 1);
  SearchSignature signature;
  for (const Player& player : load_players(game, specs)) {
    const std::unique_ptr<Agent> agent = player.make();
    for (const Playthrough& position : positions) {
      agent->reset(1);
      const Analysis analysis = agent->analyse(Turn(position), 1);
      const Candidate& best = analysis.candidates.front();
      signature.nodes += analysis.nodes;
      signature.moves = derive_seed(signature.moves, best.move.bits, best.visits);
    }
  }
  return signature;
}

}  // namespace tablier
