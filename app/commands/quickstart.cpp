#include <algorithm>

#include "agents/catalogue.hpp"
#include "agents/network/source.hpp"
#include "agents/reference/ladder.hpp"
#include "app/cli/command.hpp"
#include "arena/gauge/gauge.hpp"
#include "arena/ratings/elo.hpp"
#include "arena/ratings/print.hpp"
#include "arena/store/results.hpp"
#include "arena/store/store.hpp"
#include "arena/tournament/tournament.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/table.hpp"
#include "os/interrupt.hpp"
#include "train/train.hpp"

namespace tablier {
namespace {

/// A player of the closing list.
struct Contender {
  std::string name;
  std::string spec;
  std::string_view meaning;
  double margin;  ///< To which it is gauged.
};

/// A search so small that the network decides how well it plays.
std::string quick_agent(const Game& game, const std::string& network) {
  const Kind kind = game.info().kind;
  if (kind == Kind::Pucks) return Spec::with("shots:sims=100", "net", network);
  return Spec::with(kind == Kind::Deterministic ? "puct:sims=100" : "policy", "net", network);
}

class QuickstartCommand final : public Command {
  Help help() const override {
    return {"quickstart", "Train for a minute, and see how strong the network is",
            "tablier quickstart puluc"};
  }

  std::vector<Argument> arguments() override {
    return {{.name = "GAME", .target = &game_, .help = "name[:key=value,...]"},
            {.name = "--minutes", .target = &minutes_, .help = "of training", .range = {0, 1e7}},
            {.name = "--out", .target = &folder_, .help = "the run's folder; a new one if none"}};
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    if (folder_.empty()) folder_ = unused_folder(*game);
    const Interrupt interrupt;

    log::info("training {} by self-play for {}, in {}", game->info().spec,
              short_duration(60 * minutes_), folder_);
    const TrainReport report = train(
        game, {.folder = folder_, .minutes = minutes_, .changes = {.seed = context.given_seed}},
        context.workers(), interrupt.flag());
    if (report.interrupted) {
      log::warn("stopped; `tablier train {} --out {}` goes on", game->info().spec, folder_);
      return 1;
    }

    log::info("it learned from {} games of its own, and is now rated as it plays with {}",
              report.counters.games,
              game->info().kind == Kind::Deterministic || game->shots() != nullptr
                  ? "a search of 100 simulations"
                  : "no search");
    list_contenders(*game);
    const Standings standings = find_ladder(game->info().spec) != nullptr
                                    ? gauge_all(ladder_game(*game), context, interrupt.flag())
                                    : play_each_other(*game, context, interrupt.flag());
    if (context.json) {
      fmt::print("{}", ratings_json(standings.ratings));
    } else if (!standings.interrupted) {
      print_strengths(standings.ratings.pools.front());
      print_next_steps(*game, context);
    }
    return standings.interrupted ? 1 : 0;
  }

  static std::string unused_folder(const Game& game) {
    const std::string first = default_run_folder(game) + "-quickstart";
    std::string folder = first;
    for (int number = 2; path_exists(folder); ++number) {
      folder = fmt::format("{}-{}", first, number);
    }
    return folder;
  }

  std::string network() const { return folder_ + "/best.safetensors"; }

  void list_contenders(const Game& game) {
    contenders_ = {
        {"trained", quick_agent(game, network()), "the network that you trained", 40},
        {"greedy", "greedy", "a hand-written rule, one move ahead", 0},
        {"mcts:sims=100", "mcts:sims=100", "a small search that knows only the rules", 90},
        {"random", "random", "any legal move", 90}};
    if (!shipped_network(game)) return;
    contenders_.push_back({"shipped", quick_agent(game, std::string(kShipped)),
                           "the network that comes with Tablier", 40});
  }

  /// Greedy needs no games, as it defines the scale.
  Standings gauge_all(const GamePtr& game, const Context& context,
                      const std::atomic<bool>& stop) const {
    Store store(folder_ + "/results.db");
    Standings standings;
    for (const Contender& contender : contenders_) {
      if (contender.margin == 0 || standings.interrupted) continue;
      Player player = load_player(game, Spec::with(contender.spec, "name", contender.name));
      const GaugeOptions options{.margin = contender.margin,
                                 .seed = context.seed(),
                                 .store = &store,
                                 .stop = &stop,
                                 .label = "rating " + contender.name};
      standings.interrupted = gauge(game, player, options, context.workers()).interrupted;
    }
    Results results;
    add_stored_results(StoreReader(store), results);
    standings.ratings = fit_ratings(results);
    return standings;
  }

  Standings play_each_other(const Game& game, const Context& context,
                            const std::atomic<bool>& stop) const {
    TournamentConfig config{.events = {{game.info().spec}},
                            .seed = context.seed(),
                            .store = folder_ + "/results.db",
                            .anchors = {fmt::format("greedy={}", ReferenceLadder::kGreedyElo)}};
    for (const Contender& contender : contenders_) {
      config.agents.push_back(Spec::with(contender.spec, "name", contender.name));
    }
    config.common.table_size = 2;
    config.common.terms.games = 48;
    return play_tournament(config, context.workers(), &stop);
  }

  void print_strengths(const Pool& pool) {
    const auto elo_of = [&](const Contender& contender) {
      const RatedPlayer* player = pool.find(contender.name);
      return player != nullptr ? *player->elo : ReferenceLadder::kGreedyElo;
    };
    const double trained = elo_of(contenders_.front());
    std::ranges::stable_sort(contenders_, std::greater(), elo_of);
    std::vector<std::vector<std::string>> rows{{"", "rating", "", "yours would score", ""}};
    for (const Contender& contender : contenders_) {
      const RatedPlayer* player = pool.find(contender.name);
      const double score = 100 * score_of_elo(trained - elo_of(contender));
      rows.push_back({contender.name, fmt::format("{}", std::llround(elo_of(contender))),
                      contender.margin > 0 ? fmt::format("± {:.0f}", *player->error) : "",
                      contender.name == "trained" ? ""
                      : score > 99                ? "over 99%"
                      : score < 1                 ? "under 1%"
                                                  : fmt::format("{:.0f}%", score),
                      std::string(contender.meaning)});
    }
    fmt::print("\n{}\nA lead of 200 rating points scores about 75%. {}\n",
               text_table(rows, "lrlrl"),
               pool.scale.empty() ? "These options have no fixed scale, so the ratings compare "
                                    "only with each other."
                                  : "The scale is fixed: greedy always has 1000.");
  }

  void print_next_steps(const Game& game, const Context& context) const {
    const std::string& spec = game.info().spec;
    std::string program = "tablier";
    for (const std::string& path : context.plugins) program += " --plugin " + path;
    fmt::print(
        "\nNext, try these (in a checkout, write scripts/run for tablier):\n"
        "  {4} match {0} best:level=7,net={1} best:level=7 --openings random\n"
        "      let your network play {5}, for a few seconds\n"
        "  {4} serve --run {2}\n      play it, or any of the games, in your browser\n"
        "  {4} report {2} --out curves.html\n      draw its learning curves\n"
        "  {4} train {0} --out {2} --minutes {3}\n      train it further\n",
        spec, Spec::escape(network()), folder_, std::max(10.0, 2 * minutes_), program,
        shipped_network(game) ? "ours" : "the hand-written evaluation");
  }

  std::string game_ = "moulin";
  double minutes_ = 1;
  std::string folder_;
  std::vector<Contender> contenders_;
};

}  // namespace

std::unique_ptr<Command> quickstart_command() { return std::make_unique<QuickstartCommand>(); }

}  // namespace tablier
