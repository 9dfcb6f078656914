#include "app/web/library.hpp"

#include <algorithm>

#include "arena/ratings/print.hpp"
#include "arena/report/curves.hpp"
#include "arena/store/results.hpp"
#include "engine/records/pdn.hpp"
#include "engine/support/json.hpp"
#include "engine/support/text.hpp"

namespace tablier::web {

std::optional<GameRecord> read_record(std::string_view text) {
  text = trim(text);
  if (!holds_records(text)) return std::nullopt;
  std::optional<ReadGame> first;
  read_records("the record", text, {.game = [&first](ReadGame& game) {
                 if (!first) first = std::move(game);
               }});
  if (!first) refuse("the record holds no game");
  if (!first->error.empty()) throw InputError(first->error);
  return first->record;
}

std::string write_record(const GameRecord& record, std::string_view format) {
  if (format == "pdn") return pdn_text(record);
  if (format != "jsonl") refuse_unknown("format", format, {"jsonl", "pdn"});
  return json_line(record);
}

std::string store_ratings_json(const std::string& db) {
  Results results;
  add_stored_results(StoreReader(db), results);
  return ratings_json(fit_ratings(results));
}

std::string store_games_json(const std::string& db, const Fields& fields) {
  constexpr int kPage = 25;
  const std::optional<std::string> game = fields.text("game");
  const std::optional<std::string> name = fields.text("player");
  const int skip = fields.integer("skip", {0, 1'000'000'000}).value_or(0);
  const StoreReader store(db);
  Json games = Json::array();
  std::int64_t total = 0;
  store.for_each_result([&](const StoredResult& row) {
    const auto seated = std::span(row.players).first(row.seats);
    const auto named = [&](int player) { return store.players()[player].name == name; };
    if (game && store.players()[seated[0]].game != game) return;
    if (name && !std::ranges::any_of(seated, named)) return;
    if (total++ < skip || games.size() == kPage) return;
    Json line{{"id", row.id}};
    for (Seat seat = 0; seat < row.seats; ++seat) {
      line["players"].push_back(store.players()[seated[seat]].name);
      line["places"].push_back(row.result.place[seat]);
    }
    games.push_back(std::move(line));
  });
  return json_text({{"total", total}, {"page", kPage}, {"games", games}});
}

GameRecord stored_game(const std::string& db, std::int64_t id) {
  std::optional<GameRecord> record = StoreReader(db).record(id);
  if (!record) throw Refusal(Status::NotFound, fmt::format("the store has no game {}", id));
  return *record;
}

std::string run_json(const std::string& folder) {
  constexpr std::size_t kMostPoints = 400;
  const TrainingRun run = read_training_run(folder);
  Json curves = Json::object();
  for (const std::string metric : {"elo", "value_loss", "policy_loss", "entropy", "mean_plies",
                                   "draw_share", "games_per_second"}) {
    for (const CurvePoint& point : thinned(curve_of(run, "generation", metric), kMostPoints)) {
      curves[metric].push_back({point.x, point.y, point.low, point.high});
    }
  }
  return json_text({{"name", run.name},
                    {"game", run.game},
                    {"curves", curves},
                    {"latest", run.generations.empty() ? RunMetrics{} : run.generations.back()}});
}

}  // namespace tablier::web
