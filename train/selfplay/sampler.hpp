#pragma once

#include <vector>

#include "train/config.hpp"
#include "train/samples.hpp"
#include "train/selfplay/trajectory.hpp"

namespace tablier {

/// Turns the steps of a settled trajectory into samples: some of them, each under a few symmetries.
class Sampler {
 public:
  Sampler(const Game& game, const Encoder& encoder, const SelfPlayConfig& config);

  /// They last until the next call.
  const Samples& sample(const Trajectory& trajectory, Rng& rng);

 private:
  /// Picks the moves that a sample keeps: the one played, the likeliest, and others at random.
  void pick_moves(std::span<const float> policy, int played, Rng& rng);
  void add_image(const Trajectory& trajectory, const Lookahead& step, int symmetry);
  void add_moves(const Trajectory& trajectory, const Lookahead& step, const State& image,
                 int symmetry);

  const Game& game_;
  const Encoder& encoder_;
  const SelfPlayConfig& config_;
  std::vector<int> symmetries_;
  std::vector<int> picked_;
  FeatureBits bits_{};
  std::vector<Move> moves_;
  std::vector<MoveFeatures> move_features_;
  Samples samples_;
};

}  // namespace tablier
