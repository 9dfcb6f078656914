#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/types.hpp"

namespace tablier {

/// One game as it is kept and exchanged: all text, so that it outlives any encoding of moves.
struct GameRecord {
  std::string game;                  ///< The spec.
  std::vector<std::string> players;  ///< A name for each seat.
  std::vector<std::string> agents;   ///< A spec for each seat, where known.
  std::string start;                 ///< The first position; empty for the game's own.
  std::vector<std::string> moves;    ///< The tokens of moves and outcomes.
  std::optional<Result> result;      ///< None while unfinished.
  /// `name_of(Ending)`, or what else ended it, such as "resignation" or "forfeit: ...".
  std::string ending;
  std::optional<std::uint64_t> seed;
  /// Games of one source that have the same number share an opening, dice and deals.
  std::optional<std::int64_t> set;
  std::vector<std::pair<std::string, std::string>> tags;  ///< Event, date and the like.
  /// Each by the number of moves and outcomes that come before it.
  std::map<std::size_t, std::string> comments{};
  /// Likewise, in PDN's notation: marks such as "!? $14", and variations, each in parentheses.
  std::map<std::size_t, std::string> marks{};
  std::map<std::size_t, std::string> variations{};

  /// Drops the comments, marks and variations that follow more than so many moves and outcomes.
  void cut_annotations(std::size_t steps) {
    for (auto* each : {&comments, &marks, &variations})
      each->erase(each->upper_bound(steps), each->end());
  }
};

}  // namespace tablier
