#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace tablier {

/// A tag of PDN or PGN, as it stands in a file.
struct WrittenTag {
  std::string name;
  std::string value;
  std::size_t size = 0;  ///< Of its text, from the opening bracket on.
};

/// The `[Name "value"]` that `text` starts with. The value ends at the first quote before
/// `closer`, so a quote that is not escaped does no harm.
std::optional<WrittenTag> quoted_tag(std::string_view text, char closer = ']');

/// The same, or a tag as careless programs and people write it: with no quotes, with other quotes,
/// or short of its last quote or bracket.
std::optional<WrittenTag> any_tag(std::string_view text);

/// Whether only blanks or another tag stand before `place` on its line. Only there is a bracket
/// without quotes a tag: among moves, it is a remark.
bool starts_tag_line(std::string_view text, std::size_t place);

}  // namespace tablier
