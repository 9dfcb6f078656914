#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// A `.mat` file taken apart, with no regard to the rules.

namespace tablier {

/// One thing that a player did.
struct MatEntry {
  enum class Sort : std::uint8_t { Play, Double, Take, Drop, Beaver, Win, Loss };

  Sort sort = Sort::Play;
  std::int64_t line = 0;
  int column = 0;
  std::string dice{};
  std::string words{};  ///< All that follows the dice, or the first word.
};

struct MatGame {
  std::int64_t line = 0;
  std::array<std::string, 2> names{};
  std::optional<std::array<int, 2>> scores{};
  std::vector<MatEntry> entries{};
  std::string error{};  ///< About its first line that makes no sense, starting with the number.
};

/// A match, or with a length of 0 a session for money.
struct MatMatch {
  std::int64_t line = 0;
  int length = 0;
  std::vector<std::pair<std::string, std::string>> tags{};
  std::vector<MatGame> games{};

  /// Folded; empty if there is no such tag.
  std::string tag(std::string_view name) const;
};

inline constexpr std::size_t kLongestMatLine = 4096;

/// The length in a line such as "7 point match".
std::optional<int> match_length_in(std::string_view line);

std::vector<MatMatch> parse_mat(std::string_view text);

}  // namespace tablier
