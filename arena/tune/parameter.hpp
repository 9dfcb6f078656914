#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

namespace tablier {

/// A numeric key of an agent's spec that is to be tuned.
struct Parameter {
  std::string key;
  double least = 0;
  double most = 1;
  double first = 0.5;  ///< Where the tuning starts.
  bool whole = false;

  /// The value as a spec has it: whole, or to a thousandth of the range or finer.
  std::string text(double value) const;
};

inline constexpr std::size_t kMostParameters = 64;

/// Reads `KEY=LEAST..MOST`. It takes whole numbers, unless a bound or the first value has a decimal
/// point. The first value is `in_force`, or the middle if that is empty.
Parameter parse_parameter(std::string_view text, std::string_view in_force = {});

/// The same for each text, with the value that the key has in `agent`, or else by default.
std::vector<Parameter> load_parameters(const GamePtr& game, std::string_view agent,
                                       const std::vector<std::string>& texts);

/// `agent` with these values in place of any that it has, and without its `name=`.
std::string with_values(std::string_view agent, std::span<const Parameter> parameters,
                        std::span<const double> values);

}  // namespace tablier
