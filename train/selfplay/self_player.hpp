#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <string>

#include "agents/tables/tables.hpp"
#include "train/selfplay/method.hpp"
#include "train/selfplay/sampler.hpp"

namespace tablier {

/// Sums over some self-play games.
struct PlayCounts {
  std::int64_t games = 0;
  std::int64_t finished = 0;  ///< The others were cut short, and judged.
  std::int64_t draws = 0;
  std::int64_t plies = 0;
  std::int64_t simulations = 0;
  std::array<double, kMaxSeats> scores{};  ///< Of the finished games.
  double seconds = 0;
  double longest_seconds = 0;

  PlayCounts& operator+=(const PlayCounts& other);
};

/// What self-play yields.
struct SelfPlayResult {
  PlayCounts counts;
  std::string records;  ///< The samples, in the order of their games.
};

/// Plays self-play games on one thread. All that it is given must outlive it.
class SelfPlayer {
 public:
  SelfPlayer(const Game& game, const SelfPlayConfig& config, const Encoder& encoder,
             const NetworkEvaluator& network, const NetworkEvaluator& older);
  SelfPlayer(const SelfPlayer&) = delete;
  SelfPlayer& operator=(const SelfPlayer&) = delete;
  ~SelfPlayer() = default;

  /// One game, which depends on the networks and `seed` alone. `stop` cuts it short.
  SelfPlayResult play(std::uint64_t seed, const std::atomic<bool>& stop);

 private:
  void open_at_random(Playthrough& playthrough, ChanceSampler& luck);
  bool is_settled(const State& state) const;
  bool add_exact_step(const State& state);

  const Game& game_;
  const SelfPlayConfig& config_;
  std::unique_ptr<NetworkEvaluator> network_;
  std::unique_ptr<NetworkEvaluator> older_;
  Trajectory trajectory_;
  Sampler sampler_;
  Rng rng_;
  std::int64_t simulations_ = 0;
  std::unique_ptr<Method> method_;
  std::vector<std::string_view> openings_;
  Tables tables_;
};

}  // namespace tablier

#include "compat/names/self_player.hpp"
