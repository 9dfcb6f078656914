#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/cli/command.hpp"
#include "arena/play/luck.hpp"

namespace tablier {

/// `--luck --luck-net FILE`, for the commands that can take the luck out of dice games.
struct LuckArguments {
  bool wanted = false;
  std::string network;

  void add_to(std::vector<Argument>& arguments) {
    arguments.push_back(
        {.name = "--luck",
         .target = &wanted,
         .help = "take the luck of the dice out of the scores, to need fewer games"});
    arguments.push_back({.name = "--luck-net",
                         .target = &network,
                         .help = "the same, judged by this network and not the shipped one"});
  }

  /// Null if neither was given.
  std::shared_ptr<const LuckJudge> judge(const GamePtr& game) const {
    if (!wanted && network.empty()) return nullptr;
    return std::make_shared<const LuckJudge>(game, network.empty() ? "shipped" : network);
  }
};

}  // namespace tablier
