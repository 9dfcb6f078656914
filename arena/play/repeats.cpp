#include "arena/play/repeats.hpp"

#include <algorithm>

#include "engine/support/log.hpp"

namespace tablier {

void Variety::warn(std::string_view game) const {
  if (!repetitive) return;
  log::warn(
      "{}: only {} of the {} games are distinct and the rest repeat them, so the margins are too "
      "narrow; vary them with --openings random, or with more --opening-plies",
      game, distinct, games);
}

Variety Repeats::variety() const {
  auto marks = marks_;
  std::ranges::sort(marks);
  marks.erase(std::ranges::unique(marks).begin(), marks.end());
  const std::int64_t distinct_within_sets = std::ssize(marks);
  const auto digest = [](const auto& mark) { return mark.first; };
  const std::int64_t distinct = std::ranges::unique(marks, {}, digest).begin() - marks.begin();
  return {.games = std::ssize(marks_),
          .distinct = distinct,
          .repetitive = 5 * distinct < 4 * distinct_within_sets};
}

}  // namespace tablier
