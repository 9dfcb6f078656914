#pragma once

#include <unistd.h>

#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {

/// Skips a test in a build without LibTorch.
inline doctest::skip needs_learner() {
  return {::access(program_path("tablier-learner").c_str(), X_OK) != 0};
}

}  // namespace tablier::testing
