#include "arena/tune/spsa.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tablier {
namespace {

// As shares of a parameter's range. Both shrink with the trials, by Spall's exponents.
constexpr double kFirstReach = 0.2;
constexpr double kFirstStep = 0.05;

}  // namespace

Spsa::Spsa(std::vector<Parameter> parameters) : parameters_(std::move(parameters)), path_(1) {
  for (const Parameter& parameter : parameters_) path_[0].push_back(parameter.first);
}

/// Two whole numbers must lie at least 1 apart.
double Spsa::reach(const Parameter& parameter) const {
  const double share = kFirstReach / std::pow(1 + (static_cast<double>(path_.size()) / 10), 0.101);
  return std::max(share * (parameter.most - parameter.least), parameter.whole ? 0.5 : 0.0);
}

Spsa::Trial Spsa::propose(Rng& rng) const {
  Trial trial;
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    const double shift = rng.below(2) == 0 ? reach(parameter) : -reach(parameter);
    // Rounding up or down at random keeps the mean between two whole numbers.
    const double dither = rng.uniform();
    const auto tried = [&](double value) {
      return std::clamp(parameter.whole ? std::floor(value + dither) : value, parameter.least,
                        parameter.most);
    };
    trial.plus.push_back(tried(path_.back()[i] + shift));
    trial.minus.push_back(tried(path_.back()[i] - shift));
  }
  return trial;
}

void Spsa::learn(const Trial& trial, double score) {
  const double step = kFirstStep / std::pow(1 + (static_cast<double>(path_.size()) / 100), 0.602);
  std::vector<double> values = path_.back();
  for (std::size_t i = 0; i < parameters_.size(); ++i) {
    const Parameter& parameter = parameters_[i];
    const double direction = (trial.plus[i] - trial.minus[i]) / (2 * reach(parameter));
    const double change = step * (score - 0.5) * direction * (parameter.most - parameter.least);
    values[i] = std::clamp(values[i] + change, parameter.least, parameter.most);
  }
  path_.push_back(std::move(values));
}

std::vector<double> Spsa::tuned() const {
  const auto later = std::span(path_).subspan(path_.size() / 2);
  std::vector<double> mean(parameters_.size());
  for (const std::vector<double>& values : later) {
    for (std::size_t i = 0; i < mean.size(); ++i) {
      mean[i] += values[i] / static_cast<double>(later.size());
    }
  }
  return mean;
}

}  // namespace tablier
