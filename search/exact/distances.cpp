#include "search/exact/distances.hpp"

#include <algorithm>

#include "engine/support/error.hpp"

namespace tablier::exact {

BitRanks::BitRanks(std::span<const Bits> words) : words_(words) {
  before_.reserve((words.size() / kStride) + 2);
  std::uint64_t below = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (i % kStride == 0) before_.push_back(below);
    below += count(words[i]);
  }
  before_.push_back(below);
}

Distances::Distances(const Game& game, std::shared_ptr<const PositionIndex> index, Tablebase table,
                     std::uint64_t size)
    : Solution(game, std::move(index), std::move(table)),
      decided_(this->table().section<Bits>(0)),
      plies_(this->table().section<std::uint8_t>(1)),
      ranks_(decided_) {
  if (decided_.size() != (size + 63) / 64 || plies_.size() != ranks_.total()) {
    refuse("its size does not fit the game");
  }
}

std::optional<Verdict> Distances::look_up(const State& state, Seat seat) const {
  const std::optional<std::uint64_t> at = place(state);
  if (!at) return std::nullopt;
  if (!has(decided_[*at / 64], *at % 64)) return Verdict{};
  const int plies = plies_[ranks_.rank(*at)];
  const double payoff = (plies % 2 == 1) == (seat == state.actor()) ? 1 : 0;
  return Verdict{.payoff = payoff, .worth = payoff, .plies = plies};
}

Tablebase distances_table(std::uint64_t positions, std::vector<Bits> decided,
                          std::vector<std::uint8_t> plies) {
  Tablebase::Summary summary{.positions = positions};
  for (const std::uint8_t distance : plies) {
    summary.won += distance % 2;
    summary.lost += distance % 2 == 0 && distance > 0 ? 1 : 0;
    summary.longest = std::max<std::uint64_t>(summary.longest, distance % 2 * distance);
  }
  return Tablebase::of(summary, std::move(decided), std::move(plies));
}

}  // namespace tablier::exact
