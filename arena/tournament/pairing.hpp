#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "arena/play/schedule.hpp"

namespace tablier {

/// Who meets whom.
struct Pairing {
  int table_size = 2;
  /// In a gauntlet, how many players at the head of the list meet the rest, but not each other.
  /// 0 for a round robin.
  int challengers = 0;
  std::uint64_t seed = 1;
};

/// A table for every choice of `table_size` players; in a gauntlet, for those with one challenger.
/// A table's games follow from the seed and its players' names, whoever else takes part and in
/// whatever order. In a gauntlet, set N has the same opening, dice and deals at every table.
/// Refuses to make more than 200,000.
std::vector<Matchup> make_tables(const std::vector<std::string>& names, const Pairing& pairing);

}  // namespace tablier
