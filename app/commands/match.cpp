#include "arena/play/match.hpp"

#include "agents/catalogue.hpp"
#include "agents/outside/transcript.hpp"
#include "app/cli/luck_arguments.hpp"
#include "app/cli/terms_arguments.hpp"
#include "arena/play/match_report.hpp"
#include "arena/store/store.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "os/interrupt.hpp"

namespace tablier {
namespace {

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
         .help = "how many to play (120); with --sprt, the most",
         .range = Terms::kGames},
        {.name = "--db", .target = &store_, .help = "keep the games in this store, and resume"},
        {.name = "--sprt",
         .target = &sprt_,
         .help = "ELO0,ELO1: stop once the lead is shown to be one or the other"},
        {.name = "--sprt-model", .target = &model_, .help = "normalised (the default) or logistic"},
        {.name = "--alpha",
         .target = &alpha_,
         .help = "the chance of wrongly accepting ELO1 (0.05)",
         .range = kErrorRates},
        {.name = "--beta",
         .target = &beta_,
         .help = "the chance of wrongly accepting ELO0 (0.05)",
         .range = kErrorRates}};
    luck_.add_to(list);
    add_terms_arguments(list, terms_);
    list.push_back(log_engines_argument(engine_log_));
    return list;
  }

  std::optional<Sprt> read_sprt() const {
    if (sprt_.empty()) {
      if (alpha_ || beta_ || !model_.empty()) {
        refuse("--sprt-model, --alpha and --beta go with --sprt ELO0,ELO1");
      }
      return std::nullopt;
    }
    Sprt sprt = model_.empty() ? parse_sprt(sprt_) : parse_sprt(sprt_, model_);
    sprt.alpha = alpha_.value_or(sprt.alpha);
    sprt.beta = beta_.value_or(sprt.beta);
    return sprt;
  }

  int run(const Context& context) override {
    const Transcript transcript(engine_log_);
    const GamePtr game = load_game(game_);
    const std::vector<Player> players = load_players(game, agents_);
    const WorkerPool workers = context.workers();
    MatchOptions options{
        .games = terms_.games.value_or(sprt_.empty() ? kDefaultGames : kEndlessGames),
        .seed = context.seed(),
        .pace = terms_.pace(),
        .openings = load_openings(*game, terms_.openings, terms_.opening_plies),
        .keep_games = false,
        .label = "match",
        .sprt = read_sprt(),
        .luck = luck_.judge(game)};
    std::optional<Store> store;
    if (workers.leads() && !store_.empty()) options.store = &store.emplace(store_);
    const Interrupt interrupt;
    options.stop = &interrupt.flag();
    const Match match = play_match(game, players, options, workers);
    if (!workers.leads()) return 0;

    const MatchSummary& summary = match.summary;
    Variety{summary.games, summary.distinct_games, summary.repetitive}.warn(game->info().spec);
    fmt::print("{}", (context.json ? match_json : match_text)(game->info(), match, options.sprt));
    if (!match.interrupted) return 0;
    log::warn("stopped after {} games{}", summary.games,
              store ? "; the same command goes on from there" : "");
    return 1;
  }

  static constexpr Range<double> kErrorRates{1e-9, 0.49};

  std::string game_;
  std::vector<std::string> agents_;
  Terms terms_;
  std::string store_;
  std::string engine_log_;
  LuckArguments luck_;
  std::string sprt_;
  std::string model_;
  std::optional<double> alpha_;
  std::optional<double> beta_;
};

}  // namespace

std::unique_ptr<Command> match_command() { return std::make_unique<MatchCommand>(); }

}  // namespace tablier
