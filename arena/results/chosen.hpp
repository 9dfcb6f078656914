#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "arena/ratings/result_table.hpp"
#include "arena/results/source.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {

/// Only the results of `game`, or all if it is empty. A bare name of one of our games takes it with
/// any options. Refuses a game that has none.
inline Results chosen_results(Results all, const std::string& game) {
  if (game.empty()) return all;
  const std::string spec = spec_if_ours(game);
  const bool any_options = !spec.empty() && game.find(':') == std::string::npos;
  const auto key = [&](std::string_view label) {
    return fold(name_key(any_options ? label.substr(0, label.find(':')) : label));
  };
  const std::string wanted = key(spec.empty() ? game : spec);
  Results chosen;
  chosen.add_other_games(all.other_games());
  std::vector<std::string> others;
  for (const ResultTable& table : all.tables()) {
    if (key(table.shape().game) == wanted) {
      chosen.table(table.shape()) = table;
    } else {
      chosen.add_other_games(std::ssize(table.rows()) + table.unfinished + table.unopposed);
      others.push_back(quote(table.shape().game));
    }
  }
  if (chosen.tables().empty()) {
    refuse("no result is of the game {}{}", quote(game),
           others.empty() ? "" : "; they are of " + join(others, ", "));
  }
  return chosen;
}

}  // namespace tablier
