#include "arena/tune/tune.hpp"

#include "agents/catalogue.hpp"
#include "agents/outside/transcript.hpp"
#include "app/cli/luck_arguments.hpp"
#include "app/cli/terms_arguments.hpp"
#include "arena/play/match_report.hpp"
#include "arena/store/store.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"
#include "os/interrupt.hpp"

namespace tablier {
namespace {

class TuneCommand final : public Command {
  Help help() const override {
    return {"tune", "Tune an agent's numeric keys, or an outside engine's options, by SPSA",
            "tablier tune moulin mcts:sims=50,c=0.7 --param c=0.05..3 --db tune.db"};
  }

  bool spreads() const override { return true; }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "AGENT",
         .target = &agent_,
         .help = "kind[:key=value,...], with the values to start from",
         .required = true},
        {.name = "--param", .target = &parameters_, .help = "KEY=LEAST..MOST; may repeat"},
        {.name = "--games",
         .target = &terms_.games,
         .help = "how many to tune by (4000)",
         .range = {2, 1e7}},
        {.name = "--test-games",
         .target = &test_games_,
         .help = "how many the tuned values then play against the first (a quarter of --games)",
         .range = {2, 2e9}},
        {.name = "--batch",
         .target = &options_.batch,
         .help = "pairs of games that are played at once (8)",
         .range = {1, 1000}},
        {.name = "--db", .target = &store_, .help = "keep the games in this store, and resume"}};
    luck_.add_to(list);
    add_terms_arguments(list, terms_);
    list.push_back(log_engines_argument(engine_log_));
    return list;
  }

  int run(const Context& context) override {
    const Transcript transcript(engine_log_);
    const GamePtr game = load_game(game_);
    const WorkerPool workers = context.workers();
    options_.parameters = load_parameters(game, agent_, parameters_);
    options_.games = terms_.games.value_or(options_.games);
    options_.first = load_player(game, agent_);
    options_.player_with = [&](const std::vector<double>& values) {
      return load_player(game, with_values(agent_, options_.parameters, values));
    };
    options_.test = {.games = test_games_.value_or(2 * ((options_.games + 7) / 8)),
                     .seed = context.seed(),
                     .pace = terms_.pace(),
                     .openings = terms_.openings_or_varied(*game),
                     .keep_games = false,
                     .label = "test",
                     .luck = luck_.judge(game)};
    std::optional<Store> store;
    if (workers.leads() && !store_.empty()) options_.test.store = &store.emplace(store_);
    const Interrupt interrupt;
    options_.test.stop = &interrupt.flag();

    const Tuning tuning = tune(game, options_, workers);
    if (!workers.leads()) return 0;
    fmt::print("{}", context.json ? as_json(game->info(), tuning) : as_text(game->info(), tuning));
    if (!tuning.interrupted) return 0;
    log::warn("stopped; {}",
              store ? "the same command goes on from there" : "with --db FILE it can be resumed");
    return 1;
  }

  std::string as_text(const GameInfo& game, const Tuning& tuning) const {
    std::vector<std::vector<std::string>> rows{{"key", "range", "start", "tuned"}};
    for (std::size_t i = 0; i < tuning.values.size(); ++i) {
      const Parameter& parameter = options_.parameters[i];
      rows.push_back({printable(parameter.key),
                      fmt::format("{}..{}{}", parameter.least, parameter.most,
                                  parameter.whole ? ", whole" : ""),
                      parameter.text(parameter.first), parameter.text(tuning.values[i])});
    }
    std::string text = fmt::format("After {}: {}\n\n{}\n", counted(tuning.games, "game"),
                                   printable(tuning.tuned_spec), text_table(rows, "ll"));
    if (tuning.test) {
      text +=
          "The tuned agent against the one given, in new games:\n" + match_text(game, *tuning.test);
    } else if (!tuning.interrupted) {
      text += "The first values stand, so there is nothing to test.\n";
    }
    return text;
  }

  std::string as_json(const GameInfo& game, const Tuning& tuning) const {
    Json parameters = Json::array();
    for (std::size_t i = 0; i < tuning.values.size(); ++i) {
      const Parameter& parameter = options_.parameters[i];
      const auto number = [&](double value) { return Json::parse(parameter.text(value)); };
      parameters.push_back({{"key", parameter.key},
                            {"least", parameter.least},
                            {"most", parameter.most},
                            {"start", number(parameter.first)},
                            {"tuned", number(tuning.values[i])}});
    }
    return json_text({{"game", game.spec},
                      {"first", tuning.first_spec},
                      {"tuned", tuning.tuned_spec},
                      {"games", tuning.games},
                      {"parameters", parameters},
                      {"test", tuning.test ? Json::parse(match_json(game, *tuning.test)) : Json()},
                      {"interrupted", tuning.interrupted}}) +
           "\n";
  }

  std::string game_;
  std::string agent_;
  std::vector<std::string> parameters_;
  Terms terms_;
  std::optional<int> test_games_;
  TuneOptions options_;
  std::string store_;
  LuckArguments luck_;
  std::string engine_log_;
};

}  // namespace

std::unique_ptr<Command> tune_command() { return std::make_unique<TuneCommand>(); }

}  // namespace tablier
