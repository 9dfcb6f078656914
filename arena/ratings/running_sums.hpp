#pragma once

#include <algorithm>

namespace tablier {

/// Enough of some numbers to give their mean and their variance.
struct RunningSums {
  double count = 0;
  double sum = 0;
  double squares = 0;

  void add(double value) {
    ++count;
    sum += value;
    squares += value * value;
  }

  double mean() const { return count > 0 ? sum / count : 0; }
  /// The sum of the squared distances from `centre`.
  double scatter(double centre) const {
    return std::max(0.0, squares - (2 * centre * sum) + (count * centre * centre));
  }
};

/// The variance of the mean score in a pair of games that a coin decides.
inline constexpr double kTossedPairVariance = 0.125;

}  // namespace tablier
