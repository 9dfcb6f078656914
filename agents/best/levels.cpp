#include "agents/best/levels.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "engine/story/message.hpp"
#include "search/alphabeta/score.hpp"

namespace tablier {

Level level_of_skill(Kind kind, double skill) {
  // From `least` at the skill `from` to `most` at 1, by equal factors.
  const auto nodes = [skill](double from, double least, double most) {
    const double way = std::max(skill - from, 0.0) / (1 - from);
    return Limits{.nodes = std::llround(least * std::pow(most / least, way))};
  };
  const double lack = 1 - skill;
  const double doubt = lack > 0 ? 2.5 * std::pow(0.002, skill) : 0;
  switch (kind) {
    case Kind::Dice: return {.limits = {.depth = lack > 0 ? 1 : 2}, .noise = doubt};
    case Kind::Hidden: return {.limits = nodes(0.6, 1, 1000), .noise = 16 * lack * lack * lack};
    case Kind::Pucks: return {.limits = nodes(0, 8, 6000), .noise = 8 * lack * lack};
    case Kind::Deterministic: break;
  }
  Limits limits = nodes(0.2, 10, 300'000);
  // Having a depth, though it is never reached, lets a host give another; see `limits_for`.
  limits.depth = alphabeta::kMaxDepth;
  return {.limits = limits,
          .noise = 2 * doubt,
          .lines = 2 + static_cast<int>(22 * lack * lack),
          .care = std::min(skill / kCarefulSkill, 1.0)};
}

std::string level_title(int number) {
  const std::array<std::string, kTopLevel> titles{
      tr("First steps"), tr("Beginner"), tr("Novice"),   tr("Casual"), tr("Regular"),
      tr("Seasoned"),    tr("Strong"),   tr("Advanced"), tr("Expert"), tr("Master")};
  return titles.at(number - 1);
}

Level level_of(Kind kind, int number) {
  return level_of_skill(kind, (number - 1.0) / (kTopLevel - 1));
}

}  // namespace tablier
