#pragma once

#include <cstdint>
#include <memory>

#include "engine/plausible.hpp"
#include "engine/playthrough.hpp"
#include "train/config.hpp"
#include "train/selfplay/trajectory.hpp"

namespace tablier {

/// What a method works with. All of it outlives the method.
struct MethodTools {
  const Game& game;
  const SelfPlayConfig& config;
  NetworkEvaluator& network;
  NetworkEvaluator& older;
  Trajectory& trajectory;
  Rng& rng;
  std::int64_t& simulations;  ///< Counts simulations, nodes or evaluations.
};

/// One way to play a self-play game and to note what can be learned from it.
class Method {
 public:
  virtual ~Method() = default;

  /// A game begins. All that follows must depend on the tools' generator alone.
  virtual void begin() {}

  /// Chance is about to act, for the first time since the last move.
  virtual void rest(const State& /*state*/) {}

  /// The move to play where a seat acts. If `explore` is set, it is a random one.
  virtual Move choose(const Playthrough& playthrough, bool explore) = 0;
};

std::unique_ptr<Method> random_method(const MethodTools& tools);
std::unique_ptr<Method> gumbel_method(const MethodTools& tools);
std::unique_ptr<Method> alphabeta_method(const MethodTools& tools);
std::unique_ptr<Method> td_method(const MethodTools& tools);
std::unique_ptr<Method> returns_method(const MethodTools& tools);
std::unique_ptr<Method> shots_method(const MethodTools& tools);

}  // namespace tablier
