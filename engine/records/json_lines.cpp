#include "engine/records/json_lines.hpp"

#include <cmath>
#include <limits>

#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/json_shape.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

Json parse_object(std::string_view line) {
  check_json_shape(line);
  try {
    Json object = Json::parse(line);
    if (object.is_object()) return object;
  } catch (const Json::parse_error& error) {
    if (error.byte > line.size()) refuse("the line is cut short; each must hold one whole game");
    refuse("the line is not JSON from column {} on", error.byte);
  } catch (const Json::exception&) {
    refuse("a number in the line is too large");
  }
  refuse("each line must be a JSON object, one for each game");
}

/// We write the moves last, and they are most of a line: leaving them out spares parsing them.
std::string without_moves(std::string_view line) {
  constexpr std::string_view kMoves = ",\"moves\":[";
  const std::size_t start = line.find(kMoves);
  const bool last = start != std::string_view::npos && line.ends_with("]}") &&
                    line.find(']', start) == line.size() - 2;
  return last ? std::string(line.substr(0, start)) + "}" : std::string(line);
}

/// Null if the key is absent.
const Json* member(const Json& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

std::string text_of(const Json* value, std::string_view key) {
  if (value == nullptr) return "";
  if (!value->is_string()) refuse("\"{}\" must hold text", key);
  return value->get<std::string>();
}

std::vector<std::string> texts_of(const Json& object, const char* key) {
  const Json* list = member(object, key);
  if (list == nullptr) return {};
  if (!list->is_array()) refuse("\"{}\" must be a list", key);
  std::vector<std::string> texts;
  texts.reserve(list->size());
  for (const Json& item : *list) texts.push_back(text_of(&item, key));
  return texts;
}

std::int64_t integer_of(const Json& value, std::string_view key, Range<std::int64_t> range) {
  // Data frames write 2 as 2.0.
  if (value.is_number_float()) {
    const double real = value.get<double>();
    if (std::abs(real) < 0x1p53 && real == std::floor(real)) {
      return integer_of(static_cast<std::int64_t>(real), key, range);
    }
  }
  const bool fits = value.is_number_unsigned()
                        ? value.get<std::uint64_t>() <= static_cast<std::uint64_t>(range.most)
                        : value.is_number_integer();
  if (!fits || value.get<std::int64_t>() < range.least || value.get<std::int64_t>() > range.most) {
    refuse("\"{}\" takes whole numbers from {} to {}", key, range.least, range.most);
  }
  return value.get<std::int64_t>();
}

Result result_of(const Json& value, std::size_t seats) {
  const auto by_seat = [&](const char* key) -> const Json& {
    const Json* list = member(value, key);
    if (list == nullptr || !list->is_array() || list->size() != seats || seats < 2) {
      refuse("\"result\" must have \"{}\", with a number for each of the \"players\"", key);
    }
    return *list;
  };
  constexpr int kMostPoints = 1'000'000'000;
  Result result;
  const Json& places = by_seat("places");
  const Json& points = by_seat("points");
  for (std::size_t seat = 0; seat < seats; ++seat) {
    result.place[seat] = integer_of(places[seat], "places", {1, 256}) - 1;
    result.points[seat] = integer_of(points[seat], "points", {-kMostPoints, kMostPoints});
  }
  return result;
}

/// Release 0.1.0 ignored this field, so any other use of it is still passed over.
std::map<std::size_t, std::string> comments_of(const Json* list, std::size_t steps) {
  std::map<std::size_t, std::string> comments;
  if (list == nullptr || !list->is_array()) return comments;
  for (const Json& item : *list) {
    if (item.is_array() && item.size() == 2 && item[0].is_number_unsigned() && item[0] <= steps &&
        item[1].is_string()) {
      comments[item[0].get<std::size_t>()] = item[1].get<std::string>();
    }
  }
  return comments;
}

}  // namespace

std::string json_line(const GameRecord& record) {
  std::vector<std::string> players = record.players;
  if (players.empty()) players.resize(load_game(record.game)->seats());
  Json line{{"version", kRecordVersion}, {"game", record.game}, {"players", players}};
  if (!record.agents.empty()) line["agents"] = record.agents;
  if (!record.start.empty()) line["start"] = record.start;
  line["result"] = nullptr;
  for (std::size_t seat = 0; record.result && seat < players.size() && seat < kMaxSeats; ++seat) {
    line["result"]["places"].push_back(record.result->place[seat] + 1);
    line["result"]["points"].push_back(record.result->points[seat]);
  }
  if (!record.ending.empty()) line["ending"] = record.ending;
  if (record.seed) line["seed"] = *record.seed;
  if (record.set) line["set"] = *record.set;
  for (const auto& [name, value] : record.tags) line["tags"][name] = value;
  for (const auto& [step, text] : record.comments) line["comments"].push_back({step, text});
  for (const auto& [step, text] : record.marks) line["marks"].push_back({step, text});
  for (const auto& [step, text] : record.variations) line["variations"].push_back({step, text});
  line["moves"] = record.moves;
  return json_text(line) + "\n";
}

GameRecord parse_json_line(std::string_view line, Reading reading) {
  constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
  const Json object = parse_object(reading == Reading::Whole ? line : without_moves(trim(line)));
  const Json* version = member(object, "version");
  if (version != nullptr && integer_of(*version, "version", {1, kLargest}) > kRecordVersion) {
    refuse("the record is of version {}, and this Tablier reads up to {}; use a newer one",
           json_text(*version), kRecordVersion);
  }
  GameRecord record;
  record.game = text_of(member(object, "game"), "game");
  if (record.game.empty()) refuse("\"game\" is missing; it names the game, such as \"moulin\"");
  record.players = texts_of(object, "players");
  if (record.players.size() > kMaxSeats) refuse("no game has more than {} players", kMaxSeats);
  record.agents = texts_of(object, "agents");
  record.start = text_of(member(object, "start"), "start");
  record.ending = text_of(member(object, "ending"), "ending");
  if (reading == Reading::Whole) {
    if (member(object, "moves") == nullptr) refuse("\"moves\" is missing; write [] for none");
    record.moves = texts_of(object, "moves");
    record.comments = comments_of(member(object, "comments"), record.moves.size());
    record.marks = comments_of(member(object, "marks"), record.moves.size());
    record.variations = comments_of(member(object, "variations"), record.moves.size());
  }
  if (const Json* result = member(object, "result")) {
    record.result = result_of(*result, record.players.size());
  }
  if (const Json* seed = member(object, "seed")) {
    if (!seed->is_number_unsigned()) refuse("\"seed\" must be a whole number of up to 64 bits");
    record.seed = seed->get<std::uint64_t>();
  }
  if (const Json* set = member(object, "set")) {
    record.set = integer_of(*set, "set", {-kLargest, kLargest});
  }
  if (const Json* tags = member(object, "tags")) {
    if (!tags->is_object()) refuse("\"tags\" must be an object");
    for (const auto& tag : tags->items()) {
      record.tags.emplace_back(tag.key(), text_of(&tag.value(), "tags"));
    }
  }
  return record;
}

}  // namespace tablier
