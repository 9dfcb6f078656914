#include "train/growth.hpp"

#include <fmt/ranges.h>

#include <algorithm>

#include "engine/support/error.hpp"

namespace tablier {
namespace {

void check_larger(const NetworkShape& old, const NetworkShape& larger) {
  bool fits = larger.width >= old.width && larger.policy_width >= old.policy_width &&
              larger.hidden.size() >= old.hidden.size();
  for (std::size_t layer = 0; fits && layer < larger.hidden.size(); ++layer) {
    fits = larger.hidden[layer] >= old.hidden[std::min(layer, old.hidden.size() - 1)];
  }
  if (fits) return;
  refuse("it can only grow, from its width={}, hidden=[{}] and policy_width={}", old.width,
         fmt::join(old.hidden, ","), old.policy_width);
}

}  // namespace

Network grown(const Network& network, const NetworkShape& larger, std::uint64_t seed) {
  check_larger(network.shape, larger);
  Network result = random_network(larger, seed);
  const auto row_of = [&](const NetworkPart& part, int row) {
    return std::span(result.weights)
        .subspan(part.offset + (std::size_t{1} * row * part.columns), part.columns);
  };
  for (const NetworkPart& old : network.shape.parts()) {
    const NetworkPart part = larger.part(old.name);
    // These have a column for each unit that they feed, and the others for each that feeds them.
    const bool by_column = old.name == "input.weight" || old.name == "moves.weight";
    if (old.name == "query.weight") {
      std::fill_n(row_of(part, 0).begin(), part.size(), 0);
    }
    for (int row = 0; row < std::max(old.rows, 1); ++row) {
      const std::span into = row_of(part, row);
      if (old.rows > 0 && !by_column) std::ranges::fill(into, 0);
      std::copy_n(&network.weights[old.offset + (std::size_t{1} * row * old.columns)], old.columns,
                  into.begin());
    }
  }
  for (std::size_t layer = network.shape.hidden.size(); layer < larger.hidden.size(); ++layer) {
    const NetworkPart part = larger.part(fmt::format("hidden.{}.weight", layer));
    for (int unit = 0; unit < network.shape.hidden.back(); ++unit) {
      std::ranges::fill(row_of(part, unit), 0);
      row_of(part, unit)[unit] = 1;
    }
  }
  return result;
}

}  // namespace tablier
