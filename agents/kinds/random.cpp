#include <utility>

#include "agents/kind.hpp"

namespace tablier {
namespace {

class RandomAgent final : public Agent {
 public:
  explicit RandomAgent(GamePtr game) : game_(std::move(game)) {}
  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }
  Move choose(const Turn& turn) override { return game_->random_move(turn.view, rng_); }

 private:
  GamePtr game_;
  Rng rng_;
};

}  // namespace

AgentKind random_kind() {
  return {.name = "random",
          .summary = "picks uniformly among the legal moves",
          .keys = "",
          .load = [](const GamePtr& game, Spec&, Player& player) {
            player.make = [game] { return std::make_unique<RandomAgent>(game); };
          }};
}

}  // namespace tablier
