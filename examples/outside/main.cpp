// Plays a game and an agent that Tablier does not know against one of its own agents.
//   outside [AGENT]

#include "agents/catalogue.hpp"
#include "arena/play/match_report.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"

namespace tablier {
GameEntry four_in_a_row_game();
AgentKind flat_kind();
}  // namespace tablier

int main(int argc, char** argv) try {
  using namespace tablier;
  register_game(four_in_a_row_game());
  register_agent(flat_kind());
  const GamePtr game = load_game("four-in-a-row");
  const std::vector<Player> players = load_players(game, {"flat", argc > 1 ? argv[1] : "random"});
  const Match match = play_match(game, players, {.games = 100}, WorkerPool(2));
  fmt::print("{}", match_text(game->info(), match));
} catch (const tablier::InputError& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 2;
}
