#include "engine/records/tags.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// A tag's name is a capital, then letters, digits and underscores.
std::string tag_name(std::string_view name) {
  std::string clean;
  for (const char letter : name) {
    const char lower = static_cast<char>(letter | ' ');
    const bool allowed = (lower >= 'a' && lower <= 'z') || (letter >= '0' && letter <= '9');
    clean += allowed ? letter : '_';
  }
  if (!clean.empty() && clean[0] >= 'a') clean[0] += 'A' - 'a';
  return !clean.empty() && clean[0] >= 'A' && clean[0] <= 'Z' ? clean : "Tag" + clean;
}

}  // namespace

std::string tag_too_long(std::string_view name) {
  return fmt::format("the tag {} is longer than the limit of {} bytes", quote(name), kMostTagBytes);
}

std::string tag_line(std::string_view name, std::string_view value) {
  if (value.size() > kMostTagBytes) throw InputError(tag_too_long(name));
  std::string line = fmt::format("[{} \"", name);
  for (const char letter : value) {
    if (letter == '"' || letter == '\\') line += '\\';
    line += static_cast<unsigned char>(letter) < ' ' ? ' ' : letter;
  }
  return line + "\"]\n";
}

bool is_field_tag(std::string_view name, std::string_view value) {
  constexpr std::array<std::string_view, 11> kFields{
      "white",   "black",      "result",     "gametype",    "fen",       "setup",
      "variant", "whiteagent", "blackagent", "termination", "drawcounts"};
  const std::string folded = fold(name);
  if (folded == "seed") return to_unsigned(trim(value)).has_value();
  if (folded == "set") return to_integer(trim(value)).has_value();
  return std::ranges::count(kFields, folded) > 0;
}

std::string tag_section(const GameRecord& record, std::string_view result) {
  std::string text;
  std::set<std::string> written;
  const auto add = [&](std::string_view name, std::string_view value) {
    if (written.insert(fold(name)).second) text += tag_line(name, value);
  };
  for (const std::string_view name : {"Event", "Site", "Date", "Round"}) {
    const auto tag = std::ranges::find_if(
        record.tags, [&](const auto& other) { return fold(other.first) == fold(name); });
    const bool known = tag != record.tags.end() && !tag->second.empty() && tag->second != "?";
    add(name, known ? tag->second : std::string(name == "Date" ? kUnknownDate : "?"));
  }
  const auto of_seat = [](const std::vector<std::string>& names, std::size_t seat) {
    return seat < names.size() && !names[seat].empty() ? names[seat] : "?";
  };
  add("White", of_seat(record.players, 0));
  add("Black", of_seat(record.players, 1));
  add("Result", result);
  if (!record.agents.empty()) {
    add("WhiteAgent", of_seat(record.agents, 0));
    add("BlackAgent", of_seat(record.agents, 1));
  }
  if (!record.ending.empty()) add("Termination", record.ending);
  if (record.seed) add("Seed", std::to_string(*record.seed));
  if (record.set) add("Set", std::to_string(*record.set));
  for (const auto& [name, value] : record.tags) {
    if (!is_field_tag(tag_name(name), value)) add(tag_name(name), value);
  }
  constexpr std::size_t kWritersOwn = 4;  // GameType, Variant, FEN and DrawCounts
  if (written.size() + kWritersOwn > kMostTags) {
    refuse("the game has too many tags to be read back: the limit is {}", kMostTags);
  }
  return text;
}

}  // namespace tablier
