#include "arena/ratings/repeats.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace tablier {
namespace {

/// The length of the longest beginning that comes again, by Knuth, Morris and Pratt's prefix
/// function; or 0 if it is so short, or so uniform, that chance could explain it.
std::size_t pasted_again(std::span<const GameHash> games) {
  constexpr std::size_t kFewestDifferent = 5;
  std::vector<std::size_t> border(games.size());
  std::size_t longest = 0;
  for (std::size_t i = 1; i < games.size(); ++i) {
    std::size_t length = border[i - 1];
    while (length > 0 && games[length].value != games[i].value) length = border[length - 1];
    border[i] = length + (games[length].value == games[i].value ? 1 : 0);
    longest = std::max(longest, border[i]);
  }
  std::set<std::uint64_t> different;
  for (std::size_t i = 0; i < longest && different.size() < kFewestDifferent; ++i) {
    different.insert(games[i].value);
  }
  return different.size() == kFewestDifferent && 3 * longest >= games.size() ? longest : 0;
}

}  // namespace

std::vector<std::int64_t> count_repeats(std::span<const std::span<const GameHash>> files) {
  std::vector<std::pair<std::uint64_t, std::size_t>> identified;
  for (std::size_t file = 0; file < files.size(); ++file) {
    for (const GameHash& game : files[file]) {
      if (game.identifies) identified.emplace_back(game.value, file);
    }
  }
  std::ranges::sort(identified);
  std::vector<std::int64_t> repeats(files.size());
  for (std::size_t i = 1; i < identified.size(); ++i) {
    if (identified[i].first == identified[i - 1].first) ++repeats[identified[i].second];
  }
  for (std::size_t file = 0; file < files.size(); ++file) {
    repeats[file] = std::max(repeats[file], static_cast<std::int64_t>(pasted_again(files[file])));
  }
  return repeats;
}

}  // namespace tablier
