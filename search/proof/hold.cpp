// The proof that a seat does not lose: walks through its strategy, until one walk finds no loss.

#include <algorithm>
#include <cstring>

#include "search/proof/prover.hpp"

namespace tablier::proof {
namespace {

class HoldSearch {
 public:
  HoldSearch(const Tools& tools, Seat seat)
      : tools_(tools), seat_(seat), space_(tools, seat, false) {}

  Answer run(const State& state) {
    const Branch root = space_.root(state);
    if (const std::optional<bool> holds = space_.settled(root.state))
      return *holds ? Answer::Yes : Answer::No;
    for (lost_any_ = true; lost_any_ && !is_lost(root);) {
      lost_any_ = false;
      pass_ = tools_.ledger.add(root.key).pass + 1;
      ++headway_.pass;
      for (enter(root); !steps_.empty();) {
        constexpr std::int64_t kBetweenReports = 1024;
        if (++headway_.nodes % kBetweenReports == 0 && !tools_.report(headway_))
          return Answer::Stopped;
        go_on();
      }
    }
    return is_lost(root) ? Answer::No : Answer::Yes;
  }

 private:
  static constexpr std::size_t kStateHead = offsetof(State, bytes);
  static constexpr std::uint16_t kNoChoice = 0xffff;

  bool is_lost(const Branch& branch) const {
    if (const Ledger::Entry* entry = tools_.ledger.find(branch.key)) return entry->proof == 0;
    return space_.settled(branch.state) == false;
  }

  /// Whether it needs no look in this walk: it has had one, or the table says that it holds.
  bool is_held(const Branch& branch) const {
    if (const Ledger::Entry* entry = tools_.ledger.find(branch.key))
      return entry->proof != 0 && entry->pass == pass_;
    return space_.settled(branch.state) == true;
  }

  /// A walk can be millions of positions deep, so only the bytes in use are stacked.
  std::size_t stacked_bytes() const { return kStateHead + tools_.game.info().position_bytes; }

  void enter(const Branch& branch) {
    Ledger::Entry& entry = tools_.ledger.add(branch.key);
    if (entry.work != Ledger::kPinned) entry.choice = kNoChoice;
    entry.work = Ledger::kPinned;
    entry.pass = pass_;
    steps_.push_back(&entry);
    states_.append(reinterpret_cast<const char*>(&branch.state), stacked_bytes());
  }

  void leave(bool lost) {
    if (lost) steps_.back()->proof = 0;
    lost_any_ = lost_any_ || lost;
    steps_.pop_back();
    states_.resize(states_.size() - stacked_bytes());
  }

  /// Goes one step down from the last position of the walk, or leaves it.
  void go_on() {
    State state{};
    std::memcpy(&state, &states_[states_.size() - stacked_bytes()], stacked_bytes());
    space_.list(state, branches_);
    const bool own = state.actor() == seat_;
    const std::size_t losing =
        std::erase_if(branches_, [&](const Branch& branch) { return is_lost(branch); });
    if (own ? branches_.empty() : losing > 0) {
      leave(true);
      return;
    }
    Ledger::Entry& entry = *steps_.back();
    auto chosen = std::ranges::find(branches_, entry.choice, &Branch::choice);
    if (chosen == branches_.end()) {
      chosen = own ? std::ranges::find_if(branches_,
                                          [&](const Branch& branch) { return is_held(branch); })
                   : chosen;
      if (chosen == branches_.end()) chosen = best_looking(state);
      entry.choice = chosen->choice;
    }
    // The other seat's best move comes first, so that a loss is found before much is built on it.
    if (!own && is_held(*chosen)) {
      chosen = std::ranges::find_if_not(branches_,
                                        [&](const Branch& branch) { return is_held(branch); });
    }
    if (chosen == branches_.end() || is_held(*chosen)) {
      leave(false);
    } else {
      enter(*chosen);
    }
  }

  /// Among moves that look about as good, one that trades pieces brings the table nearer.
  std::vector<Branch>::iterator best_looking(const State& state) {
    constexpr std::int64_t kNodes = 400;
    constexpr float kTrade = 0.02F;
    if (branches_.size() == 1) return branches_.begin();
    const Game& game = tools_.game;
    const bool own = state.actor() == seat_;
    const Playthrough here(game, state);
    const Analysis analysis = tools_.searcher.search(
        Turn(here), {.nodes = own ? kNodes : kNodes / 4}, own ? MoveList::kCapacity : 1);
    auto best = branches_.begin();
    float most = -1;
    for (const Candidate& candidate : analysis.candidates) {
      const auto branch = std::ranges::find(branches_, candidate.move, &Branch::move);
      float merit = std::min(candidate.value, 0.6F);
      State along = state;
      for (const Move move : candidate.line) {
        merit += kTrade * static_cast<float>(game.gain(along, move));
        game.play(along, move, along);
      }
      if (branch == branches_.end() || merit <= most) continue;
      most = merit;
      best = branch;
    }
    return best;
  }

  const Tools& tools_;
  Seat seat_;
  Space space_;
  std::vector<Ledger::Entry*> steps_;  ///< Pinned entries stay where they are.
  std::string states_;
  std::vector<Branch> branches_;
  std::uint16_t pass_ = 0;
  bool lost_any_ = false;
  Headway headway_;
};

}  // namespace

Answer prove_hold(const Tools& tools, const State& root, Seat seat) {
  return HoldSearch(tools, seat).run(root);
}

}  // namespace tablier::proof
