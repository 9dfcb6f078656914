#include "arena/play/match.hpp"

#include <map>
#include <numeric>
#include <utility>

#include "arena/play/runner.hpp"
#include "engine/support/error.hpp"

namespace tablier {

Match play_match(const GamePtr& game, const std::vector<Player>& players,
                 const MatchOptions& options, const WorkerPool& workers) {
  if (players.empty()) refuse("a match needs an agent");
  if (std::ssize(players) > game->seats()) {
    refuse("{} has {} seats, too few for {} agents; a tournament takes any number",
           game->info().spec, game->seats(), players.size());
  }
  Matchup table{.players = std::vector<int>(players.size()), .seed = options.seed};
  std::iota(table.players.begin(), table.players.end(), 0);

  Match match;
  MatchTally tally(*game, players);
  if (options.sprt && !tally.pairs()) {
    refuse("an SPRT is for two agents and two sides; here are {} agents, and {} has {} sides",
           players.size(), game->info().spec, count_sides(game->info()));
  }
  AdjustedTally adjusted(*game, options.luck ? players.size() : 0);
  double llr = 0;
  // Games are stored as they end, but counted in order: short games would otherwise come first,
  // and a test that stops early would depend on the threads.
  std::map<std::int64_t, PlayedGame> early;
  const auto count = [&](PlayedGame played) {
    const std::int64_t number = played.number;
    early.emplace(number, std::move(played));
    while (!early.empty() && early.begin()->first == tally.games()) {
      PlayedGame next = std::move(early.extract(early.begin()).mapped());
      tally.add(next);
      adjusted.add(next);
      if (options.keep_games) match.games.push_back(std::move(next));
      if (!options.sprt || tally.games() % 2 != 0) continue;
      llr = options.luck ? adjusted.players()[0].llr(*options.sprt)
                         : options.sprt->llr(SetScores::of_pairs(*tally.pairs()));
      if (options.sprt->verdict(llr) != SprtVerdict::Undecided) return false;
    }
    return true;
  };
  const auto note = [&] {
    return fmt::format("{} scores {:.3f}", players[0].name, tally.score(0).value) +
           (options.sprt ? fmt::format(", LLR {:.2f}", llr) : "");
  };
  const Schedule schedule{.game = game,
                          .players = players,
                          .tables = {table},
                          .games = options.games,
                          .pace = options.pace,
                          .openings = options.openings,
                          .luck = options.luck};
  const RunOptions running{.store = options.store,
                           .keep_moves = options.keep_moves,
                           .stop = options.stop,
                           .label = options.label,
                           .on_game = count,
                           .note = note};
  match.interrupted = run_schedule(schedule, running, workers).interrupted;
  match.summary = tally.summary();
  match.adjusted = adjusted.players();
  return match;
}

}  // namespace tablier
