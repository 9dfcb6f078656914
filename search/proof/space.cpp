#include <algorithm>

#include "engine/support/error.hpp"
#include "search/proof/prover.hpp"

namespace tablier::proof {

Branch Space::root(const State& state) const {
  return {tools_.game.afresh(state), least_key(tools_.game, state) ^ salt_, 0, {}};
}

void Space::list(const State& state, std::vector<Branch>& out) {
  const Game& game = tools_.game;
  game.moves(state, moves_);
  states_.resize(moves_.size());
  order_.clear();
  for (int i = 0; i < moves_.size(); ++i) {
    states_[i] = game.afresh(game.after(state, moves_[i]));
    order_.emplace_back(least_key(game, states_[i]), i);
    tools_.ledger.prefetch(order_.back().first ^ salt_);
  }
  std::ranges::sort(order_);
  out.clear();
  for (std::size_t rank = 0; rank < order_.size(); ++rank) {
    const auto [key, i] = order_[rank];
    if (rank > 0 && key == order_[rank - 1].first) continue;
    out.push_back({states_[i], key ^ salt_, static_cast<std::uint16_t>(rank), moves_[i]});
  }
}

std::optional<bool> Space::settled(const State& state) const {
  const double wanted = wins_ ? 1 : 0.5;
  if (state.over()) return tools_.game.payoff(state)[seat_] >= wanted;
  const auto known = tools_.table != nullptr ? tools_.table->glance(state, seat_) : std::nullopt;
  return known ? std::optional(known->payoff >= wanted) : std::nullopt;
}

Strategy strategy_of(const Tools& tools, const State& root, const Claim& claim) {
  Space space(tools, claim.seat, claim.wins);
  const std::span<const Ledger::Entry> slots = tools.ledger.slots();
  std::vector<bool> seen(slots.size());
  std::vector<std::pair<std::uint64_t, std::uint16_t>> entries;
  std::vector<Branch> branches;
  for (std::vector waiting{space.root(root)}; !waiting.empty();) {
    const Branch here = waiting.back();
    waiting.pop_back();
    if (space.settled(here.state)) continue;
    const Ledger::Entry* entry = tools.ledger.find(here.key);
    if (entry == nullptr) fail("the search has lost {}", tools.game.position_text(here.state));
    if (seen[entry - slots.data()]) continue;
    seen[entry - slots.data()] = true;
    const bool own = here.state.actor() == claim.seat;
    if (own) entries.emplace_back(space.plain_key(here), entry->choice);
    space.list(here.state, branches);
    for (const Branch& branch : branches) {
      if (!own || branch.choice == entry->choice) waiting.push_back(branch);
    }
  }
  return Strategy::of(std::move(entries));
}

}  // namespace tablier::proof
