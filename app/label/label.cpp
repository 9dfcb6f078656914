#include "app/label/label.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "engine/support/error.hpp"
#include "engine/support/progress.hpp"

namespace tablier {
namespace {

/// The agent may be a plug-in's, whose slips would otherwise end up in the file.
void check_analysis(const Game& game, const State& state, const Analysis& analysis) {
  MoveList listed;
  game.moves(state, listed);
  const auto legal = [&](Move move) {
    return game.shots() != nullptr ? game.shots()->space().contains(Shot::from_move(move))
                                   : listed.contains(move);
  };
  if (analysis.candidates.empty() || !legal(analysis.candidates[0].move)) {
    throw Forfeit("an illegal move");
  }
  double sum = 0;
  for (const auto& [move, probability] : analysis.shares()) {
    sum += legal(move) && probability >= 0 ? probability : NAN;
  }
  if (std::isnan(sum) || std::abs(sum - 1) > 1e-3) {
    throw Forfeit("a policy that is no distribution over the legal moves");
  }
}

/// Plays games on one thread.
class Labeller {
 public:
  Labeller(const Labelling& job, const std::atomic<bool>& stop) : job_(job), stop_(stop) {
    for (Seat seat = 0; seat < job.game->seats(); ++seat) agents_.push_back(job.player.make());
  }

  /// The packed rows of a game, or nothing if it was cut short.
  std::string play(std::int32_t number) {
    const Game& game = *job_.game;
    Rng rng(derive_seed(job_.seed, number));
    Playthrough played = job_.openings.open(game, number, rng.next());
    ChanceSampler luck(rng.next());
    std::vector<LabelRow> rows;
    try {
      for (const auto& agent : agents_) agent->reset_unless_stopped(rng.next(), &stop_);
      for (luck.settle(played); !played.state().over() && !stop_; luck.settle(played)) {
        const Analysis analysis = search(played);
        std::ranges::move(label_rows(game, job_.layout.get(), played.state(), analysis, rng),
                          std::back_inserter(rows));
        played.play(analysis.candidates[0].move);
      }
    } catch (const Forfeit& forfeit) {
      if (!stop_) {
        fail("{} forfeited game {} at {}: {}", job_.player.name, number,
             game.position_text(played.state()), forfeit.what());
      }
    }
    std::string bytes;
    if (stop_) return bytes;
    for (LabelRow& row : rows) {
      row.facts.game = number;
      row.facts.result = game.payoff(played.state());
      pack_row(bytes, row);
    }
    return bytes + kWhole;
  }

  /// Ends the bytes of a whole game, which may have no rows.
  static constexpr char kWhole = '.';

 private:
  Analysis search(const Playthrough& played) {
    Turn turn(played);
    turn.limits = job_.limits;
    turn.stop = &stop_;
    Analysis analysis = agents_[turn.seat()]->analyse(turn, 1);
    check_analysis(played.game(), played.state(), analysis);
    return analysis;
  }

  const Labelling& job_;
  const std::atomic<bool>& stop_;
  std::vector<std::unique_ptr<Agent>> agents_;
};

}  // namespace

LabelRows label(const Labelling& job, const WorkerPool& workers, const std::atomic<bool>& stop) {
  LabelRows rows;
  Progress progress("label " + job.game->info().spec, "games", job.games);
  const auto make_worker = [&]() -> Worker {
    return [labeller = std::make_shared<Labeller>(job, stop)](std::uint64_t number) {
      return labeller->play(static_cast<std::int32_t>(number));
    };
  };
  const auto deliver = [&](std::uint64_t number, const std::string& result) {
    if (result.empty()) return false;
    for (std::string_view bytes = result; bytes.size() > sizeof Labeller::kWhole;) {
      rows.push_back(unpack_row(bytes));
    }
    progress.update(static_cast<double>(number + 1));
    return !stop;
  };
  workers.run({.jobs = static_cast<std::uint64_t>(job.games),
               .make_worker = make_worker,
               .deliver = deliver});
  return rows;
}

}  // namespace tablier
