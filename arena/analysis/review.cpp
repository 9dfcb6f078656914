#include "arena/analysis/review.hpp"

#include <algorithm>
#include <cstring>

#include "agents/backgammon/agent.hpp"
#include "agents/best/levels.hpp"
#include "arena/play/forecaster.hpp"
#include "engine/games/backgammon/rules.hpp"

namespace tablier {
namespace {

/// What is found at one step of a game.
struct StepReview {
  std::optional<MoveVerdict> verdict{};
  bool listed = true;  ///< Whether the analyst valued the move that was played.
  Values luck{};
};

/// As players' programs count: a play where the best few differ, and a cube that is near a double
/// or that was turned.
bool is_real_decision(const Analysis& analysis, Move played, float lost) {
  constexpr float kAllOne = 0.001F;
  constexpr float kNearADouble = 0.2F;
  const auto equity = [](const Candidate& each) {
    return each.prospects.value_or(Prospects{}).equity;
  };
  const float spread = equity(analysis.candidates.front()) - equity(analysis.candidates.back());
  if (lost >= kAllOne) return true;
  if (played != backgammon::kNoDouble) return analysis.cube || spread >= kAllOne;
  return spread < kNearADouble && equity(analysis.candidates.front()) > -0.9F;
}

StepReview judge_decision(const Playthrough& replay, Move move, Agent& analyst,
                          const ReviewOptions& options) {
  const bool heeds_played = is_backgammon(replay.game());
  const State& state = replay.state();
  Turn turn(replay);
  turn.limits = options.limits;
  turn.stop = options.stop;
  turn.played = move;
  analyst.reset(1);
  Analysis analysis = analyst.analyse(turn, heeds_played ? 3 : 24);
  if (heeds_played && !analysis.candidates[0].prospects) analysis = analyst.analyse(turn, 24);
  const std::vector<Candidate>& lines = analysis.candidates;
  const Candidate& best = lines.front();
  const auto same = std::ranges::find(lines, move, &Candidate::move);
  const Candidate& played = same == lines.end() ? lines.back() : *same;
  MoveVerdict verdict{.ply = state.plies - replay.start().plies,
                      .seat = state.actor(),
                      .best = best.move,
                      .value = best.value,
                      .loss = std::max(best.value - played.value, 0.0F),
                      .chance = best.value};
  if (best.prospects && played.prospects) {
    verdict.equity_loss = std::max(best.prospects->equity - played.prospects->equity, 0.0F);
    verdict.counted = is_real_decision(analysis, move, *verdict.equity_loss);
    const bool match = state.as<backgammon::Position>().conditions.match();
    if (!match) verdict.chance = best.prospects->chances[0];
  }
  return {.verdict = verdict, .listed = same != lines.end()};
}

/// One thread's way through a game, whose steps come to it in rising order.
class StepReviewer {
 public:
  StepReviewer(const Playthrough& played, const ReviewOptions& options)
      : moves_(played.moves()),
        options_(options),
        replay_(played.game(), played.start()),
        analyst_(options.analyst()),
        forecaster_(options.forecaster != nullptr ? options.forecaster->clone() : nullptr) {}

  StepReview review(std::size_t step) {
    if (replay_.moves().size() > step) replay_.rewind(step);
    while (replay_.moves().size() < step) replay_.play(moves_[replay_.moves().size()]);
    const Game& game = replay_.game();
    const State& state = replay_.state();
    if (state.actor() == kChance) {
      if (!forecaster_) return {};
      const Expectation luck = forecaster_->luck(state, moves_[step]);
      return {.luck = forecaster_->counts_points(state) ? luck.points : luck.score};
    }
    if (game.count_moves(state) == 1 || game.is_resignation(state, moves_[step])) return {};
    return judge_decision(replay_, moves_[step], *analyst_, options_);
  }

 private:
  const std::vector<Move>& moves_;
  const ReviewOptions& options_;
  Playthrough replay_;
  std::unique_ptr<Agent> analyst_;
  std::unique_ptr<Forecaster> forecaster_;
};

/// What the game was worth to `seat` at the `next` verdict, or with none at its end, if that tells.
std::optional<float> value_later(const Playthrough& played, const MoveVerdict* next, Seat seat) {
  const Game& game = played.game();
  if (next == nullptr) {
    if (!played.state().over()) return std::nullopt;
    return game.payoff(played.state())[seat];
  }
  if (!game.info().opposed(seat, next->seat)) return next->value;
  if (game.seats() == 2) return 1 - next->value;
  return std::nullopt;
}

/// A move that the analyst did not list is at least as bad as its last line. Where no throw or
/// draw comes between, what followed says how bad; a shot is judged with the hand that made it.
void judge_by_sequel(const Playthrough& played, std::span<const std::size_t> unlisted,
                     std::vector<MoveVerdict>& verdicts) {
  if (played.game().chance() != nullptr && played.game().shots() == nullptr) return;
  for (const std::size_t i : unlisted) {
    const MoveVerdict* next = i + 1 < verdicts.size() ? &verdicts[i + 1] : nullptr;
    if (const auto value = value_later(played, next, verdicts[i].seat)) {
      verdicts[i].loss = std::max(verdicts[i].value - *value, 0.0F);
    }
  }
}

}  // namespace

void ErrorTally::add(const MoveVerdict& verdict) {
  decisions += verdict.counted ? 1 : 0;
  mistakes += verdict.is_mistake() ? 1 : 0;
  error += verdict.error();
  in_equity = verdict.equity_loss.has_value();
}

Limits review_limits(const Playthrough& played, double seconds) {
  constexpr double kTopLevelSeconds = 0.1;  // About what its limits take for one move.
  if (is_backgammon(played.game())) return {.depth = seconds < 1 ? 2 : 3};
  const Limits limits = level_of(played.game().info().kind, kTopLevel).limits;
  if (!limits.nodes) return limits;
  const int plies = std::max(played.state().plies - played.start().plies, 1);
  const double share = std::min(seconds / plies / kTopLevelSeconds, 1.0);
  return {.nodes = 1 + static_cast<std::int64_t>(share * static_cast<double>(*limits.nodes))};
}

Review review_game(const Playthrough& played, const ReviewOptions& options,
                   const WorkerPool& workers) {
  Review review;
  if (options.forecaster != nullptr) {
    review.luck.resize(played.game().seats());
    review.luck_in_points = options.forecaster->counts_points(played.start());
  }
  std::vector<std::size_t> unlisted;
  const auto stopped = [&] { return options.stop != nullptr && *options.stop; };
  const auto make_worker = [&]() -> Worker {
    return [reviewer = std::make_shared<StepReviewer>(played, options)](std::uint64_t step) {
      const StepReview found = reviewer->review(step);
      return std::string(reinterpret_cast<const char*>(&found), sizeof(found));
    };
  };
  const auto deliver = [&](std::uint64_t /*step*/, const std::string& bytes) {
    if (stopped()) return false;
    StepReview found;
    std::memcpy(&found, bytes.data(), sizeof(found));
    for (std::size_t seat = 0; seat < review.luck.size(); ++seat)
      review.luck[seat] += found.luck[seat];
    if (!found.listed) unlisted.push_back(review.verdicts.size());
    if (found.verdict) review.verdicts.push_back(*found.verdict);
    return true;
  };
  workers.run({.jobs = played.moves().size(), .make_worker = make_worker, .deliver = deliver});
  if (!stopped()) judge_by_sequel(played, unlisted, review.verdicts);
  return review;
}

}  // namespace tablier
