// Matches and ratings. They come back as the command line's JSON, which `tablier/_arena.py` reads.

#include <algorithm>
#include <chrono>
#include <future>

#include "agents/catalogue.hpp"
#include "app/python/bindings.hpp"
#include "app/python/function_player.hpp"
#include "app/python/state.hpp"
#include "arena/play/match_report.hpp"
#include "arena/play/terms.hpp"
#include "arena/ratings/print.hpp"
#include "arena/results/chosen.hpp"
#include "arena/results/result_files.hpp"
#include "engine/records/json_lines.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier::python {
namespace {

bool is_spec(py::handle entrant) { return py::isinstance<py::str>(entrant); }

/// Each entrant is a spec, or a name and a function.
std::vector<Player> players_of(const GamePtr& game, const py::list& entrants) {
  std::vector<Player> players;
  for (const py::handle entrant : entrants) {
    if (is_spec(entrant)) {
      add_player(players, load_player(game, py::str(entrant).cast<std::string>()));
    } else {
      const auto [name, function] = entrant.cast<std::pair<std::string, py::object>>();
      add_player(players, function_player(game, name, function));
    }
  }
  return players;
}

/// The keywords of `tablier.match`.
MatchOptions match_options_of(const Game& game, const py::kwargs& given) {
  const auto count = [&](const char* name, Range<double> range) -> std::optional<int> {
    if (given[name].is_none()) return std::nullopt;
    return whole<int>(given[name], name,
                      {static_cast<int>(range.least), static_cast<int>(range.most)});
  };
  Terms terms{.nodes = count("nodes", Terms::kNodes), .depth = count("depth", Terms::kDepth)};
  if (!given["time"].is_none()) {
    terms.time = py::float_(given["time"]).cast<double>();
    const bool fits = *terms.time >= Terms::kTime.least && *terms.time <= Terms::kTime.most;
    if (!fits) refuse("time must be from {} to {} seconds", Terms::kTime.least, Terms::kTime.most);
  }
  const bool records = given["records"].cast<bool>();
  return {.games = count("games", Terms::kGames).value_or(kDefaultGames),
          .seed = seed_of(given["seed"]),
          .pace = terms.pace(),
          .openings = load_openings(game, given["openings"].cast<std::string>(),
                                    count("opening_plies", Terms::kOpeningPlies)),
          .keep_games = records,
          .keep_moves = records};
}

/// Plays on other threads, while this one lets Python see Ctrl-C.
Match play_in_background(const std::function<Match()>& play, std::atomic<bool>& stop) {
  std::future<Match> match = std::async(std::launch::async, play);
  const auto finished = [&] {
    const py::gil_scoped_release released;
    return match.wait_for(std::chrono::milliseconds(50)) == std::future_status::ready;
  };
  while (!finished()) {
    if (PyErr_CheckSignals() == 0) continue;
    stop = true;
    throw py::error_already_set();  // The future waits for the games to be given up.
  }
  return match.get();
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
  const std::vector<Player> players = players_of(game, entrants);
  const Crew crew(whole<int>(given["threads"], "threads", {1, 4096}));
  std::atomic<bool> stop = false;
  MatchOptions options = match_options_of(*game, given);
  options.stop = &stop;
  const auto play = [&] { return play_match(game, players, options, crew); };
  Match match;
  if (std::all_of(entrants.begin(), entrants.end(), is_spec)) {
    match = play_in_background(play, stop);
  } else {
    // A function runs on its caller's thread, where it meets Ctrl-C by itself.
    const py::gil_scoped_release released;
    match = play();
  }
  py::list lines;
  for (const PlayedGame& played : match.games) {
    lines.append(record_line(game->info(), players, played));
  }
  return py::make_tuple(match_json(game->info(), match), lines);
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
  return ratings_json(fit_ratings(chosen_results(std::move(results), game), options));
}

}  // namespace

void bind_arena(py::module_& module) {
  module.def("match", run_match);
  module.def("rate", run_rate, py::call_guard<py::gil_scoped_release>());
}

}  // namespace tablier::python
