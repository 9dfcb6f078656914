#include <algorithm>
#include <cmath>

#include "agents/bench/signature.hpp"
#include "app/bench/speeds.hpp"
#include "app/cli/command.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

class BenchCommand final : public Command {
  static constexpr std::string_view kSignature = "nodes";

  Help help() const override {
    return {"bench", "Measure the speeds of one core, in one game or all", "tablier bench moulin"};
  }

  std::vector<Argument> arguments() override {
    return {
        {.name = "GAME", .target = &game_, .help = "only this game"},
        {.name = "--only",
         .target = &only_,
         .help = "only this column, or `nodes` for the fixed searches; may be repeated"},
        {.name = "--seconds",
         .target = &seconds_,
         .help = "for each figure; by default 0.25 in one game, and 0.04 in all",
         .range = {0.001, 600}},
        {.name = "--net", .target = &net_, .help = "a network, in place of the shipped one"},
        {.name = "--libtorch",
         .target = &libtorch_,
         .help = "also time the network in LibTorch, one position a call"},
        {.name = "--method", .target = &method_, .help = "of self-play, in place of the config's"},
        {.name = "--selfplay-threads",
         .target = &self_play_threads_,
         .help = "the other figures are always for one",
         .range = {1, 4096}}};
  }

  int run(const Context& context) override {
    choose_figures();
    std::vector<GamePtr> games;
    if (game_.empty()) {
      if (!net_.empty()) refuse("a network is for one game: give GAME with --net");
      for (const GameEntry& entry : all_games()) games.push_back(load_game(entry.name));
    } else {
      games.push_back(load_game(game_));
    }
    {
      Progress progress("bench", "games", static_cast<double>(games.size()));
      for (const GamePtr& game : games) {
        measure(game, context.seed());
        progress.update(static_cast<double>(list_.size()));
      }
    }
    const std::string moves = fmt::format("{:016x}", total_.moves);
    if (context.json) {
      Json all{{"games", list_}};
      if (wants(kSignature)) all.update({{"nodes", total_.nodes}, {"moves", moves}});
      fmt::print("{}\n", json_text(all));
      return 0;
    }
    if (!speeds_.empty()) fmt::print("{}", text_table(rows_, "l"));
    if (wants(kSignature)) fmt::print("Fixed searches: {} nodes, moves {}\n", total_.nodes, moves);
    return 0;
  }

  bool wants(std::string_view name) const {
    if (std::ranges::count(only_, name) > 0) return true;
    return name == all_speeds().back().name ? libtorch_ : only_.empty();
  }

  void choose_figures() {
    std::vector<std::string> names{std::string(kSignature)};
    for (const Speed& speed : all_speeds()) {
      names.emplace_back(speed.name);
      if (!wants(speed.name)) continue;
      speeds_.push_back(speed);
      rows_[0].emplace_back(speed.name);
      rows_[1].push_back(fmt::format("{}/s", speed.unit));
    }
    for (const std::string& name : only_) {
      if (std::ranges::count(names, name) == 0) refuse_unknown("figure", name, names);
    }
  }

  void measure(const GamePtr& game, std::uint64_t seed) {
    const Bench bench{.game = *game,
                      .network = net_.empty() ? bench_network(*game) : read_network(net_),
                      .seconds = seconds_.value_or(game_.empty() ? 0.04 : 0.25),
                      .seed = seed,
                      .self_play_threads = self_play_threads_,
                      .self_play_method = method_};
    if (!net_.empty()) at_place(net_, [&] { encoder_for(bench.network.shape, *game); });
    Json entry{{"game", game->info().spec}};
    std::vector<std::string>& row = rows_.emplace_back(1, game->info().spec);
    for (const Speed& speed : speeds_) {
      const std::optional<double> rate = speed.measure(bench);
      entry[std::string(speed.name)] = rate ? Json(std::llround(*rate)) : Json();
      row.push_back(rate ? short_number(*rate) : "-");
    }
    if (wants(kSignature)) {
      const SearchSignature signature = search_signature(game);
      entry["nodes"] = signature.nodes;
      total_.nodes += signature.nodes;
      total_.moves = derive_seed(total_.moves, signature.moves);
    }
    list_.push_back(entry);
  }

  std::string game_;
  std::vector<std::string> only_;
  std::optional<double> seconds_;
  std::string net_;
  bool libtorch_ = false;
  std::string method_;
  int self_play_threads_ = 1;

  std::vector<Speed> speeds_;
  Json list_ = Json::array();
  std::vector<std::vector<std::string>> rows_{{"game"}, {""}};
  SearchSignature total_;
};

}  // namespace

std::unique_ptr<Command> bench_command() { return std::make_unique<BenchCommand>(); }

}  // namespace tablier
