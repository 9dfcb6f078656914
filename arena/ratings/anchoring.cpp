#include "arena/ratings/anchoring.hpp"

#include <algorithm>

#include "agents/reference/ladder.hpp"
#include "engine/support/log.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Games between anchors say nothing of how well they hold the others.
double score_against_the_free(const Pool& pool, const RatedPlayer& player) {
  double points = 0;
  double games = 0;
  for (const Meeting& meeting : player.meetings) {
    if (player.anchored && pool.players[meeting.opponent].anchored) continue;
    points += meeting.score * static_cast<double>(meeting.games());
    games += static_cast<double>(meeting.games());
  }
  return games > 0 ? points / games : 0.5;
}

std::string better_anchor(const Pool& pool) {
  const auto evenness = [](const RatedPlayer& player) { return std::abs(player.score - 0.5); };
  const RatedPlayer& evenest = *std::ranges::min_element(pool.players, {}, evenness);
  std::string advice = is_lopsided(pool, evenest)
                           ? "Add players in between"
                           : fmt::format("Anchor on {} instead", printable(evenest.name));
  if (find_ladder(pool.game) == nullptr) return advice + ".";
  return fmt::format("{}, or use the game's fixed scale: `tablier gauge {} AGENT`.", advice,
                     pool.game);
}

}  // namespace

bool is_lopsided(const Pool& pool, const RatedPlayer& player) {
  constexpr double kNearlyAll = 0.95;
  const double score = score_against_the_free(pool, player);
  return player.extreme != Extreme::None || std::max(score, 1 - score) >= kNearlyAll;
}

std::vector<Anchor> rung_anchors(const ResultTable& table) {
  std::vector<Anchor> anchors;
  const ReferenceLadder* ladder = find_ladder(table.shape().game);
  if (ladder == nullptr) return anchors;
  for (const std::string& name : table.names()) {
    if (const Rung* rung = rung_named(*ladder, name)) anchors.push_back({name, 1.0 * rung->elo});
  }
  return anchors;
}

std::vector<std::string> anchor_warnings(const Pool& pool) {
  std::vector<std::string> warnings;
  for (const RatedPlayer& player : pool.players) {
    if (!player.anchored) continue;
    if (!is_lopsided(pool, player)) {
      if (!pool.scale.empty()) return {};
      continue;
    }
    warnings.push_back(fmt::format(
        "The anchor {} {} nearly everything, so the height of the other ratings is a guess. {}",
        printable(player.name), score_against_the_free(pool, player) > 0.5 ? "won" : "lost",
        pool.scale.empty()
            ? better_anchor(pool)
            : fmt::format("Add rungs nearer the others; `tablier ladder {}` lists them.",
                          pool.game)));
  }
  return warnings;
}

void warn_of_anchors(const Ratings& ratings) {
  for (const Pool& pool : ratings.pools) {
    for (const std::string& warning : anchor_warnings(pool)) {
      log::warn("{}: {}", printable(pool.game), warning);
    }
  }
}

std::string scale_of_anchors(const std::vector<std::string>& anchors) {
  std::vector<std::string> named = anchors;
  if (!named.empty()) named[0] += " = 0";
  return join(named, "; ");
}

}  // namespace tablier
