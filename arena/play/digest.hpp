#pragma once

#include <cstdint>
#include <string_view>

#include "engine/support/random.hpp"

namespace tablier {

/// A hash of text that is the same on every machine. Stores and seeds depend on it, so it must
/// never change.
constexpr std::uint64_t text_digest(std::string_view text, std::uint64_t seed = 0) {
  for (const char letter : text) seed = derive_seed(seed, static_cast<unsigned char>(letter));
  return derive_seed(seed, text.size());
}

}  // namespace tablier
