#include "train/run/ladder.hpp"

#include <algorithm>
#include <cstdio>

#include "agents/catalogue.hpp"
#include "agents/reference/ladder.hpp"
#include "arena/gauge/gauge.hpp"
#include "arena/play/match.hpp"
#include "arena/ratings/anchoring.hpp"
#include "arena/ratings/fit.hpp"
#include "engine/records/json_lines.hpp"
#include "engine/support/files.hpp"
#include "engine/support/stopwatch.hpp"
#include "engine/support/text.hpp"
#include "train/run/scale_rating.hpp"

namespace tablier {
namespace {

/// The config's rating agent, with a network. Agents read networks from files.
Player player_with(const GamePtr& game, const RunFolder& folder, const RatingConfig& config,
                   const Snapshot& snapshot) {
  const std::string path = folder.path("rated.partial");
  write_file(path, network_bytes(snapshot.network));
  Player player = at_place(
      "rating.agent", [&] { return load_player(game, Spec::with(config.agent, "net", path)); });
  std::remove(path.c_str());
  player.name = snapshot.name();
  return player;
}

std::vector<Player> anchors_of(const GamePtr& game, const RatingConfig& config) {
  return at_place("rating.anchors", [&] { return load_players(game, config.anchors); });
}

Pool fit_games(const Game& game, const std::string& lines, const std::string& anchor) {
  ResultTable table({.game = game.info().spec, .seats = game.seats(), .teams = game.info().teams});
  for (const std::string_view line : split(lines, '\n')) {
    if (line.empty()) continue;
    const GameRecord record = parse_json_line(line);
    if (!record.result || std::ssize(record.players) != game.seats()) {
      refuse("the checkpoint's rated games are damaged");
    }
    table.add(record.players, *record.result, record.set.value_or(ResultRow::kAlone));
  }
  return fit_ratings(table, {.anchors = {{anchor, 0}}}).pools.front();
}

std::string anchor_warning(const Pool& pool, const std::vector<Player>& opponents) {
  const RatedPlayer& anchor = *pool.find(opponents.front().name);
  // One side often wins all of a handful, such as the token rating of `exploit`.
  constexpr int kHandful = 6;
  if (anchor.games <= kHandful || !is_lopsided(pool, anchor)) return "";
  return fmt::format(
      "the anchor {} {} nearly every game, so the height of these ratings is a guess. {}",
      anchor.name, anchor.score > 0.5 ? "wins" : "loses",
      find_ladder(pool.game) != nullptr
          ? fmt::format("`tablier gauge {} policy:net=FILE` rates a network on the game's fixed "
                        "scale, and so does a new run that leaves rating.anchors alone",
                        pool.game)
          : "In a new run, start rating.anchors with an agent nearer the network's strength");
}

/// Plays the anchors, the older networks and the best. All of the run's games are fitted together,
/// since ratings chained from one match to the next drift upward.
std::optional<NetworkRating> rate_by_anchors(const Ladder& ladder, Checkpoint& checkpoint,
                                             const Snapshot& newcomer) {
  const GamePtr& game = ladder.game;
  const RunFolder& folder = ladder.folder;
  const RatingConfig& config = checkpoint.config.rating;
  std::vector<Player> opponents = anchors_of(game, config);
  for (const Snapshot& older : checkpoint.older) {
    opponents.push_back(player_with(game, folder, config, older));
  }
  if (checkpoint.best &&
      std::ranges::count(opponents, checkpoint.best->name(), &Player::name) == 0) {
    opponents.push_back(player_with(game, folder, config, *checkpoint.best));
  }

  const Player player = player_with(game, folder, config, newcomer);
  std::string lines = checkpoint.rated_games;
  // There are no more sets than games, so this many keeps the numbers of new sets apart.
  std::int64_t first_set = std::ranges::count(lines, '\n');
  for (const Player& opponent : opponents) {
    const std::vector<Player> pair{player, opponent};
    const Match match = play_match(game, pair,
                                   {.games = config.games,
                                    .seed = derive_seed(checkpoint.config.seed, -2, first_set),
                                    .openings = Openings::varied(*game),
                                    .stop = &ladder.stop},
                                   WorkerPool(ladder.threads));
    if (match.interrupted) return std::nullopt;
    for (const PlayedGame& played : match.games) {
      GameRecord record;
      record.game = game->info().spec;
      record.result = played.result;
      record.set = first_set + played.set;
      for (Seat seat = 0; seat < game->seats(); ++seat) {
        record.players.push_back(pair[played.seating[seat]].name);
      }
      lines += std::string(trim(json_line(record))) + "\n";
    }
    first_set += config.games;
  }

  const Pool pool = fit_games(*game, lines, opponents.front().name);
  const RatedPlayer& rated = *pool.find(player.name);
  constexpr double kSurelyBehind = 0.05;
  const bool behind = std::ranges::any_of(rated.meetings, [&](const Meeting& meeting) {
    return checkpoint.best && pool.players[meeting.opponent].name == checkpoint.best->name() &&
           meeting.los.value_or(1) < kSurelyBehind;
  });
  checkpoint.rated_games = std::move(lines);
  return NetworkRating{.elo = *rated.elo,
                       .error = rated.error.value_or(0),
                       .best = !behind,
                       .scale = scale_of_anchors(config.anchors),
                       .games = config.games * std::ssize(opponents),
                       .warning = anchor_warning(pool, opponents)};
}

}  // namespace

void Ladder::check(const Checkpoint& checkpoint) const {
  const RatingConfig& config = checkpoint.config.rating;
  if (!config.on_ladder()) anchors_of(game, config);
  player_with(game, folder, config, {0, checkpoint.averaged});
}

std::optional<NetworkRating> Ladder::rate(Checkpoint& checkpoint, bool closing) const {
  const Stopwatch watch;
  const RatingConfig& config = checkpoint.config.rating;
  Snapshot newcomer{checkpoint.counters.generation, checkpoint.averaged};
  std::optional<NetworkRating> rating;
  if (config.on_ladder()) {
    const GamePtr capped = ladder_game(*game);
    const Player player = player_with(capped, folder, config, newcomer);
    rating = rate_on_scale(capped, player, checkpoint, closing, threads, stop);
  } else {
    rating = rate_by_anchors(*this, checkpoint, newcomer);
  }
  if (!rating) return rating;
  if (rating->best) checkpoint.best = std::move(newcomer);
  rating->seconds = watch.seconds();
  return rating;
}

}  // namespace tablier
