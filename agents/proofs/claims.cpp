#include "agents/proofs/claims.hpp"

#include <mutex>

#include "agents/kinds/alphabeta.hpp"
#include "agents/network/source.hpp"
#include "agents/proofs/files.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "os/interrupt.hpp"
#include "search/exact/methods.hpp"
#include "search/proof/prover.hpp"

namespace tablier {
namespace {

using proof::Answer;

/// Shows the headway of both seats' searches, and tells them when to stop.
class Overseer {
 public:
  explicit Overseer(std::optional<double> minutes) : minutes_(minutes) {}

  bool goes_on(Seat seat, const proof::Headway& headway) {
    const std::scoped_lock lock(mutex_);
    nodes_[seat] = headway.nodes;
    notes_[seat] = headway.pass > 0
                       ? fmt::format("seat {} in walk {}", seat, headway.pass)
                       : fmt::format("seat {} at proof number {:.3g}", seat, headway.proof);
    const bool both = !notes_[0].empty() && !notes_[1].empty();
    progress_.update(static_cast<double>(nodes_[0] + nodes_[1]),
                     notes_[0] + (both ? ", " : "") + notes_[1]);
    return !interrupt_.flag() && (!minutes_ || watch_.seconds() < 60 * *minutes_);
  }

  void ended(Seat seat) {
    const std::scoped_lock lock(mutex_);
    notes_[seat].clear();
  }

 private:
  std::optional<double> minutes_;
  Interrupt interrupt_;
  Stopwatch watch_;
  std::mutex mutex_;
  Progress progress_{"prove", "positions", 0};
  std::array<std::int64_t, 2> nodes_{};
  std::array<std::string, 2> notes_;
};

/// The searches for one seat's claims. Each seat has a ledger of its own, and so may have a thread.
class Claimant {
 public:
  struct Case {
    const Game& game;
    const State& root;
    const Tables& tables;
    const ProofOrders& orders;
    const Evaluator& evaluator;
    Overseer& overseer;
  };

  Claimant(const Case& matter, Seat seat)
      : case_(matter),
        seat_(seat),
        path_(matter.orders.progress_file(seat)),
        evaluator_(matter.evaluator.clone()),
        ledger_(matter.orders.megabytes) {
    try {
      if (path_exists(path_)) load_ledger(path_, ledger_, subject());
    } catch (const proof::Ledger::Full&) {
      refuse("{} does not fit; give more --memory", path_);
    }
  }

  /// After a yes, `claim` has the strategy. `needless` may be raised by another thread.
  Answer prove(bool wins, const std::atomic<bool>& needless = false) {
    constexpr double kSecondsBetweenSaves = 600;
    log::info("trying to prove that seat {} {}", seat_, wins ? "wins" : "does not lose");
    Stopwatch since_save;
    const auto report = [&](const proof::Headway& headway) {
      if (since_save.seconds() > kSecondsBetweenSaves) {
        save_ledger(path_, ledger_, subject());
        since_save = {};
      }
      return case_.overseer.goes_on(seat_, headway) && !needless;
    };
    const proof::Tools tools{case_.game, *evaluator_, case_.tables.solution(),
                             ledger_,    report,      case_.orders.book.get()};
    Answer answer = Answer::Stopped;
    searched_ = true;
    try {
      answer = (wins ? proof::prove_win : proof::prove_hold)(tools, case_.root, seat_);
    } catch (const proof::Ledger::Full&) {
      log::warn("the search has filled its {} MB; give more --memory", case_.orders.megabytes);
    }
    case_.overseer.ended(seat_);
    claim = {seat_, wins};
    if (answer != Answer::Yes) return answer;
    claim.strategy = proof::strategy_of(tools, case_.root, claim);
    log::info("seat {} has a strategy of {} positions", seat_, claim.strategy.keys.size());
    return answer;
  }

  void save() const {
    if (!searched_) return;
    save_ledger(path_, ledger_, subject());
    const auto slots = ledger_.slots();
    log::info("{} holds {} positions, of which {} count as won for the attacker", path_,
              std::ranges::count_if(slots, [](const auto& entry) { return entry.key != 0; }),
              std::ranges::count_if(
                  slots, [](const auto& entry) { return entry.key != 0 && entry.proof == 0; }));
  }

  Claim claim{};

 private:
  std::string subject() const {
    const std::string table = case_.tables.name();
    return case_.game.info().spec + (table.empty() ? "" : " with " + table);
  }

  Case case_;
  Seat seat_;
  std::string path_;
  std::unique_ptr<Evaluator> evaluator_;
  proof::Ledger ledger_;
  bool searched_ = false;
};

/// The likelier result is tried first, and a claim that fails says which to try next.
/// `sides` begin with the favourite.
std::vector<Claim> settle(const std::array<Claimant*, 2>& sides, bool wins_first, int threads) {
  const Answer won = wins_first ? sides[0]->prove(true) : Answer::No;
  if (won == Answer::Yes) return {sides[0]->claim};
  if (won == Answer::Stopped) return {};
  std::array holds{Answer::Stopped, Answer::Stopped};
  std::atomic<bool> failed = false;
  exact::share_out(2, threads, [&](std::size_t side, int /*thread*/) {
    try {
      if (!failed) holds[side] = sides[side]->prove(false, failed);
    } catch (...) {
      failed = true;  // Or the error would wait for the other seat's search to end.
      throw;
    }
    if (holds[side] != Answer::Yes) failed = true;
  });
  if (!failed) return {sides[0]->claim, sides[1]->claim};
  for (const int side : {0, 1}) {
    if (holds[side] == Answer::No && sides[1 - side]->prove(true) == Answer::Yes)
      return {sides[1 - side]->claim};
  }
  return {};
}

}  // namespace

std::string ProofOrders::progress_file(Seat seat) const {
  return fmt::format("{}.{}.progress", out, seat);
}

std::vector<Claim> find_claims(const Game& game, const State& root, const Tables& tables,
                               const ProofOrders& orders) {
  constexpr std::int64_t kFirstLook = 2'000'000;
  std::optional<Network> network = shipped_network(game);
  const std::unique_ptr<Evaluator> evaluator =
      network ? network_evaluator(game, std::move(*network)) : hand_written_evaluator(game);
  Overseer overseer(orders.minutes);
  const Claimant::Case matter{game, root, tables, orders, *evaluator, overseer};
  Claimant mover(matter, root.actor());
  Claimant other(matter, 1 - root.actor());
  const Playthrough here(game, root);
  const float value =
      make_fitted_alphabeta(game, tables.wrap(evaluator->clone()), {.megabytes = 16})
          ->search(Turn(here), {.nodes = kFirstLook}, 1)
          .candidates[0]
          .value;
  const bool wins_first = orders.aim.empty() ? std::abs(value - 0.5F) > 0.15F : orders.aim == "win";
  std::vector<Claim> claims =
      settle(value >= 0.5F ? std::array{&mover, &other} : std::array{&other, &mover}, wins_first,
             orders.threads);
  if (claims.empty()) {
    mover.save();
    other.save();
  }
  return claims;
}

}  // namespace tablier
