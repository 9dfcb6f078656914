// Depth-first proof-number search, with the network's opinions as the first numbers.

#include <algorithm>
#include <cmath>
#include <deque>

#include "search/proof/prover.hpp"

namespace tablier::proof {
namespace {

constexpr float kNever = 1e30F;
/// Transpositions and cycles count a position many times over, so open numbers stop here.
constexpr float kHardest = 1e24F;

struct Numbers {
  float proof;
  float disproof;
  bool by_repetition = false;  ///< Whether a disproof holds only for this path.

  bool settled() const { return proof == 0 || disproof == 0; }
};

class WinSearch {
 public:
  WinSearch(const Tools& tools, Seat seat)
      : tools_(tools), seat_(seat), space_(tools, seat, true) {}

  Answer run(const State& state) {
    const Branch root = space_.root(state);
    Numbers numbers = first_numbers(root, 0);
    // Rising bounds let the root report.
    while (!numbers.settled() && !stopped_) {
      headway_.proof = numbers.proof;
      numbers = search(root, 0, {(2 * numbers.proof) + 1, kNever});
    }
    if (numbers.settled()) return numbers.proof == 0 ? Answer::Yes : Answer::No;
    return Answer::Stopped;
  }

 private:
  static constexpr std::size_t kLongestLine = 250;

  struct Frame {
    std::vector<Branch> branches;
    std::vector<Numbers> numbers;
  };

  Numbers first_numbers(const Branch& branch, int quiet) {
    if (const Ledger::Entry* entry = tools_.ledger.find(branch.key);
        entry != nullptr && (entry->proof == 0 || entry->disproof == 0)) {
      return {entry->proof, entry->disproof};
    }
    if (const std::optional<bool> won = space_.settled(branch.state))
      return *won ? Numbers{0, kNever} : Numbers{kNever, 0};
    if (path_.size() == kLongestLine || std::ranges::count(path_, branch.key) > 0)
      return {kNever, 0, true};
    if (const Ledger::Entry* entry = tools_.ledger.find(branch.key))
      return {entry->proof, entry->disproof};
    constexpr float kTop = 10;
    constexpr float kEachQuietPly = 0.3F;
    const bool own = branch.state.actor() == seat_;
    const float lead =
        std::clamp((own ? 1.0F : -1.0F) * tools_.evaluator.lead(branch.state), -kTop, kTop);
    const auto moves = static_cast<float>(tools_.game.count_moves(branch.state));
    // Without a price on quiet plies, a side that is far ahead would wander and not finish.
    const float doubt = kTop - lead + (kEachQuietPly * static_cast<float>(std::min(quiet, 60)));
    return {std::exp(doubt) * (own ? 1 : moves * moves), std::exp(kTop + lead) * (own ? moves : 1)};
  }

  /// Until the numbers reach a bound. The seat that acts needs the least of one number among its
  /// moves, and suffers the sum of the other.
  Numbers search(const Branch& here, int quiet, Numbers bounds) {
    constexpr float kMargin = 2;
    constexpr std::int64_t kBetweenReports = 4096;
    if (++headway_.nodes % kBetweenReports == 0) stopped_ = stopped_ || !tools_.report(headway_);
    const std::int64_t nodes_before = headway_.nodes;
    const bool own = here.state.actor() == seat_;
    const auto least_of = own ? &Numbers::proof : &Numbers::disproof;
    const auto sum_of = own ? &Numbers::disproof : &Numbers::proof;
    if (frames_.size() == path_.size()) frames_.emplace_back();
    auto& [branches, numbers] = frames_[path_.size()];
    path_.push_back(here.key);
    space_.list(here.state, branches);
    numbers.clear();
    const auto quiet_after = [&](const Branch& branch) {
      return tools_.game.gain(here.state, branch.move) > 0 ? 0 : quiet + 1;
    };
    for (const Branch& branch : branches) {
      numbers.push_back(first_numbers(branch, quiet_after(branch)));
      if (numbers.back().*least_of == 0 && !numbers.back().by_repetition) break;
    }
    for (;;) {
      Numbers all{0, 0};
      std::size_t best = 0;
      float second = kNever;
      for (std::size_t i = 0; i < numbers.size(); ++i) {
        all.*sum_of += numbers[i].*sum_of;
        all.by_repetition = all.by_repetition || numbers[i].by_repetition;
        if (i > 0)
          second = std::min(second, std::max(numbers[i].*least_of, numbers[best].*least_of));
        if (numbers[i].*least_of < numbers[best].*least_of) best = i;
      }
      all.*least_of = numbers[best].*least_of;
      all.*sum_of = all.*least_of == 0 ? kNever : std::min(all.*sum_of, kHardest);
      all.by_repetition = all.by_repetition && all.disproof == 0;
      if (all.settled() || all.proof >= bounds.proof || all.disproof >= bounds.disproof ||
          stopped_) {
        path_.pop_back();
        remember(here.key, all, branches[best].choice, headway_.nodes - nodes_before);
        return all;
      }
      // A margin over the second best spares going back and forth between the two.
      Numbers next{};
      next.*least_of = std::min(bounds.*least_of, second * kMargin);
      next.*sum_of = bounds.*sum_of - all.*sum_of + numbers[best].*sum_of;
      numbers[best] = search(branches[best], quiet_after(branches[best]), next);
    }
  }

  void remember(std::uint64_t key, Numbers numbers, std::uint16_t choice, std::int64_t nodes) {
    Ledger::Entry& entry = tools_.ledger.add(key);
    // By another path it might be won, so it is only made to look hard.
    if (numbers.by_repetition) numbers = {std::min(std::max(entry.proof, 1e6F) * 16, kHardest), 1};
    entry.proof = numbers.proof;
    entry.disproof = numbers.disproof;
    entry.choice = choice;
    entry.work = std::min<std::int64_t>(entry.work + nodes + 1, Ledger::kPinned - 1);
  }

  const Tools& tools_;
  Seat seat_;
  Space space_;
  std::vector<std::uint64_t> path_;
  std::deque<Frame> frames_;
  Headway headway_;
  bool stopped_ = false;
};

}  // namespace

Answer prove_win(const Tools& tools, const State& root, Seat seat) {
  return WinSearch(tools, seat).run(root);
}

}  // namespace tablier::proof
