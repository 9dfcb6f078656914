#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "agents/network/network.hpp"
#include "search/evaluator.hpp"

namespace tablier {

/// All that a network expects of a game, laid out as its outputs but with the seats in their own
/// order: each seat's value, each seat's extras, the chance of a draw.
using Forecast = std::array<float, kMaxOutputs>;

/// The same numbers with `seat` first and the others following it, as a network has them.
Forecast turned_to(Seat seat, const Forecast& forecast, int seats, int extras);

/// A network at play. No call allocates.
class NetworkEvaluator : public Evaluator {
 public:
  virtual Forecast forecast(const State& state) = 0;

  /// The same where a seat acts, with a logit for each of its `moves`.
  virtual Forecast forecast(const State& state, std::span<const Move> moves,
                            std::span<float> logits) = 0;

  /// For several states, as `values_of` is.
  virtual void forecasts_of(std::span<const State> states, std::span<Forecast> out) {
    for (std::size_t i = 0; i < states.size(); ++i) out[i] = forecast(states[i]);
  }

  /// `clone`, with its type kept.
  virtual std::unique_ptr<NetworkEvaluator> twin() const = 0;
  std::unique_ptr<Evaluator> clone() const final { return twin(); }

  /// Another that keeps its answers for the last few hundred positions. It suits small tree
  /// searches, which ask about most positions twice.
  virtual std::unique_ptr<Evaluator> caching_twin() const { return twin(); }
};

enum class Precision : std::uint8_t {
  Int16,  ///< All but the outputs in integers, the first layer updated from position to position.
  Float   ///< As it was trained.
};

/// Refuses a network that is not for `game`, which must outlive the evaluator.
std::unique_ptr<NetworkEvaluator> network_evaluator(const Game& game, Network network,
                                                    Precision precision = Precision::Int16);

}  // namespace tablier
