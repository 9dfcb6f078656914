#include "arena/archive/kept_table.hpp"

#include "engine/catalogue.hpp"
#include "engine/records/json_lines.hpp"
#include "engine/records/replay.hpp"
#include "engine/support/encoding.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// The number under `key`, which must lie in `range`.
double bounded(const Json& object, const char* key, Range<double> range) {
  const double number = object.at(key).get<double>();
  if (number < range.least || number > range.most) {
    refuse("\"{}\" must be from {} to {}", key, range.least, range.most);
  }
  return number;
}

int bounded_count(const Json& object, const char* key, int most = 1'000'000'000) {
  return static_cast<int>(bounded(object, key, {0, static_cast<double>(most)}));
}

void read_table_field(const Json& json, KeptTable& table) {
  if (const int format = bounded_count(json, "format"); format > KeptTable::kFormat) {
    refuse("the table has format version {}, and this build reads up to {}; use a newer Tablier",
           format, KeptTable::kFormat);
  }
  table.id = json.at("id").get<std::string>();
  if (table.id.size() != 16 || table.id.find_first_not_of("0123456789abcdef") < table.id.size()) {
    refuse("\"id\" must be 16 hexadecimal digits");
  }
  for (const Json& seat : json.at("seats")) {
    table.seats.push_back({seat.at("id").get<std::string>(), seat.at("spec").get<std::string>()});
  }
  if (table.seats.size() < 2 || table.seats.size() != table.record.players.size()) {
    refuse("\"seats\" must have one entry for each of the \"players\"");
  }
  const std::optional<std::uint64_t> seed = to_unsigned(json.at("seed").get<std::string>());
  if (!seed) refuse("the table's \"seed\" must be a whole number, written as text");
  table.seed = *seed;
  table.seconds = bounded(json, "seconds", {0.01, 10});
  table.study = json.at("study").get<bool>();
  table.line = json.at("line").get<std::vector<std::string>>();
  table.home = bounded_count(json, "home", static_cast<int>(table.seats.size()) - 1);
  if (!json.at("opponent_elo").is_null()) {
    table.opponent_elo = static_cast<int>(bounded(json, "opponent_elo", {-10'000, 10'000}));
  }
  const auto figure = [](const Json& number) {
    return static_cast<float>(bounded({{"review", number}}, "review", {-1e6, 1e6}));
  };
  for (const Json& verdict : json.at("review")) {
    table.review.push_back({.ply = bounded_count({{"ply", verdict.at(0)}}, "ply"),
                            .best = verdict.at(1).get<std::string>(),
                            .value = figure(verdict.at(2)),
                            .loss = figure(verdict.at(3)),
                            .chance = figure(verdict.at(4)),
                            .equity_loss = verdict.at(5).is_null()
                                               ? std::nullopt
                                               : std::optional(figure(verdict.at(5))),
                            .counted = verdict.at(6).get<bool>()});
  }
  for (const Json& luck : json.at("luck")) table.luck.push_back(figure(luck));
  table.luck_in_points = json.at("luck_in_points").get<bool>();
  table.plies = bounded_count(json, "plies");
  table.version = bounded_count(json, "version");
  table.updated = static_cast<std::int64_t>(bounded(json, "updated", {0, 1e15}));
}

void check_kept_moves(const Game& game, const KeptTable& table) {
  const Playthrough played = replay(game, table.record);
  Playthrough shown(game, played.start());
  std::vector<State> decisions;
  for (const std::string& token : table.study ? table.line : table.record.moves) {
    if (!table.review.empty() && shown.state().actor() >= 0) decisions.push_back(shown.state());
    shown.play(token);
  }
  for (const KeptVerdict& verdict : table.review) {
    if (verdict.ply >= std::ssize(decisions)) refuse("the review is longer than the game");
    game.parse_move(decisions[verdict.ply], verdict.best);
  }
}

}  // namespace

std::string kept_line(const KeptTable& table) {
  Json json{{"format", KeptTable::kFormat},
            {"id", table.id},
            {"seats", Json::array()},
            {"seed", std::to_string(table.seed)},
            {"seconds", table.seconds},
            {"study", table.study},
            {"line", table.line},
            {"home", table.home},
            {"opponent_elo", table.opponent_elo ? Json(*table.opponent_elo) : Json()},
            {"review", Json::array()},
            {"luck", table.luck},
            {"luck_in_points", table.luck_in_points},
            {"plies", table.plies},
            {"version", table.version},
            {"updated", table.updated}};
  for (const auto& [id, spec] : table.seats) json["seats"].push_back({{"id", id}, {"spec", spec}});
  for (const auto& [ply, best, value, loss, chance, equity_loss, counted] : table.review) {
    json["review"].push_back(
        {ply, best, value, loss, chance, equity_loss ? Json(*equity_loss) : Json(), counted});
  }
  // In front, since readers that want no moves expect those at the end of the line.
  return fmt::format("{{\"table\":{},{}", json_text(json), json_line(table.record).substr(1));
}

KeptTable parse_kept_line(std::string_view line) {
  KeptTable table{.record = parse_json_line(line)};
  const Json object = Json::parse(line);
  if (!object.contains("table")) {
    refuse("this record was not exported from a history; paste it into a new game to study it");
  }
  try {
    read_table_field(object["table"], table);
  } catch (const Json::exception& error) {
    refuse("the field \"table\" is damaged: {}", error.what());
  }
  return table;
}

std::vector<KeptTable> read_kept_lines(std::string_view bytes) {
  const std::string text = TextDecoder("the history").decode(bytes);
  std::vector<KeptTable> tables;
  GamePtr game;
  int number = 0;
  for (const std::string_view line : split(text, '\n')) {
    ++number;
    if (trim(line).empty()) continue;
    at_place(fmt::format("line {}", number), [&] {
      KeptTable& table = tables.emplace_back(parse_kept_line(line));
      if (!game || game->info().spec != table.record.game) game = load_game(table.record.game);
      table.record.game = game->info().spec;
      check_kept_moves(*game, table);
    });
  }
  if (tables.empty()) refuse("the file holds no game");
  return tables;
}

}  // namespace tablier
