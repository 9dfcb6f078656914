#include "arena/ratings/print.hpp"

#include <fmt/format.h>

#include "arena/ratings/wording.hpp"
#include "arena/results/csv.hpp"
#include "engine/support/json.hpp"
#include "engine/support/table.hpp"

namespace tablier {
namespace {

std::string percent_text(double share) { return fmt::format("{:.1f}", 100 * share); }

std::string list_text(const Pool& pool) {
  std::vector<std::vector<std::string>> rows{{"", "name", "elo", "±", "games", "score %", "los %"}};
  if (pool.has_points) rows[0].emplace_back("points/game");
  for (const RatedPlayer& player : pool.players) {
    rows.push_back({std::to_string(rows.size()),
                    printable(player.name) + (player.extreme == Extreme::None ? "" : " *"),
                    elo_text(player, 1), margin_text(player, 1), std::to_string(player.games),
                    percent_text(player.score), player.los ? percent_text(*player.los) : ""});
    if (pool.has_points) rows.back().push_back(fmt::format("{:+.3f}", player.points_per_game));
  }
  return text_table(rows, "rl");
}

std::string crosstable_text(const Pool& pool) {
  std::vector<std::vector<std::string>> rows{{"", "score % against"}};
  for (const RatedPlayer& player : pool.players) {
    rows[0].push_back(std::to_string(rows.size()));
    std::vector<std::string> row{rows[0].back(), printable(player.name)};
    row.resize(2 + pool.players.size(), ".");
    for (const Meeting& meeting : player.meetings) {
      row[2 + meeting.opponent] = percent_text(meeting.score);
    }
    rows.push_back(std::move(row));
  }
  return text_table(rows, "rl");
}

std::string csv_number(std::optional<double> number, int decimals) {
  return number ? fmt::format("{:.{}f}", *number, decimals) : "";
}

std::string_view extreme_name(Extreme extreme) {
  return extreme == Extreme::None ? "" : extreme == Extreme::WonAll ? "won all" : "lost all";
}

Json json_number(std::optional<double> number) { return number ? Json(*number) : Json(); }

Json player_json(const Pool& pool, const RatedPlayer& player) {
  Json opponents = Json::array();
  for (const Meeting& meeting : player.meetings) {
    Json& cell = opponents.emplace_back();
    cell["name"] = pool.players[meeting.opponent].name;
    cell["games"] = meeting.games();
    cell["wins"] = meeting.wins;
    cell["draws"] = meeting.draws;
    cell["losses"] = meeting.losses;
    cell["score"] = meeting.score;
    cell["los"] = json_number(meeting.los);
  }
  Json json;
  json["name"] = player.name;
  json["elo"] = json_number(player.elo);
  json["error"] = json_number(player.error);
  json["games"] = player.games;
  json["forfeits"] = player.forfeits;
  json["score"] = player.score;
  json["los"] = json_number(player.los);
  if (pool.has_points) json["points_per_game"] = player.points_per_game;
  json["extreme"] = player.extreme == Extreme::None ? Json() : Json(extreme_name(player.extreme));
  json["anchor"] = player.anchored;
  json["opponents"] = std::move(opponents);
  return json;
}

}  // namespace

std::string ratings_text(const Ratings& ratings, Crosstables crosstables) {
  constexpr std::size_t kWidest = 12;
  const std::vector<std::string> titles = pool_titles(ratings);
  std::string text;
  for (std::size_t i = 0; i < titles.size(); ++i) {
    const Pool& pool = ratings.pools[i];
    text += fmt::format("{}{}: {}\n\n{}", i > 0 ? "\n" : "", printable(titles[i]), pool_size(pool),
                        list_text(pool));
    const bool small = pool.players.size() > 2 && pool.players.size() <= kWidest;
    if (crosstables == Crosstables::Always || small) {
      text += "\n" + crosstable_text(pool);
    }
    const std::vector<std::string> notes = pool_notes(pool);
    if (!notes.empty()) text += "\n";
    for (const std::string& note : notes) text += note + "\n";
  }
  for (const std::string& note : ratings_notes(ratings)) text += note + "\n";
  return text;
}

std::string ratings_csv(const Ratings& ratings) {
  std::string text =
      "game,pool,rank,name,elo,error,games,score,los,points_per_game,extreme,forfeits\n";
  int number = 0;
  for (const Pool& pool : ratings.pools) {
    ++number;
    int rank = 0;
    for (const RatedPlayer& player : pool.players) {
      text += fmt::format("{},{},{},{},{},{},{},{:.4f},{},{},{},{}\n", csv_text(pool.game), number,
                          ++rank, csv_text(player.name), csv_number(player.elo, 2),
                          csv_number(player.error, 2), player.games, player.score,
                          csv_number(player.los, 4),
                          pool.has_points ? csv_number(player.points_per_game, 4) : "",
                          extreme_name(player.extreme), player.forfeits);
    }
  }
  return text;
}

std::string crosstable_csv(const Ratings& ratings) {
  std::string text = "game,pool,name,opponent,games,wins,draws,losses,score,los\n";
  int number = 0;
  for (const Pool& pool : ratings.pools) {
    ++number;
    for (const RatedPlayer& player : pool.players) {
      for (const Meeting& meeting : player.meetings) {
        text += fmt::format("{},{},{},{},{},{},{},{},{:.4f},{}\n", csv_text(pool.game), number,
                            csv_text(player.name), csv_text(pool.players[meeting.opponent].name),
                            meeting.games(), meeting.wins, meeting.draws, meeting.losses,
                            meeting.score, csv_number(meeting.los, 4));
      }
    }
  }
  return text;
}

std::string ratings_json(const Ratings& ratings) {
  Json json;
  json["pools"] = Json::array();
  for (const Pool& pool : ratings.pools) {
    Json& entry = json["pools"].emplace_back();
    entry["game"] = pool.game;
    entry["games"] = pool.games;
    entry["sets"] = pool.sets;
    entry["one_sided"] = pool.one_sided;
    entry["scale"] = pool.scale.empty() ? Json() : Json(pool.scale);
    entry["seats"] = Json::array();
    for (const SeatAdvantage& seat : pool.seats) {
      entry["seats"].push_back({{"elo", seat.elo}, {"error", seat.error}});
    }
    for (const RatedPlayer& player : pool.players) {
      entry["players"].push_back(player_json(pool, player));
    }
  }
  json["unfinished"] = ratings.unfinished;
  json["unopposed"] = ratings.unopposed;
  json["byes"] = ratings.byes;
  json["other_games"] = ratings.other_games;
  return json_text(json) + "\n";
}

}  // namespace tablier
