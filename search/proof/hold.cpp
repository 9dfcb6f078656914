// The proof that a seat does not lose: walks through its strategy, until one walk finds no loss.

#include <algorithm>
#include <cmath>
#include <cstring>

#include "search/proof/burden.hpp"
#include "search/proof/guide.hpp"

namespace tablier::proof {
namespace {

class HoldSearch {
 public:
  HoldSearch(const Tools& tools, Seat seat)
      : tools_(tools),
        seat_(seat),
        space_(tools, seat, false),
        guide_(tools, seat, bar_),
        burden_(tools, seat) {}

  /// A loss takes far longer to prove than to guess. So a position that looks bad is given up, and
  /// only if the root is then lost does the search go on with a lower bar.
  Answer run(const State& state) {
    const Branch root = space_.root(state);
    if (const std::optional<bool> holds = space_.settled(root.state))
      return *holds ? Answer::Yes : Answer::No;
    for (const float bar : {0.35F, 0.2F, 0.05F, 0.0F}) {
      bar_ = bar;
      guide_.forget();
      if (!walk_until_closed(root)) return Answer::Stopped;
      if (!is_lost(root)) return Answer::Yes;
    }
    return Answer::No;
  }

 private:
  static constexpr std::size_t kStateHead = offsetof(State, bytes);
  static constexpr std::uint16_t kNoChoice = 0xffff;

  /// False if it is stopped.
  bool walk_until_closed(const Branch& root) {
    for (lost_any_ = true; lost_any_ && !is_lost(root);) {
      lost_any_ = false;
      pass_ = tools_.ledger.add(root.key).pass + 1;
      ++headway_.pass;
      for (enter(root); !steps_.empty();) {
        constexpr std::int64_t kBetweenReports = 1024;
        if (++headway_.nodes % kBetweenReports == 0 && !tools_.report(headway_)) return false;
        go_on();
      }
    }
    return true;
  }

  bool is_lost(const Branch& branch) const {
    if (const Ledger::Entry* entry = tools_.ledger.find(branch.key))
      return entry->is_lost_under(bar_);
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
    entry.proof = 1;
    entry.pass = pass_;
    steps_.push_back(&entry);
    states_.append(reinterpret_cast<const char*>(&branch.state), stacked_bytes());
  }

  void leave(bool lost) {
    if (lost) {
      steps_.back()->proof = 0;
      steps_.back()->disproof = bar_;
    }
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
      chosen = own ? own_choice(state) : branches_.begin() + guide_.threat(state, branches_);
      if (chosen == branches_.end()) {
        leave(true);
        return;
      }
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

  std::vector<Branch>::iterator book_choice(const State& state) {
    const std::optional<Move> move =
        tools_.book != nullptr ? tools_.book->move_at(tools_.game, state) : std::nullopt;
    if (!move) return branches_.end();
    return std::ranges::find(branches_, space_.root(tools_.game.after(state, *move)).key,
                             &Branch::key);
  }

  /// The book's move, a move back into the set, one that forces play into the table, or else a safe
  /// one whose replies leave little to prove. None if the position is given up.
  std::vector<Branch>::iterator own_choice(const State& state) {
    auto best = book_choice(state);
    if (best != branches_.end()) return best;
    best = std::ranges::find_if(branches_, [&](const Branch& each) { return is_held(each); });
    if (best != branches_.end()) return best;
    if (branches_.size() == 1) return branches_.begin();
    for (const int offers : {0, 1}) {
      best = std::ranges::find_if(
          branches_, [&](const Branch& each) { return burden_.of(each.state, offers) == 0; });
      if (best != branches_.end()) return best;
    }
    float most = std::numeric_limits<float>::lowest();
    for (const auto [place, hope] : guide_.options(state, branches_)) {
      if (hope < bar_ || hope <= most) break;
      const float merit = hope - cost_of_replies(branches_[place].state);
      if (merit <= most) continue;
      most = merit;
      best = branches_.begin() + place;
    }
    return best;
  }

  /// The hope that it is worth giving up, to be spared them.
  float cost_of_replies(const State& state) {
    constexpr float kScale = 0.15F;
    constexpr float kLight = 0.3F;
    space_.list(state, replies_);
    float burden = 0;
    for (const Branch& reply : replies_) {
      if (!is_held(reply)) burden += burden_.after(state, reply.move);
    }
    return kScale * std::log1p(burden / kLight);
  }

  const Tools& tools_;
  Seat seat_;
  Space space_;
  float bar_ = 0;  ///< A move with less hope than this is not tried.
  Guide guide_;
  Burden burden_;
  std::vector<Ledger::Entry*> steps_;  ///< Pinned entries stay where they are.
  std::string states_;
  std::vector<Branch> branches_;
  std::vector<Branch> replies_;
  std::uint16_t pass_ = 0;
  bool lost_any_ = false;
  Headway headway_;
};

}  // namespace

Answer prove_hold(const Tools& tools, const State& root, Seat seat) {
  return HoldSearch(tools, seat).run(root);
}

}  // namespace tablier::proof
