// `best`: the shipped network under the searcher that suits the game, with any tables in the cache.

#include <utility>

#include "agents/backgammon/agent.hpp"
#include "agents/best/contempt.hpp"
#include "agents/best/levels.hpp"
#include "agents/kind.hpp"
#include "agents/kinds/alphabeta.hpp"
#include "agents/network/source.hpp"
#include "agents/proofs/book_agent.hpp"
#include "agents/tables/tables.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "search/expectimax.hpp"
#include "search/ismcts/ismcts.hpp"
#include "search/shots/shot_search.hpp"
#include "search/tree/searchers.hpp"

namespace tablier {
namespace {

std::unique_ptr<Searcher> strongest_searcher(const Game& game, std::unique_ptr<Evaluator> evaluator,
                                             const AlphaBetaOptions& options) {
  if (game.shots() != nullptr) return make_shot_search(game, std::move(evaluator));
  if (suits_ismcts(game)) {
    // In president the network judges a deal far better at its end than in its middle.
    const int rollout = game.info().entry.name == "president" ? 200 : 0;
    return make_ismcts(game, std::move(evaluator),
                       {.inference = 1, .modelled = true, .rollout = rollout});
  }
  if (suits_alphabeta(game)) {
    return make_fitted_alphabeta(game, std::move(evaluator), options);
  }
  if (game.chance() != nullptr && suits_expectimax(game)) {
    return make_expectimax(game, std::move(evaluator));
  }
  return make_puct(game, std::move(evaluator));
}

/// What `tune` found for the shipped network; docs/agents.md has the command.
alphabeta::Selectivity tuned_selectivity(const Game& game) {
  if (!is_dames(game)) return {};
  return {.futility = 57,
          .probcut = 54,
          .singular = 112,
          .reduction = 138,
          .lateness = 127,
          .history = 103,
          .offer = 73,
          .threat = 92,
          .shortfall = 89};
}

void load_best(const GamePtr& game, Spec& spec, Player& player) {
  const int number = spec.integer("level", kTopLevel, {1, kTopLevel});
  const std::optional<double> given = spec.optional_real("skill", {0, 1});
  if (given && number != kTopLevel) refuse("best: give level or skill, not both");
  const double skill = given.value_or(skill_of_level(*game, number));
  const bool top = skill == 1;
  const Level level = level_of_skill(game->info().kind, skill);
  const bool has_depth = suits_alphabeta(*game) || game->info().kind == Kind::Dice;
  const Limits own = read_limits(spec, {.nodes = "nodes", .most_depth = has_depth ? 32 : 0});
  const int threads = suits_alphabeta(*game) ? spec.integer("threads", 1, {1, 256}) : 1;
  const bool use_tables = spec.flag("tables", true) && top;

  const auto network = read_network_evaluator(game, spec, player, WithoutNet::ShippedIfAny);
  if (!network) {
    log::warn(
        "no shipped network fits {0}, so best searches over the hand-written evaluation; "
        "`tablier train {0}` makes one for best:net=FILE",
        game->info().spec);
  }
  std::shared_ptr<const Evaluator> evaluator = network;
  if (!evaluator) evaluator = hand_written_evaluator(*game);

  const bool cubeful = network && is_backgammon(*game);
  const Tables tables =
      use_tables ? cached_tables(cubeful ? load_game("backgammon") : game) : Tables{};
  if (!tables.name().empty()) player.fingerprint += "+" + tables.name();
  if (!top && spec.text("book").value_or("none") != "none")
    refuse("best: only level 10 follows a book");
  const std::shared_ptr<const Strategy> book =
      suits_alphabeta(*game) && top ? read_opening_book(*game, spec, player) : nullptr;
  const alphabeta::Selectivity selectivity = suits_alphabeta(*game)
                                                 ? read_selectivity(spec, tuned_selectivity(*game))
                                                 : alphabeta::Selectivity{};
  const auto contempt =
      static_cast<float>(is_dames(*game) && top ? spec.real("contempt", 0.35, {-2, 2}) : 0);
  // A lower level keeps to its own limits, whatever time the host would give it.
  const Limits fixed = own.any() || top ? own : level.limits;
  player.make = [=] {
    if (cubeful) {
      return at_level(game, backgammon_agent(game, *network, tables, fixed, level.limits), level);
    }
    auto agent = with_contempt(evaluator, contempt, [=](std::unique_ptr<Evaluator> judge) {
      auto searcher = strongest_searcher(*game, tables.wrap(std::move(judge)),
                                         {.threads = threads, .selectivity = selectivity});
      return searching_agent(game, std::move(searcher), fixed, level.limits);
    });
    return at_level(game, tables.wrap(with_book(game, book, std::move(agent))), level);
  };
}

}  // namespace

AgentKind best_kind() {
  return {.name = "best",
          .summary = "the strongest that we ship for the game",
          .keys =
              "level=10 (from 1), skill=1 (from 0), time=SECONDS, nodes=N, depth=N (not with cards "
              "or pucks), "
              "net=shipped, tables=true, book=shipped, "
              "contempt=0.35 (dames), threads=1",
          .load = load_best,
          .revision = 3};
}

}  // namespace tablier
