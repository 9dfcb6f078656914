#include "engine/support/random.hpp"

#include <cmath>
#include <numbers>

namespace tablier {

double Rng::normal() {
  const double radius = std::sqrt(-2 * std::log(uniform()));
  return radius * std::cos(2 * std::numbers::pi * uniform());
}

double Rng::gumbel() { return -std::log(-std::log(uniform())); }

}  // namespace tablier
