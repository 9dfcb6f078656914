#pragma once

#include <unistd.h>

#include <cstdint>

#include "engine/support/error.hpp"

namespace tablier {

/// 64 bits from the system's source of randomness.
inline std::uint64_t unguessable() {
  std::uint64_t bits = 0;
  if (::getentropy(&bits, sizeof bits) != 0) fail("the system has no source of randomness");
  return bits;
}

}  // namespace tablier
