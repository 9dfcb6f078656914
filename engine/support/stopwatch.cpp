#include "engine/support/stopwatch.hpp"

#include <chrono>

namespace tablier {

double Stopwatch::now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace tablier
