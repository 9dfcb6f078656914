#pragma once

#include <vector>

#include "app/cli/command.hpp"
#include "arena/play/terms.hpp"

namespace tablier {

/// Adds the flags for limits and clocks.
inline void add_limits_arguments(std::vector<Argument>& list, Terms& terms) {
  list.insert(list.end(),
              {{.name = "--time",
                .target = &terms.time,
                .help = "seconds a move, for agents with no limit of their own",
                .range = Terms::kTime},
               {.name = "--nodes",
                .target = &terms.nodes,
                .help = "nodes or simulations a move, likewise",
                .range = Terms::kNodes},
               {.name = "--depth",
                .target = &terms.depth,
                .help = "plies of search a move, likewise",
                .range = Terms::kDepth},
               {.name = "--clock",
                .target = &terms.clock,
                .help = "each seat's seconds for the game and increment, such as 60+0.5"}});
}

/// Adds those, and the flags for openings.
inline void add_terms_arguments(std::vector<Argument>& list, Terms& terms) {
  add_limits_arguments(list, terms);
  list.insert(
      list.end(),
      {{.name = "--openings",
        .target = &terms.openings,
        .help =
            "initial, random, unbalanced, reference, or a file of positions, PDN or JSON Lines"},
       {.name = "--opening-plies",
        .target = &terms.opening_plies,
        .help = "the length of random openings, or of those taken from games",
        .range = Terms::kOpeningPlies}});
}

/// The path of a `Transcript`.
inline Argument log_engines_argument(std::string& path) {
  return {.name = "--log-engines",
          .target = &path,
          .help = "append every line to and from outside engines to this file"};
}

}  // namespace tablier
