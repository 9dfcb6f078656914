// Plays a game and an agent that Tablier does not know against one of its own agents.
//   outside [AGENT]

#include <algorithm>

#include "agents/catalogue.hpp"
#include "arena/play/match_report.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"

namespace tablier {
GameEntry four_in_a_row_game();
}  // namespace tablier

namespace {

using namespace tablier;

/// Plays each move out at random a few times, and takes the one that did best.
class FlatMonteCarlo final : public Agent {
 public:
  explicit FlatMonteCarlo(GamePtr game) : game_(std::move(game)) {}

  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }

  Move choose(const Turn& turn) override {
    MoveList moves;
    game_->moves(turn.view, moves);
    std::vector<float> totals;
    for (const Move move : moves) totals.push_back(total_after(turn, move));
    return moves[std::ranges::max_element(totals) - totals.begin()];
  }

 private:
  float total_after(const Turn& turn, Move move) {
    constexpr int kPlayouts = 30;
    History history = *turn.history;
    State next = game_->after(turn.view, move);
    history.push(next);
    float total = 0;
    for (int i = 0; i < kPlayouts; ++i) {
      State state = next;
      game_->playout(state, history, rng_);
      total += game_->payoff(state)[turn.seat()];
    }
    return total;
  }

  GamePtr game_;
  Rng rng_;
};

}  // namespace

int main(int argc, char** argv) try {
  const GamePtr game = load_game(four_in_a_row_game(), "four-in-a-row");
  const Player flat{.name = "flat", .spec = "flat", .make = [game] {
                      return std::make_unique<FlatMonteCarlo>(game);
                    }};
  const Player opponent = load_player(game, argc > 1 ? argv[1] : "random");
  const Match match = play_match(game, {flat, opponent}, {.games = 100}, WorkerPool(2));
  fmt::print("{}", match_text(game->info(), match));
} catch (const InputError& error) {
  fmt::print(stderr, "error: {}\n", error.what());
  return 2;
}
