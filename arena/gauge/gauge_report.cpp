// A gauge's result as text and as JSON.

#include <fmt/format.h>

#include "agents/reference/ladder.hpp"
#include "arena/gauge/gauge.hpp"
#include "engine/support/json.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {

std::string rating_text(const ScaleRating& rating) {
  switch (rating.sort) {
    case ScaleRating::Sort::Above: return fmt::format("above {:.0f}", std::floor(rating.elo));
    case ScaleRating::Sort::Below: return fmt::format("below {:.0f}", std::ceil(rating.elo) + 0.0);
    case ScaleRating::Sort::Rating: break;
  }
  return fmt::format("{} ± {:.0f}", std::llround(rating.elo), std::max(rating.error, 1.0));
}

std::string gauge_text(const Gauge& gauge) {
  if (!gauge.rating) return "No pair of games was finished, so there is no rating.\n";
  std::vector<std::vector<std::string>> rows{
      {"against", "elo", "games", gauge.luck_adjusted ? "score without luck" : "score"}};
  for (const RungScore& rung : gauge.rungs) {
    rows.push_back({rung_spec(rung.rung), std::to_string(rung.elo), std::to_string(rung.games),
                    fmt::format("{:.3f}", rung.score)});
  }
  std::string text =
      fmt::format("{}: {} is rated {}, from {}\n\n{}\n", gauge.game, printable(gauge.agent),
                  rating_text(*gauge.rating), counted(gauge.games, "game"), text_table(rows, "l"));
  text += fmt::format("The scale is {}, on which greedy has {}. ", gauge.ladder,
                      ReferenceLadder::kGreedyElo);
  text += gauge.rating->sort == ScaleRating::Sort::Rating
              ? "The margin is 95%.\n"
              : "This is only a bound: the agent is past an end of the ladder, or the games were "
                "too few.\n";
  if (gauge.forfeits > 0) {
    text += fmt::format("It lost {} by forfeit.\n", counted(gauge.forfeits, "game"));
  }
  return text;
}

std::string gauge_json(const Gauge& gauge) {
  const auto if_it_is = [&](ScaleRating::Sort sort, double ScaleRating::* field) {
    return gauge.rating && gauge.rating->sort == sort ? Json((*gauge.rating).*field) : Json();
  };
  Json rungs = Json::array();
  for (const RungScore& rung : gauge.rungs) {
    rungs.push_back(
        {{"rung", rung.rung}, {"elo", rung.elo}, {"games", rung.games}, {"score", rung.score}});
  }
  return json_text({{"game", gauge.game},
                    {"agent", gauge.agent},
                    {"elo", if_it_is(ScaleRating::Sort::Rating, &ScaleRating::elo)},
                    {"error", if_it_is(ScaleRating::Sort::Rating, &ScaleRating::error)},
                    {"above", if_it_is(ScaleRating::Sort::Above, &ScaleRating::elo)},
                    {"below", if_it_is(ScaleRating::Sort::Below, &ScaleRating::elo)},
                    {"games", gauge.games},
                    {"ladder", gauge.ladder},
                    {"rungs", rungs},
                    {"forfeits", gauge.forfeits},
                    {"luck_adjusted", gauge.luck_adjusted},
                    {"interrupted", gauge.interrupted}}) +
         "\n";
}

}  // namespace tablier
