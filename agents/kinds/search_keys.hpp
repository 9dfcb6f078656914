#pragma once

#include <optional>

#include "engine/support/spec.hpp"

// The keys that several searching agents share.

namespace tablier {

/// `memory=`, in megabytes.
inline int read_megabytes(Spec& spec) { return spec.integer("memory", 256, {1, 32768}); }

/// A weight whose default the searcher picks to fit the game.
inline std::optional<float> read_weight(Spec& spec, std::string_view key) {
  const std::optional<double> weight = spec.optional_real(key, {0, 100});
  return weight ? std::optional(static_cast<float>(*weight)) : std::nullopt;
}

}  // namespace tablier
