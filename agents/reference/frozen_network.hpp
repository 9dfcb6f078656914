#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "agents/network/network.hpp"

// Everything in this folder defines the rating scales, and must never play differently. It shares
// no search or inference with the other agents, so that they may improve, and it counts in integers
// alone, so that no compiler or processor rounds it another way.

namespace tablier::reference {

/// A value of 1 in the fixed-point numbers of values, and of log-odds.
inline constexpr int kValueOne = 1 << 24;
inline constexpr int kLogitOne = 1 << 16;

struct FrozenWeights;

/// Refuses a network that is not for `game`, which must outlive the weights.
std::shared_ptr<const FrozenWeights> freeze(const Game& game, const Network& network);

/// A ladder's network at play, on one thread. Its answers never depend on earlier questions.
class FrozenNetwork {
 public:
  explicit FrozenNetwork(std::shared_ptr<const FrozenWeights> weights);

  /// The log-odds of the mover's value in an unfinished state.
  int lead(const State& state);
  /// What `seat` expects of a state, or gets from a finished one.
  int value(const State& state, Seat seat);
  /// A logit for each of the `moves` of the seat that acts.
  void policy(const State& state, const MoveList& moves, std::vector<int>& logits);

 private:
  /// One seat's first layer, which is updated from the last position that it saw.
  struct SeatSums {
    FeatureBits features{};
    std::vector<std::int16_t> sums;
  };

  void activate(const State& state, Seat mover);
  void run_hidden_layer(const State& state, Seat mover);
  int output(int row) const;

  std::shared_ptr<const FrozenWeights> weights_;
  std::array<SeatSums, kMaxSeats> seats_;
  FeatureBits features_{};
  std::vector<std::int16_t> first_;
  std::vector<std::int32_t> hidden_;
  std::vector<std::int32_t> query_;
  std::vector<std::int32_t> embedding_;
};

}  // namespace tablier::reference
