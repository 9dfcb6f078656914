#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "engine/game.hpp"

namespace tablier {

/// How a bot did in one trial.
struct Finding {
  enum class Verdict : std::uint8_t {
    Passed,
    Warning,  ///< It can play matches, though not under every limit.
    Failed
  };

  std::string trial;
  Verdict verdict = Verdict::Passed;
  std::string detail{};
};

/// Tries an agent on all that a host may ask of it, against random moves, and reports each trial
/// as it ends. Refuses a bad spec.
void check_engine(const GamePtr& game, const std::string& spec, std::uint64_t seed,
                  const std::function<void(const Finding&)>& report);

}  // namespace tablier
