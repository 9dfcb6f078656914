#include "arena/tournament/tournament.hpp"

#include <algorithm>
#include <utility>

#include "agents/catalogue.hpp"
#include "agents/reference/ladder.hpp"
#include "arena/play/repeats.hpp"
#include "arena/play/runner.hpp"
#include "arena/ratings/anchoring.hpp"
#include "arena/store/anchors.hpp"
#include "arena/store/results.hpp"
#include "arena/store/store.hpp"
#include "arena/tournament/entrants.hpp"
#include "arena/tournament/pairing.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Refuses a size that the game or the list of players can't meet.
int choose_table_size(const GameInfo& game, std::optional<int> wanted, int available) {
  if (available < 2) refuse("a tournament of {} needs two agents or more", game.spec);
  const int size = wanted.value_or(std::min(count_sides(game), available));
  if (size > game.seats) {
    refuse("{} has {} seats, too few for tables of {}", game.spec, game.seats, size);
  }
  if (size > available) refuse("{} has too few agents for tables of {}", game.spec, size);
  return size;
}

/// A ladder's ratings hold for its own openings and cap, so rungs bring those openings with them.
Openings choose_openings(const Game& game, const Terms& terms,
                         const std::vector<std::string>& names) {
  const ReferenceLadder* ladder = find_ladder(game.info().spec);
  const auto is_rung = [&](const std::string& name) {
    return rung_named(*ladder, name) != nullptr;
  };
  if (ladder == nullptr || std::ranges::none_of(names, is_rung))
    return terms.openings_or_varied(game);
  const Openings own = load_openings(game, "reference", std::nullopt);
  Openings chosen =
      terms.openings.empty() && !terms.opening_plies ? own : terms.openings_or_varied(game);
  if (chosen.text(game) != own.text(game) || game.info().spec != ladder->game) {
    log::warn(
        "the rungs were rated in {} with --openings reference; on other terms, these ratings "
        "are only roughly on their scale",
        ladder->game);
  }
  return chosen;
}

Schedule plan_event(const TournamentConfig& tournament, const Event& event) {
  const EventConfig config = event.config.over(tournament.common);
  const Terms& terms = config.terms;
  Schedule schedule;
  schedule.game = load_game(event.game);
  const Game& game = *schedule.game;
  Pairing pairing{.seed = tournament.seed.value_or(1)};

  std::vector<std::string> entrants = tournament.agents;
  entrants.insert(entrants.end(), event.agents.begin(), event.agents.end());
  std::vector<std::string> specs;
  for (const std::string& entrant : entrants) {
    const std::vector<std::string> more = specs_of_entrant(entrant, config.run_agent);
    if (specs.empty() && config.gauntlet.value_or(false)) pairing.challengers = std::ssize(more);
    specs.insert(specs.end(), more.begin(), more.end());
    if (specs.size() > Pool::kMostPlayers) {
      refuse("a tournament takes up to {} agents", Pool::kMostPlayers);
    }
  }
  schedule.players = load_players(schedule.game, specs);
  std::vector<std::string> names;
  names.reserve(specs.size());
  for (const Player& player : schedule.players) names.push_back(player.name);
  pairing.table_size = choose_table_size(game.info(), config.table_size,
                                         std::ssize(names) - std::max(pairing.challengers - 1, 0));
  schedule.tables = make_tables(names, pairing);
  schedule.games = terms.games.value_or(kDefaultGames);
  schedule.pace = terms.pace();
  schedule.openings = choose_openings(game, terms, names);
  return schedule;
}

/// Refuses, before the games and not after them, all that the store or the fit would.
void check_entries(const std::vector<Schedule>& schedules, const std::vector<Anchor>& anchors,
                   Store& store) {
  for (const Schedule& schedule : schedules) store.enter(schedule);
  const StoreReader reader(store);
  std::vector<std::string> names;
  for (const StoredPlayer& player : reader.players()) names.push_back(player.name);
  for (const Anchor& anchor : anchors) {
    if (std::ranges::count(names, anchor.name) == 0) refuse_unknown("anchor", anchor.name, names);
  }
}

RunReport play_event(const Schedule& schedule, Store* store, const WorkerPool& workers,
                     const std::atomic<bool>* stop) {
  Repeats repeats;
  std::vector<std::int64_t> forfeits(schedule.players.size());
  std::vector<Lapses> lapses(schedule.players.size());
  const auto watch = [&](const PlayedGame& game) {
    for (Seat seat = 0; seat < schedule.game->seats(); ++seat) {
      lapses[game.seating[seat]] += game.lapses[seat];
    }
    repeats.add(game);
    if (game.forfeited != kNobody) ++forfeits[game.seating[game.forfeited]];
    return true;
  };
  const GameInfo& game = schedule.game->info();
  const RunReport report = run_schedule(
      schedule, {.store = store, .stop = stop, .label = game.spec, .on_game = watch}, workers);
  repeats.variety().warn(game.spec);
  for (std::size_t player = 0; player < forfeits.size(); ++player) {
    const std::string& name = schedule.players[player].name;
    for (const std::string& sentence : lapses[player].sentences(name)) {
      log::warn("{}: {}", game.spec, sentence);
    }
    if (forfeits[player] == 0) continue;
    log::warn("{}: {} forfeited {} of its games", game.spec, name, forfeits[player]);
  }
  return report;
}

Ratings rate_schedules(const Store& store, const std::vector<Schedule>& schedules,
                       std::vector<Anchor> anchors) {
  std::vector<std::string> games;
  games.reserve(schedules.size());
  for (const Schedule& schedule : schedules) games.push_back(schedule.game->info().spec);
  Results results;
  add_stored_results(StoreReader(store), results, games);
  std::erase_if(anchors, [&](const Anchor& anchor) {
    const bool absent = std::ranges::none_of(results.tables(), [&](const ResultTable& table) {
      return std::ranges::count(table.names(), anchor.name) > 0;
    });
    if (absent) log::warn("the anchor {} has not played, so it fixes nothing", quote(anchor.name));
    return absent;
  });
  return fit_ratings(results, {.anchors = std::move(anchors)});
}

}  // namespace

std::vector<Schedule> plan_tournament(const TournamentConfig& config) {
  if (config.events.size() > Results::kMostGames) {
    refuse("a tournament takes up to {} games", Results::kMostGames);
  }
  std::vector<Schedule> schedules;
  schedules.reserve(config.events.size());
  for (const Event& event : config.events) {
    Schedule schedule = plan_event(config, event);
    for (const Schedule& earlier : schedules) {
      const std::string& spec = earlier.game->info().spec;
      if (spec == schedule.game->info().spec) refuse("the tournament has {} twice", spec);
    }
    schedules.push_back(std::move(schedule));
  }
  return schedules;
}

Standings play_tournament(const TournamentConfig& config, const WorkerPool& workers,
                          const std::atomic<bool>* stop) {
  return play_tournament(config, plan_tournament(config), workers, stop);
}

Standings play_tournament(const TournamentConfig& config, const std::vector<Schedule>& schedules,
                          const WorkerPool& workers, const std::atomic<bool>* stop) {
  std::vector<Anchor> anchors = parse_anchors(config.anchors);
  std::optional<Store> store;
  if (workers.leads()) {
    check_entries(schedules, anchors, store.emplace(config.store));
    for (const Schedule& schedule : schedules) {
      keep_anchors(*store, schedule.game->info().spec, anchors);
    }
  }

  Standings standings;
  for (const Schedule& schedule : schedules) {
    const RunReport report = play_event(schedule, store ? &*store : nullptr, workers, stop);
    standings.found += report.found;
    standings.played += report.played;
    standings.interrupted = report.interrupted;
    if (report.interrupted) break;
  }
  if (store) standings.ratings = rate_schedules(*store, schedules, std::move(anchors));
  warn_of_anchors(standings.ratings);
  return standings;
}

}  // namespace tablier
