#pragma once

#include <algorithm>
#include <cmath>
#include <span>
#include <vector>

#include "agents/network/network.hpp"
#include "engine/playthrough.hpp"

namespace tablier::testing {

/// A random network whose outputs vary from position to position, as a trained one's do.
inline Network opinionated_network(const NetworkShape& shape) {
  Network network = random_network(shape, 7);
  Rng rng(8);
  for (float& weight : network.weights) weight += static_cast<float>(0.05 * rng.normal());
  return network;
}

inline Network opinionated_network(const Game& game) {
  return opinionated_network({.game = game.info().spec,
                              .features = game.encoders().front()->shape(),
                              .seats = game.seats(),
                              .width = 96,
                              .hidden = {48, 16},
                              .policy_width = 64});
}

/// States of seeded random games in which a seat acts.
inline std::vector<State> random_decisions(const Game& game, std::size_t wanted) {
  std::vector<State> states;
  Rng rng(9);
  ChanceSampler luck(9);
  Playthrough playthrough(game);
  while (states.size() < wanted) {
    luck.settle(playthrough);
    if (playthrough.state().over()) {
      playthrough.rewind(0);
      continue;
    }
    states.push_back(playthrough.state());
    playthrough.play(game.random_move(playthrough.state(), rng));
  }
  return states;
}

inline float largest_difference(std::span<const float> one, std::span<const float> other) {
  if (one.size() != other.size()) return INFINITY;
  float largest = 0;
  for (std::size_t i = 0; i < one.size(); ++i) {
    const float difference = std::abs(one[i] - other[i]);
    largest = std::isnan(difference) ? INFINITY : std::max(largest, difference);
  }
  return largest;
}

}  // namespace tablier::testing
