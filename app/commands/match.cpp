#include "arena/play/match.hpp"

#include "agents/catalogue.hpp"
#include "app/terms_arguments.hpp"
#include "arena/interrupt.hpp"
#include "arena/store/store.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace matches {
namespace {

double draw_share(const MatchSummary& summary) {
  return static_cast<double>(summary.drawn) / static_cast<double>(std::max(summary.games, 1L));
}

Json margin_json(const SetMean& mean) { return mean.margin ? Json(*mean.margin) : Json(); }

Json summary_json(const GameInfo& game, const MatchSummary& summary) {
  Json agents = Json::array();
  for (const AgentSummary& agent : summary.agents) {
    agents.push_back({{"name", agent.name},
                      {"spec", agent.spec},
                      {"score", agent.score.value},
                      {"score_error", margin_json(agent.score)},
                      {"points_per_game", agent.points_per_game.value},
                      {"points_error", margin_json(agent.points_per_game)},
                      {"wins", agent.wins},
                      {"draws", agent.draws},
                      {"losses", agent.losses},
                      {"forfeits", agent.forfeits}});
  }
  Json seats = Json::array();
  for (const SetMean& seat : summary.seat_scores) {
    seats.push_back({{"score", seat.value}, {"score_error", margin_json(seat)}});
  }
  return {{"game", game.spec},
          {"games", summary.games},
          {"distinct_games", summary.distinct_games},
          {"capped", summary.capped},
          {"mean_plies", summary.mean_plies},
          {"draw_share", draw_share(summary)},
          {"endings", summary.endings},
          {"agents", agents},
          {"seats", seats}};
}

std::string mean_text(const SetMean& mean) {
  return fmt::format("{:.3f}", mean.value) +
         (mean.margin ? fmt::format(" ± {:.3f}", *mean.margin) : "");
}

std::string summary_text(const GameInfo& game, const MatchSummary& summary) {
  std::vector<std::vector<std::string>> rows{
      {"agent", "score", "wins", "draws", "losses", "points a game", "forfeits"}};
  for (const AgentSummary& agent : summary.agents) {
    rows.push_back({agent.name, mean_text(agent.score), std::to_string(agent.wins),
                    std::to_string(agent.draws), std::to_string(agent.losses),
                    mean_text(agent.points_per_game), std::to_string(agent.forfeits)});
  }
  std::vector<std::string> seats;
  seats.reserve(summary.seat_scores.size());
  for (const SetMean& seat : summary.seat_scores) seats.push_back(mean_text(seat));
  return fmt::format(
      "{}: {} games, {} distinct, {:.1f}% drawn, {} capped, {:.1f} plies on average\n\n{}\n"
      "Score by seat: {}\n",
      game.spec, summary.games, summary.distinct_games, 100 * draw_share(summary), summary.capped,
      summary.mean_plies, text_table(rows, "l"), join(seats, ", "));
}

class MatchCommand final : public Command {
  Help help() const override {
    return {"match", "Play agents against each other, rotating the seats",
            "tablier match moulin mcts:sims=200 greedy --games 100 --openings random"};
  }

  bool spreads() const override { return true; }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "AGENT", .target = &agents_, .help = "kind[:key=value,...]", .required = true},
        {.name = "--games",
         .target = &terms_.games,
         .help = "how many to play (120)",
         .range = Terms::kGames},
        {.name = "--db", .target = &store_, .help = "keep the games in this store, and resume"}};
    add_terms_arguments(list, terms_);
    return list;
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    const std::vector<Player> players = load_players(game, agents_);
    const Crew crew = context.crew();
    MatchOptions options{.games = terms_.games.value_or(kDefaultGames),
                         .seed = context.seed(),
                         .pace = terms_.pace(),
                         .openings = load_openings(*game, terms_.openings, terms_.opening_plies),
                         .keep_games = false,
                         .label = "match"};
    std::optional<Store> store;
    if (crew.leads() && !store_.empty()) options.store = &store.emplace(store_);
    const Interrupt interrupt;
    options.stop = &interrupt.flag();
    const Match match = play_match(game, players, options, crew);
    if (!crew.leads()) return 0;

    const MatchSummary& summary = match.summary;
    warn_of_repeats(game->info(), summary.games, summary.distinct_games);
    if (context.json) {
      Json json = summary_json(game->info(), summary);
      json["interrupted"] = match.interrupted;
      fmt::print("{}\n", json_text(json));
    } else {
      fmt::print("{}", summary_text(game->info(), summary));
    }
    if (!match.interrupted) return 0;
    log::warn("stopped after {} games{}", summary.games,
              store ? "; the same command goes on from there" : "");
    return 1;
  }

  std::string game_;
  std::vector<std::string> agents_;
  Terms terms_;
  std::string store_;
};

}  // namespace
}  // namespace matches

std::unique_ptr<Command> match_command() { return std::make_unique<matches::MatchCommand>(); }

}  // namespace tablier
