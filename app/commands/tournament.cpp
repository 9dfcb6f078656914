#include "arena/tournament/tournament.hpp"

#include "agents/outside/transcript.hpp"
#include "app/cli/terms_arguments.hpp"
#include "arena/ratings/print.hpp"
#include "arena/ratings/wording.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "os/interrupt.hpp"

namespace tablier {
namespace {

class TournamentCommand final : public Command {
  Help help() const override {
    return {"tournament", "Play a round robin or a gauntlet, and rate the agents",
            "tablier tournament moulin random greedy mcts:sims=100 --db results.db"};
  }

  bool spreads() const override { return true; }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        {.name = "GAME", .target = &game_, .help = "name[:key=value,...]"},
        {.name = "AGENT",
         .target = &agents_,
         .help = "kind[:key=value,...], or a training run's folder"},
        {.name = "--config", .target = &file_, .help = "a TOML file, which flags override"},
        {.name = "--also", .target = &more_games_, .help = "another game to play; repeatable"},
        {.name = "--games",
         .target = &flags_.terms.games,
         .help = "how many each table of agents plays (120)",
         .range = Terms::kGames},
        {.name = "--gauntlet", .target = &gauntlet_, .help = "only the first agent meets the rest"},
        {.name = "--table-size",
         .target = &flags_.table_size,
         .help = "agents at a table (one for each side)",
         .range = EventConfig::kTableSize},
        {.name = "--run-agent",
         .target = &flags_.run_agent,
         .help = "the agent that plays the networks of a run's folder (policy)"},
        {.name = "--db", .target = &store_, .help = "keep the games in this store, and resume"},
        {.name = "--anchor", .target = &anchors_, .help = "NAME=ELO fixes the scale; repeatable"},
        {.name = "--csv", .target = &csv_, .help = "print the ratings as CSV"}};
    add_terms_arguments(list, flags_.terms);
    list.push_back(log_engines_argument(engine_log_));
    return list;
  }

  TournamentConfig configure(const Context& context) {
    if (file_.empty() == game_.empty()) {
      refuse("give either a game and its agents or --config FILE; see tablier tournament --help");
    }
    TournamentConfig config = file_.empty()
                                  ? TournamentConfig{.events = {{game_}}, .agents = agents_}
                                  : load_tournament_config(file_);
    for (const std::string& game : more_games_) config.events.push_back({game});
    if (gauntlet_) flags_.gauntlet = true;
    for (Event& event : config.events) event.config = flags_.over(event.config);
    if (context.given_seed) config.seed = context.given_seed;
    if (!store_.empty()) config.store = store_;
    if (!anchors_.empty()) config.anchors = anchors_;
    return config;
  }

  int run(const Context& context) override {
    if (csv_) context.refuse_json_with("--csv");
    const Transcript transcript(engine_log_);
    const TournamentConfig config = configure(context);
    // While engines are being tried there is nothing to save, so a signal ends us at once.
    const std::vector<Schedule> schedules = plan_tournament(config);
    const Interrupt interrupt;
    const Standings standings =
        play_tournament(config, schedules, context.workers(), &interrupt.flag());
    if (!context.workers().leads()) return 0;
    const Ratings& ratings = standings.ratings;
    fmt::print("{}", context.json ? ratings_json(ratings)
                     : csv_       ? ratings_csv(ratings)
                                  : ratings_text(ratings));
    if (csv_) {
      for (const std::string& note : ratings_notes(ratings)) log::info("{}", note);
    }
    if (!standings.interrupted) return 0;
    log::warn("stopped after {} games; {}", standings.found + standings.played,
              config.store.empty() ? "with --db FILE a tournament can be resumed"
                                   : "the same command goes on from there");
    return 1;
  }

  std::string game_;
  std::vector<std::string> agents_;
  std::string file_;
  std::vector<std::string> more_games_;
  EventConfig flags_;
  bool gauntlet_ = false;
  std::string store_;
  std::string engine_log_;
  std::vector<std::string> anchors_;
  bool csv_ = false;
};

}  // namespace

std::unique_ptr<Command> tournament_command() { return std::make_unique<TournamentCommand>(); }

}  // namespace tablier
