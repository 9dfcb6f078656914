#include "agents/kinds/alphabeta.hpp"

#include "agents/kind.hpp"
#include "agents/kinds/dames_board.hpp"
#include "agents/kinds/search_keys.hpp"
#include "search/alphabeta/search_worker_on.hpp"

namespace tablier {
namespace {

void load_alphabeta(const GamePtr& game, Spec& spec, Player& player) {
  const Limits limits = read_limits(spec, {.nodes = "nodes", .most_depth = alphabeta::kMaxDepth});
  const AlphaBetaOptions options{.threads = spec.integer("threads", 1, {1, 256}),
                                 .megabytes = read_megabytes(spec),
                                 .selective = spec.flag("selective", true),
                                 .selectivity = read_selectivity(spec)};
  player.make = [=, evaluator = read_evaluator(game, spec, player)] {
    return searching_agent(game, make_fitted_alphabeta(*game, evaluator->clone(), options), limits,
                           {.depth = 8});
  };
}

}  // namespace

alphabeta::Selectivity read_selectivity(Spec& spec, alphabeta::Selectivity scales) {
  const auto read = [&](std::string_view key, int& figure) {
    figure = spec.integer(key, figure, {0, 1000});
  };
  read("futility", scales.futility);
  read("probcut", scales.probcut);
  read("singular", scales.singular);
  read("reduction", scales.reduction);
  read("lateness", scales.lateness);
  read("history", scales.history);
  read("offer", scales.offer);
  read("threat", scales.threat);
  read("shortfall", scales.shortfall);
  return scales;
}

std::unique_ptr<Searcher> make_fitted_alphabeta(const Game& game,
                                                std::unique_ptr<Evaluator> evaluator,
                                                AlphaBetaOptions options) {
  if (dynamic_cast<const GameOf<dames::Rules>*>(&game) != nullptr) {
    options.prober = alphabeta::SearchWorkerOn<DamesBoard>::make;
  }
  return make_alphabeta(game, std::move(evaluator), options);
}

AgentKind alphabeta_kind() {
  return {.name = "alphabeta",
          .summary = "alpha-beta search, for two seats without chance",
          .keys = "depth=8, nodes=N, time=SECONDS, net=FILE, threads=1, selective=true, memory=256",
          .suits = suits_alphabeta,
          .load = load_alphabeta};
}

}  // namespace tablier
