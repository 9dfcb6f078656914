#include "engine/records/written_tag.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr std::size_t kAbsent = std::string_view::npos;

/// Without the colon or the equals sign that some put after it.
std::string plain_tag_name(std::string_view name) {
  return std::string(trim(name.substr(0, name.find_last_not_of(" \t:=") + 1)));
}

std::string_view without_other_quotes(std::string_view value) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 6> kQuotes{
      {{"'", "'"}, {"“", "”"}, {"”", "”"}, {"„", "“"}, {"‘", "’"}, {"«", "»"}}};
  for (const auto& [open, close] : kQuotes) {
    const std::size_t both = open.size() + close.size();
    if (value.size() >= both && value.starts_with(open) && value.ends_with(close)) {
      return trim(value.substr(open.size(), value.size() - both));
    }
  }
  return value;
}

/// `[White Ann]`. A value may hold brackets that balance.
std::optional<WrittenTag> bare_tag(std::string_view text) {
  std::size_t end = 0;
  for (int depth = 0; end < text.size() && text[end] != '\n' && text[end] != '"'; ++end) {
    if (text[end] == '[') ++depth;
    if (text[end] == ']' && --depth == 0) break;
  }
  if (end == text.size() || text[end] != ']') return std::nullopt;
  const std::string_view inside = text.substr(1, end - 1);
  const std::size_t gap = inside.find_first_of(" \t", inside.find_first_not_of(" \t"));
  if (gap == kAbsent) return std::nullopt;
  return WrittenTag{plain_tag_name(inside.substr(0, gap)),
                    std::string(without_other_quotes(trim(inside.substr(gap)))), end + 1};
}

/// `[White "Ann]` or `[White "Ann"`, which must end its line.
std::optional<WrittenTag> unclosed_tag(std::string_view text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  const std::size_t open = line.find('"');
  const std::size_t close = line.find_first_of("\"]", open + 1);
  if (open == kAbsent || close != line.find_last_not_of(" \t") || line.find(']') < open) {
    return std::nullopt;
  }
  return WrittenTag{plain_tag_name(line.substr(1, open - 1)),
                    std::string(line.substr(open + 1, close - open - 1)), line.size()};
}

/// A command such as `[%clk 1:00]` is no tag.
std::optional<WrittenTag> if_named(std::optional<WrittenTag> tag) {
  return tag && !tag->name.empty() && tag->name[0] != '%' ? std::move(tag) : std::nullopt;
}

}  // namespace

std::optional<WrittenTag> quoted_tag(std::string_view text, char closer) {
  const std::size_t open = text.find_first_of("\"]\n");
  if (open == kAbsent || text[open] != '"') return std::nullopt;
  WrittenTag tag{.name = plain_tag_name(text.substr(1, open - 1)), .value = {}};
  for (std::size_t i = open + 1; i < text.size() && text[i] != '\n'; ++i) {
    if (text[i] == '"') {
      tag.size = text.find_first_not_of(" \t\n", i + 1) + 1;
      if (tag.size != 0 && text[tag.size - 1] == closer) return if_named(std::move(tag));
    }
    const std::string_view pair = text.substr(i, 2);
    if (pair == "\\\"" || pair == "\\\\") ++i;
    tag.value += text[i];
  }
  return std::nullopt;
}

std::optional<WrittenTag> any_tag(std::string_view text) {
  std::optional<WrittenTag> tag = quoted_tag(text);
  if (!tag) tag = bare_tag(text);
  if (!tag) tag = unclosed_tag(text);
  return if_named(std::move(tag));
}

bool starts_tag_line(std::string_view text, std::size_t place) {
  const std::size_t before = text.substr(0, place).find_last_not_of(" \t");
  return before == kAbsent || text[before] == '\n' || text[before] == ']';
}

}  // namespace tablier
