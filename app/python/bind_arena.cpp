// Matches, ratings and analysis. They come back as the command line's JSON, which Python reads.

#include <algorithm>
#include <chrono>
#include <future>

#include "agents/catalogue.hpp"
#include "agents/model_player.hpp"
#include "agents/serve/serve.hpp"
#include "app/python/bindings.hpp"
#include "app/python/function_player.hpp"
#include "app/python/model.hpp"
#include "app/python/state.hpp"
#include "arena/analysis/findings.hpp"
#include "arena/analysis/reviewed_file.hpp"
#include "arena/gauge/gauge.hpp"
#include "arena/play/luck.hpp"
#include "arena/play/match_report.hpp"
#include "arena/play/terms.hpp"
#include "arena/ratings/anchoring.hpp"
#include "arena/ratings/print.hpp"
#include "arena/results/chosen.hpp"
#include "arena/results/result_files.hpp"
#include "engine/records/json_lines.hpp"
#include "engine/records/reader.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier::python {
namespace {

bool is_function(py::handle entrant) { return py::isinstance<py::tuple>(entrant); }

/// An entrant is a spec, a name and a function, or a `tablier.Model`. So many `threads` play it.
Player player_of(const GamePtr& game, py::handle entrant, int threads) {
  if (py::isinstance<py::str>(entrant)) return load_player(game, entrant.cast<std::string>());
  if (is_function(entrant)) {
    const auto [name, function] = entrant.cast<std::pair<std::string, py::object>>();
    return function_player(game, name, function);
  }
  return model_player(game, entrant.attr("name").cast<std::string>(),
                      model_evaluator(*game, entrant), search_options_of(entrant), threads);
}

std::vector<Player> players_of(const GamePtr& game, const py::list& entrants,
                               const WorkerPool& workers) {
  std::vector<Player> players;
  for (const py::handle entrant : entrants) {
    add_player(players, player_of(game, entrant, workers.threads()));
  }
  return players;
}

std::optional<int> count_in(const py::kwargs& given, const char* name, Range<double> range) {
  if (given[name].is_none()) return std::nullopt;
  return whole<int>(given[name], name,
                    {static_cast<int>(range.least), static_cast<int>(range.most)});
}

std::optional<double> real_in(const py::kwargs& given, const char* name, Range<double> range) {
  if (given[name].is_none()) return std::nullopt;
  double value = 0;
  try {
    value = py::float_(given[name]).cast<double>();
  } catch (const py::error_already_set&) {
    throw WrongType(
        fmt::format("{} must be a number, not {}", name, std::string(py::repr(given[name]))));
  }
  const bool fits = value >= range.least && value <= range.most;
  if (!fits) refuse("{} must be from {} to {}", name, range.least, range.most);
  return value;
}

TimeControl pace_in(const py::kwargs& given) {
  return Terms{.time = real_in(given, "time", Terms::kTime),
               .nodes = count_in(given, "nodes", Terms::kNodes),
               .depth = count_in(given, "depth", Terms::kDepth)}
      .pace();
}

/// The keyword `luck` is the network that judges it, or empty.
std::shared_ptr<const LuckJudge> judge_in(const py::kwargs& given, const GamePtr& game) {
  const auto network = given["luck"].cast<std::string>();
  return network.empty() ? nullptr : std::make_shared<const LuckJudge>(game, network);
}

/// The keywords of `tablier.match`.
MatchOptions match_options_of(const GamePtr& game, const py::kwargs& given) {
  const bool records = given["records"].cast<bool>();
  return {.games = count_in(given, "games", Terms::kGames).value_or(kDefaultGames),
          .seed = seed_of(given["seed"]),
          .pace = pace_in(given),
          .openings = load_openings(*game, given["openings"].cast<std::string>(),
                                    count_in(given, "opening_plies", Terms::kOpeningPlies)),
          .keep_games = records,
          .keep_moves = records,
          .luck = judge_in(given, game)};
}

/// Runs `play` so that Ctrl-C stops it. A function plays on its caller's thread, where it meets
/// Ctrl-C by itself. Other agents play on other threads, while this one watches.
template <class Play>
auto play_interruptibly(const py::list& entrants, std::atomic<bool>& stop, const Play& play) {
  if (std::any_of(entrants.begin(), entrants.end(), is_function)) {
    const py::gil_scoped_release released;
    return play();
  }
  auto result = std::async(std::launch::async, play);
  const auto finished = [&] {
    const py::gil_scoped_release released;
    return result.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  while (!finished()) {
    if (PyErr_CheckSignals() == 0) continue;
    stop = true;
    const std::exception_ptr interrupt = std::make_exception_ptr(py::error_already_set());
    while (!finished()) continue;  // A model needs the GIL until its games are given up.
    std::rethrow_exception(interrupt);
  }
  return result.get();
}

std::string record_line(const GameInfo& game, const std::vector<Player>& players,
                        const PlayedGame& played) {
  GameRecord record;
  record.game = game.spec;
  for (Seat seat = 0; seat < game.seats; ++seat) {
    record.players.push_back(players[played.seating[seat]].name);
    record.agents.push_back(players[played.seating[seat]].spec);
  }
  record.start = played.start;
  for (const std::string_view token : words(played.moves)) record.moves.emplace_back(token);
  record.result = played.result;
  record.ending = played.ending;
  record.seed = played.seed;
  record.set = played.set;
  return json_line(record);
}

py::tuple run_match(const GameHandle& handle, const py::list& entrants, const py::kwargs& given) {
  const GamePtr game = handle.game;
  const WorkerPool workers(whole<int>(given["threads"], "threads", {1, 4096}));
  const std::vector<Player> players = players_of(game, entrants, workers);
  std::atomic<bool> stop = false;
  MatchOptions options = match_options_of(game, given);
  options.stop = &stop;
  const Match match = play_interruptibly(
      entrants, stop, [&] { return play_match(game, players, options, workers); });
  py::list lines;
  for (const PlayedGame& played : match.games) {
    lines.append(record_line(game->info(), players, played));
  }
  return py::make_tuple(match_json(game->info(), match), lines);
}

std::string run_gauge(const GameHandle& handle, const py::list& entrants, const py::kwargs& given) {
  const GamePtr game = ladder_game(*handle.game);
  const WorkerPool workers(whole<int>(given["threads"], "threads", {1, 4096}));
  const Player player = players_of(game, entrants, workers).at(0);
  std::atomic<bool> stop = false;
  GaugeOptions options{.seed = seed_of(given["seed"]),
                       .pace = pace_in(given),
                       .luck = judge_in(given, game),
                       .stop = &stop};
  options.stop_at(real_in(given, "margin", GaugeOptions::kMargins),
                  count_in(given, "games", GaugeOptions::kGames));
  return gauge_json(
      play_interruptibly(entrants, stop, [&] { return gauge(game, player, options, workers); }));
}

void run_engine(const GameHandle& handle, py::handle entrant, py::handle seed) {
  const Player player = player_of(handle.game, entrant, 1);
  const EngineOffer offer{.game = handle.game,
                          .agent = player.name,
                          .seed = seed_of(seed),
                          .read = read_host_line,
                          .write = write_at_once,
                          .make = player.make};
  const py::gil_scoped_release released;
  serve_engine(offer);
}

std::string run_analyse(const StateHandle& state, const py::kwargs& given) {
  const WorkerPool workers(whole<int>(given["threads"], "threads", {1, 4096}));
  std::atomic<bool> stop = false;
  const FindingsOptions options{
      .agent = given["agent"].cast<std::string>(),
      .lines = count_in(given, "lines", FindingsOptions::kLines).value_or(1),
      .seconds = real_in(given, "time", Terms::kTime).value_or(1),
      .rollout = count_in(given, "rollout", FindingsOptions::kTrials),
      .rollout_agent = given["rollout_agent"].cast<std::string>(),
      .seed = seed_of(given["seed"]),
      .stop = &stop};
  // Another thread may play on in the original meanwhile.
  const SavedState own = state;  // NOLINT(performance-unnecessary-copy-initialization)
  return findings_json(play_interruptibly(py::list(), stop, [&] {
    return analyse_position(own.game, own.playthrough, options, workers);
  }));
}

std::string run_review(const std::string& path, const std::vector<std::string>& lines,
                       const py::kwargs& given) {
  const WorkerPool workers(whole<int>(given["threads"], "threads", {1, 4096}));
  std::vector<GameRecord> records = path.empty() ? std::vector<GameRecord>() : load_records(path);
  for (const std::string& line : lines) records.push_back(parse_json_line(line));
  std::atomic<bool> stop = false;
  const FileReviewOptions options{.agent = given["agent"].cast<std::string>(),
                                  .limits = {.nodes = count_in(given, "nodes", Terms::kNodes),
                                             .depth = count_in(given, "depth", Terms::kDepth)},
                                  .stop = &stop};
  return reviews_json(play_interruptibly(
      py::list(), stop, [&] { return review_records(records, options, workers); }));
}

/// Each batch of lines is a source of its own, as a file is.
std::string run_rate(const std::vector<std::string>& paths,
                     const std::vector<std::vector<std::string>>& batches,
                     const std::vector<std::string>& anchors, bool plain, const std::string& game,
                     const std::string& encoding) {
  const FitOptions options{.plain = plain, .anchors = parse_anchors(anchors)};
  Results results = read_result_files(paths, game, encoding);
  int number = 0;
  for (const std::vector<std::string>& lines : batches) {
    results.next_source(fmt::format("match {}", ++number));
    for (std::size_t index = 0; index < lines.size(); ++index) {
      at_place(fmt::format("record {}", index), [&] {
        GameRecord record = parse_json_line(lines[index], Reading::Results);
        for (const std::string& warning : results.player_names().respell(record.players)) {
          log::warn("match {}: {}", number, warning);
        }
        results.add(record);
      });
    }
  }
  results.warn_of_overlap();
  const Ratings ratings = fit_ratings(chosen_results(std::move(results), game), options);
  warn_of_anchors(ratings);
  return ratings_json(ratings);
}

}  // namespace

void bind_arena(py::module_& module) {
  module.def("match", run_match);
  module.def("gauge", run_gauge);
  module.def("analyse", run_analyse);
  module.def("review", run_review);
  module.def("engine", run_engine);
  module.def("rate", run_rate, py::call_guard<py::gil_scoped_release>());
}

}  // namespace tablier::python
