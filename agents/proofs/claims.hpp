#pragma once

#include <optional>
#include <string>
#include <vector>

#include "agents/tables/tables.hpp"
#include "search/proof/strategy.hpp"

namespace tablier {

struct ProofOrders {
  std::string out;  ///< The proof's file. Each seat's progress is kept beside it.
  std::string aim;  ///< What to try first: "win", "draw", or if it is empty the likelier.
  std::shared_ptr<const Strategy> book;  ///< May be null. A draw keeps to its moves where it can.
  std::optional<double> minutes;
  int megabytes = 512;  ///< For each seat.
  int threads = 1;

  std::string progress_file(Seat seat) const;
};

/// The claims that settle a position, or none if the search is stopped first. It goes on from any
/// progress that was saved.
std::vector<Claim> find_claims(const Game& game, const State& root, const Tables& tables,
                               const ProofOrders& orders);

}  // namespace tablier
