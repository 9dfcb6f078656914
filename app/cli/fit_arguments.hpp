#pragma once

#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "arena/ratings/fit.hpp"

namespace tablier {

/// `--anchor NAME=ELO --plain`, for the commands that fit ratings.
struct FitArguments {
  std::vector<std::string> anchors;
  bool plain = false;

  void add_to(std::vector<Argument>& arguments) {
    arguments.push_back(
        {.name = "--anchor", .target = &anchors, .help = "NAME=ELO fixes a player's rating"});
    arguments.push_back(
        {.name = "--plain", .target = &plain, .help = "fit with no prior and no seat term"});
  }

  FitOptions options() const { return {.plain = plain, .anchors = parse_anchors(anchors)}; }
};

}  // namespace tablier
