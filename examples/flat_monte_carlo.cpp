// An agent of your own: `flat:playouts=30`.

#include <algorithm>

#include "agents/kind.hpp"

namespace tablier {
namespace {

/// Plays each move out at random a few times, and takes the one that did best.
class FlatMonteCarlo final : public Agent {
 public:
  FlatMonteCarlo(GamePtr game, int playouts) : game_(std::move(game)), playouts_(playouts) {}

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
    History history = *turn.history;
    State next = game_->after(turn.view, move);
    history.push(next);
    float total = 0;
    for (int i = 0; i < playouts_; ++i) {
      State state = next;
      game_->playout(state, history, rng_);
      total += game_->payoff(state)[turn.seat()];
    }
    return total;
  }

  GamePtr game_;
  int playouts_;
  Rng rng_;
};

}  // namespace

AgentKind flat_kind() {
  return {.name = "flat",
          .summary = "plays each move out at random",
          .keys = "playouts=30",
          .suits = [](const Game& game) { return !game.secrets() && !game.shots(); },
          .load =
              [](const GamePtr& game, Spec& spec, Player& player) {
                const int playouts = spec.integer("playouts", 30, {1, 1'000'000});
                player.make = [=] { return std::make_unique<FlatMonteCarlo>(game, playouts); };
              }};
}

}  // namespace tablier
