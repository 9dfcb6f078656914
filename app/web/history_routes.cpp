#include "app/web/history_routes.hpp"

#include <algorithm>
#include <cmath>

#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/text.hpp"

namespace tablier::web {
namespace {

Json kept_json(const KeptTable& table) {
  const GameRecord& record = table.record;
  Json json{{"id", table.id},
            {"name", Spec(record.game).name()},
            {"sitters", Json::array()},
            {"plies", table.plies},
            {"over", record.result.has_value()},
            {"spec", record.game},
            {"study", table.seats.front().id.empty()},
            {"rated", table.opponent_elo.has_value()},
            {"updated", table.updated},
            {"result", nullptr}};
  for (std::size_t seat = 0; seat < table.seats.size(); ++seat) {
    const KeptSeat& kept = table.seats[seat];
    const bool person = !kept.id.empty() && kept.spec.empty();
    json["sitters"].push_back(
        {{"name", record.players[seat]}, {"id", kept.id}, {"person", person}});
    if (!record.result) continue;
    json["result"]["places"].push_back(record.result->place[seat]);
    json["result"]["points"].push_back(record.result->points[seat]);
  }
  if (record.result) json["result"]["ending"] = record.ending;
  return json;
}

Json kept_list(const std::vector<KeptTable>& tables) {
  Json list = Json::array();
  for (const KeptTable& table : tables) list.push_back(kept_json(table));
  return list;
}

bool hides_hands(const KeptTable& table) {
  return !table.record.result && std::ranges::count(table.seats, "person", &KeptSeat::id) > 0 &&
         load_game(table.record.game)->secrets() != nullptr;
}

}  // namespace

std::string summaries_json(const std::vector<KeptTable>& tables) {
  return json_text(kept_list(tables));
}

std::string history_json(const Archive& archive, const Fields& fields) {
  constexpr int kPage = 25;
  const std::vector<std::string> states{"finished", "playing", "study", "deleted"};
  const std::string state = fields.text("state").value_or(states[0]);
  if (std::ranges::count(states, state) == 0) refuse_unknown("state", state, states);
  const ArchivePage page =
      archive.list({.state = state,
                    .game = fields.text("game").value_or(""),
                    .skip = fields.integer("skip", {0, 1'000'000'000}).value_or(0),
                    .most = kPage});
  return json_text({{"total", page.total}, {"page", kPage}, {"games", kept_list(page.tables)}});
}

std::string personal_ratings_json(const Archive& archive) {
  Json list = Json::array();
  for (const PersonalRating& rating : archive.personal_ratings()) {
    list.push_back({{"game", rating.game},
                    {"elo", std::lround(rating.elo)},
                    {"error", std::lround(rating.error)},
                    {"games", rating.games},
                    {"level", rating.level}});
  }
  return json_text(list);
}

std::string exported_history(const Archive& archive) {
  std::string text;
  for (const KeptTable& table : archive.all()) {
    if (!hides_hands(table)) text += kept_line(table);
  }
  return text;
}

std::string import_history(Archive& archive, std::string_view bytes) {
  const std::vector<KeptTable> tables = read_kept_lines(bytes);
  return json_text({{"read", tables.size()}, {"taken", archive.merge(tables)}});
}

}  // namespace tablier::web
