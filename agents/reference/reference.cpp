// `reference`: a rung of the game's ladder.

#include <algorithm>
#include <cmath>
#include <utility>

#include "agents/kind.hpp"
#include "agents/reference/frozen_search.hpp"
#include "agents/reference/ladder.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace {

/// It heeds no limit and no clock, which would make its strength depend on the host.
class RungAgent final : public Agent {
 public:
  RungAgent(GamePtr game, reference::FrozenNetwork network, const Rung& rung)
      : game_(std::move(game)),
        search_((game_->chance() != nullptr
                     ? reference::frozen_sampling
                     : reference::frozen_alphabeta)(*game_, std::move(network), rung)),
        slips_(rung.slips) {}

  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }

  Move choose(const Turn& turn) override {
    MoveList moves;
    game_->moves(turn.view, moves);
    if (moves.size() == 1) return moves[0];
    std::sort(moves.begin(), moves.end());
    rng_.shuffle(moves);
    if (rng_.below(1000) >= slips_) return search_->choose(turn, moves, rng_);
    return game_->shots() != nullptr ? game_->shots()->space().uniform(rng_).to_move() : moves[0];
  }

 private:
  GamePtr game_;
  std::unique_ptr<reference::FrozenSearch> search_;
  int slips_;
  Rng rng_;
};

Rung read_rung(const ReferenceLadder& ladder, Spec& spec) {
  const auto number = spec.optional_integer("rung", {1, std::ssize(ladder.rungs)});
  const auto effort = spec.optional_integer("effort", {0, 100'000'000});
  const auto slips = spec.optional_integer("slips", {0, 1000});
  const auto noise = spec.optional_integer("noise", {0, 5000});
  if (number.has_value() == (effort || slips || noise)) {
    refuse(
        "reference takes rung=1 to {}, or else effort=, slips= and noise=; `tablier ladder {}` "
        "lists "
        "the rungs",
        ladder.rungs.size(), ladder.game);
  }
  if (number) return ladder.rungs[*number - 1];
  return {.effort = static_cast<int>(effort.value_or(0)),
          .slips = static_cast<int>(slips.value_or(0)),
          .noise = static_cast<int>(noise.value_or(0))};
}

void load_reference(const GamePtr& game, Spec& spec, Player& player) {
  const ReferenceLadder& ladder = ladder_of(*game);
  const Rung rung = read_rung(ladder, spec);
  player.margin = INFINITY;
  player.make = [game, rung, weights = reference::freeze(*game, parse_network(ladder.network()))] {
    return std::make_unique<RungAgent>(game, reference::FrozenNetwork(weights), rung);
  };
}

}  // namespace

AgentKind reference_kind() {
  return {.name = "reference",
          .summary = "a frozen agent of known rating, from the game's ladder",
          .keys = "rung=N (from 1); or, unrated, effort=0, slips=0, noise=0",
          .load = load_reference};
}

}  // namespace tablier
