#include "arena/ratings/wording.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

std::map<std::string, int> pools_by_game(const Ratings& ratings) {
  std::map<std::string, int> pools;
  for (const Pool& pool : ratings.pools) ++pools[pool.game];
  return pools;
}

/// Zero has no sign.
std::string signed_text(double number, int decimals) {
  const double unit = std::pow(10, decimals);
  const double rounded = std::round(number * unit) / unit + 0.0;
  return fmt::format("{}{:.{}f}", rounded > 0 ? "+" : "", rounded, decimals);
}

std::string seats_note(const std::vector<SeatAdvantage>& seats) {
  if (seats.size() == 2) {
    return fmt::format("The first seat's advantage is {} ± {:.0f} Elo.",
                       signed_text(2 * seats[0].elo, 0), 2 * seats[0].error);
  }
  std::vector<std::string> each;
  each.reserve(seats.size());
  for (const SeatAdvantage& seat : seats) {
    each.push_back(fmt::format("{} ± {:.0f}", signed_text(seat.elo, 0), seat.error));
  }
  return fmt::format("The seats' advantages, in order, are {} Elo.", join(each, ", "));
}

std::string forfeits_note(const Pool& pool) {
  constexpr std::size_t kMostNamed = 12;
  std::vector<std::string> each;
  for (const RatedPlayer& player : pool.players) {
    if (player.forfeits == 0) continue;
    each.push_back(
        fmt::format("{} {} of {}", printable(player.name), player.forfeits, player.games));
  }
  if (each.size() > kMostNamed) {
    each[kMostNamed] =
        "and " + counted(static_cast<std::int64_t>(each.size() - kMostNamed), "other");
    each.resize(kMostNamed + 1);
  }
  return each.empty() ? "" : fmt::format("Lost by forfeit: {}.", join(each, ", "));
}

}  // namespace

std::vector<std::string> pool_titles(const Ratings& ratings) {
  const std::map<std::string, int> pools = pools_by_game(ratings);
  std::map<std::string, int> seen;
  std::vector<std::string> titles;
  for (const Pool& pool : ratings.pools) {
    const int all = pools.at(pool.game);
    titles.push_back(
        all == 1 ? pool.game : fmt::format("{}, pool {} of {}", pool.game, ++seen[pool.game], all));
  }
  return titles;
}

std::string pool_size(const Pool& pool) {
  return fmt::format("{}, {}{}", counted(std::ssize(pool.players), "player"),
                     counted(pool.games, "game"),
                     pool.sets == pool.games ? "" : " in " + counted(pool.sets, "set"));
}

std::string elo_text(const RatedPlayer& player, int decimals) {
  return player.elo ? signed_text(*player.elo, decimals) : "-";
}

std::string margin_text(const RatedPlayer& player, int decimals) {
  if (player.anchored) return "anchor";
  if (!player.error) return "-";
  return fmt::format("{:.{}f}", std::max(*player.error, std::pow(10, -decimals)), decimals);
}

std::vector<std::string> pool_notes(const Pool& pool) {
  std::vector<std::string> notes;
  if (!pool.scale.empty()) {
    notes.push_back(fmt::format("The rungs put these ratings on the scale {}.", pool.scale));
  }
  if (!pool.seats.empty()) notes.push_back(seats_note(pool.seats));
  if (const std::string note = forfeits_note(pool); !note.empty()) notes.push_back(note);
  const auto marked = [](const RatedPlayer& player) { return player.extreme != Extreme::None; };
  const auto unrated = [](const RatedPlayer& player) { return !player.elo; };
  const bool any_marked = std::ranges::any_of(pool.players, marked);
  if (std::ranges::any_of(pool.players, unrated)) {
    notes.push_back(fmt::format("{}Without a prior, results that all go one way give no rating.",
                                any_marked ? "* Won or lost every game. " : ""));
  } else if (any_marked) {
    notes.emplace_back("* Won or lost every game: only the prior keeps this rating finite.");
  } else if (pool.one_sided) {
    notes.emplace_back("Some players took nothing from the rest: that gap rests on the prior.");
  }
  return notes;
}

std::vector<std::string> ratings_notes(const Ratings& ratings) {
  std::vector<std::string> notes;
  if (ratings.pools.empty()) notes.emplace_back("There is no finished game to rate.");
  if (pools_by_game(ratings).size() < ratings.pools.size()) {
    notes.emplace_back("No results fix the gap between pools, so their ratings don't compare.");
  }
  if (ratings.unfinished > 0) {
    notes.push_back(fmt::format("Left out: {}.", counted(ratings.unfinished, "unfinished game")));
  }
  if (ratings.unopposed > 0) {
    notes.push_back(
        fmt::format("Left out: {} without two named players.", counted(ratings.unopposed, "game")));
  }
  if (ratings.byes > 0) notes.push_back(fmt::format("Left out: {}.", counted(ratings.byes, "bye")));
  if (ratings.other_games > 0) {
    notes.push_back(
        fmt::format("Left out: {} of another kind.", counted(ratings.other_games, "game")));
  }
  return notes;
}

}  // namespace tablier
