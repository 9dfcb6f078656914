#include "agents/outside/outside_agent.hpp"

#include <algorithm>

#include "engine/support/log.hpp"

namespace tablier {
namespace {

constexpr double kUsualTimeout = 10;

Request request_for(const Turn& turn, const EngineSetup& setup) {
  constexpr double kUsualSeconds = 0.1;
  constexpr double kSlowestNodesASecond = 10'000;
  constexpr double kSecondsAPly = 2;
  Request request{.limits = setup.limits.any() ? setup.limits : turn.limits,
                  .clock = turn.clock,
                  .wait = {.advice = "margin= allows more past its time", .stop = turn.stop}};
  Limits& limits = request.limits;
  if (!limits.any() && !turn.clock) limits.seconds = kUsualSeconds;
  if (limits.seconds && turn.clock) {
    limits = limits_for(turn, limits, limits);
    request.clock.reset();
  }
  if (turn.clock || limits.seconds) {
    request.wait.seconds = turn.clock ? turn.clock->remaining : limits.seconds.value_or(0);
  } else {
    request.wait.seconds = setup.timeout.value_or(
        kUsualTimeout + (static_cast<double>(limits.nodes.value_or(0)) / kSlowestNodesASecond) +
        (limits.depth.value_or(0) * kSecondsAPly));
    request.wait.advice = "if it is only slow, raise timeout=";
  }
  request.wait.seconds += setup.margin;
  return request;
}

/// Keeps an engine running from game to game, and replaces one that has failed.
class OutsideAgent final : public Agent {
 public:
  OutsideAgent(EngineSetup setup, ProtocolMaker maker)
      : setup_(std::move(setup)), maker_(std::move(maker)) {}

  void reset(std::uint64_t seed) override {
    seed_ = seed;
    if (engine_) {
      try {
        engine_->new_game(seed, handshake_wait(setup_));
        return;
      } catch (const Forfeit& fault) {
        log::warn("{} is restarted between two games: {}", setup_.launch.program, fault.what());
      }
    }
    start();
  }

  Move choose(const Turn& turn) override {
    if (!engine_) start();
    std::unique_ptr<Protocol> engine = std::move(engine_);  // Only one that answers is kept.
    const Move move = engine->think(turn, request_for(turn, setup_));
    engine_ = std::move(engine);
    return move;
  }

 private:
  void start() {
    engine_.reset();
    std::unique_ptr<Protocol> engine = maker_(setup_);
    engine->greet(handshake_wait(setup_));
    engine->new_game(seed_, handshake_wait(setup_));
    engine_ = std::move(engine);
  }

  EngineSetup setup_;
  ProtocolMaker maker_;
  std::uint64_t seed_ = 0;
  std::unique_ptr<Protocol> engine_;
};

}  // namespace

Wait handshake_wait(const EngineSetup& setup) {
  return {.seconds = std::max(setup.timeout.value_or(kUsualTimeout), setup.margin),
          .advice = "it must flush each line; if it is slow, raise timeout="};
}

std::unique_ptr<Agent> outside_agent(const EngineSetup& setup, const ProtocolMaker& maker) {
  return std::make_unique<OutsideAgent>(setup, maker);
}

}  // namespace tablier
