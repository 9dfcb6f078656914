#include "agents/best/levels.hpp"

#include <array>
#include <utility>

#include "engine/plausible.hpp"
#include "search/alphabeta/score.hpp"

namespace tablier {
namespace {

class SlippingAgent final : public Agent {
 public:
  SlippingAgent(GamePtr game, std::unique_ptr<Agent> inner, double share)
      : game_(std::move(game)), inner_(std::move(inner)), share_(share) {}

  void reset(std::uint64_t seed) override {
    inner_->reset(seed);
    rng_ = Rng(derive_seed(seed, 1));
  }

  Move choose(const Turn& turn) override {
    if (rng_.uniform() >= share_) return inner_->choose(turn);
    return plausible_move(*game_, turn.view, rng_);
  }

  Analysis analyse(const Turn& turn, int lines) override { return inner_->analyse(turn, lines); }
  std::optional<Analysis> analyse_before_throw(const Turn& turn) override {
    return inner_->analyse_before_throw(turn);
  }

 private:
  GamePtr game_;
  std::unique_ptr<Agent> inner_;
  double share_;
  Rng rng_;
};

}  // namespace

Level level_of(Kind kind, int number) {
  using Ladder = std::array<double, kTopLevel>;
  const auto rung = [number](const Ladder& ladder) { return ladder[number - 1]; };
  const auto nodes = [&](const Ladder& ladder) {
    return Limits{.nodes = static_cast<std::int64_t>(rung(ladder))};
  };
  // Where luck rules, thinking longer gains little, so the steps come from slips.
  const double lucky_slips = rung({0.8, 0.64, 0.5, 0.38, 0.28, 0.2, 0.13, 0.08, 0.04, 0});
  switch (kind) {
    case Kind::Dice: return {{.depth = number == kTopLevel ? 2 : 1}, lucky_slips};
    case Kind::Hidden: return {nodes({1, 1, 1, 1, 1, 1, 1, 1, 1, 1000}), lucky_slips};
    case Kind::Pucks:
      return {nodes({4, 8, 16, 32, 64, 125, 250, 500, 1500, 6000}),
              rung({0.7, 0.55, 0.42, 0.3, 0.22, 0.15, 0.1, 0.06, 0.03, 0})};
    case Kind::Deterministic: break;
  }
  Limits limits = nodes({10, 20, 40, 80, 200, 600, 2'500, 10'000, 50'000, 300'000});
  // Having a depth, though it is never reached, lets a host give another; see `limits_for`.
  limits.depth = alphabeta::kMaxDepth;
  return {limits, rung({0.6, 0.4, 0.25, 0.15, 0.08, 0.04, 0.015, 0, 0, 0})};
}

std::unique_ptr<Agent> with_slips(GamePtr game, std::unique_ptr<Agent> agent, double share) {
  if (share == 0) return agent;
  return std::make_unique<SlippingAgent>(std::move(game), std::move(agent), share);
}

}  // namespace tablier
