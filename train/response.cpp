#include "train/response.hpp"

#include <algorithm>

#include "agents/catalogue.hpp"
#include "agents/network/source.hpp"
#include "engine/support/error.hpp"

namespace tablier {

TrainOptions responding_to(const Game& game, const std::string& opponent, TrainOptions options) {
  if (game.shots() != nullptr) {
    refuse("{} has no list of moves for a response to choose from", game.info().spec);
  }
  options.changes.opponent = opponent;
  if (options.changes.init.empty() && shipped_network(game)) options.changes.init = kShipped;
  if (!options.changes.init.empty()) {
    // The steps that suit a new network would leave a trained one worse than it began.
    std::vector<std::string>& settings = options.changes.settings;
    settings.insert(settings.begin(),
                    {"learner.rate=0.0001", "learner.weight_decay=0", "learner.averaging=0.3"});
  }
  return options;
}

std::vector<Player> response_and_opponents(const GamePtr& game, const std::string& opponent,
                                           const std::string& folder) {
  const std::string bare = game->info().kind == Kind::Dice ? "policy:head=true" : "policy";
  const Teams& teams = game->info().teams;
  const int sides = 1 + *std::max_element(teams.begin(), teams.begin() + game->seats());
  std::vector<std::string> specs(sides, opponent);
  specs[0] =
      Spec::with(Spec::with(bare, "net", folder + "/latest.safetensors"), "name", "response");
  return load_players(game, specs);
}

}  // namespace tablier
