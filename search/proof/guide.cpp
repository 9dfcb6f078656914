#include "search/proof/guide.hpp"

#include <algorithm>

#include "search/alphabeta/alphabeta.hpp"
#include "search/lead_adjuster.hpp"

namespace tablier::proof {
namespace {

/// Judges a state by how near it brings the proof to its end. A draw in the table is then better
/// than any lead outside it, and so the search forces trades where it can.
class NearnessEvaluator final : public LeadAdjuster {
 public:
  NearnessEvaluator(const Tools& tools, Seat seat, const float& bar)
      : LeadAdjuster(tools.evaluator.clone()),
        tools_(tools),
        seat_(seat),
        bar_(bar),
        space_(tools, seat, false) {}

  float lead(const State& state) override {
    constexpr float kLost = -10;
    constexpr float kEntered = 2;
    constexpr float kSettled = 4;
    const float sign = state.actor() == seat_ ? 1 : -1;
    if (const std::optional<bool> holds = space_.settled(state))
      return sign * (*holds ? kSettled : kLost);
    if (const Ledger::Entry* entry = tools_.ledger.find(space_.root(state).key)) {
      if (entry->is_lost_under(bar_)) return sign * kLost;
      if (entry->proof != 0) return sign * kEntered;
    }
    return sign * std::min(sign * inner().lead(state), kEntered);
  }

  bool knows(const State& state) override { return space_.settled(state).has_value(); }

  std::unique_ptr<Evaluator> clone() const override {
    return std::make_unique<NearnessEvaluator>(tools_, seat_, bar_);
  }

 private:
  const Tools& tools_;
  Seat seat_;
  const float& bar_;
  Space space_;
};

constexpr std::int64_t kGuideNodes = 400;

}  // namespace

Guide::Guide(const Tools& tools, Seat seat, const float& bar)
    : game_(tools.game),
      searcher_(make_alphabeta(game_, std::make_unique<NearnessEvaluator>(tools, seat, bar),
                               {.megabytes = 16})) {}

std::vector<Guide::Option> Guide::options(const State& state, std::span<const Branch> branches) {
  constexpr float kBad = 0.4F;
  std::vector<Option> found = search(state, branches, kGuideNodes, MoveList::kCapacity);
  return found[0].hope >= kBad ? found
                               : search(state, branches, 4 * kGuideNodes, MoveList::kCapacity);
}

std::ptrdiff_t Guide::threat(const State& state, std::span<const Branch> branches) {
  return branches.size() == 1 ? 0 : search(state, branches, kGuideNodes / 4, 1)[0].branch;
}

std::vector<Guide::Option> Guide::search(const State& state, std::span<const Branch> branches,
                                         std::int64_t nodes, int lines) {
  const Playthrough here(game_, state);
  std::vector<Option> found;
  for (const Candidate& candidate :
       searcher_->search(Turn(here), {.nodes = nodes}, lines).candidates) {
    const auto branch = std::ranges::find(branches, candidate.move, &Branch::move);
    if (branch != branches.end()) found.push_back({branch - branches.begin(), candidate.value});
  }
  // Of symmetric moves only one is a branch, and the search may have named another.
  if (found.empty()) found.push_back({0, 0.5F});
  return found;
}

}  // namespace tablier::proof
