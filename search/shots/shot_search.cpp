#include "search/shots/shot_search.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "search/shots/race.hpp"

namespace tablier {
namespace shots {
namespace {

constexpr int kFinalists = 4;
/// Sorting no more than this many between two looks at the clock takes well under a millisecond.
constexpr int kWidestField = 2048;

/// A shot near `move`. `step` is 1 for about the size of the hand's usual error.
Move varied(Move move, const ShotSpace& space, double step, Rng& rng) {
  constexpr double kUnitsPerRadian = Shot::kPerDegree * 180 / std::numbers::pi;
  const Shot shot = Shot::from_move(move);
  const auto moved = [](int value, double by, int least, int most) {
    return std::clamp(value + static_cast<int>(std::lround(by)), least, most);
  };
  // Either the lane shifts, or it pivots about where the shot would stop, or only the speed
  // changes.
  const int manner = rng.below(3);
  const double sideways = manner == 2 ? 0 : step * rng.normal() * 0.01 * shot.distance;
  const double aside = manner == 1 ? 4 * sideways : sideways;
  const int x = moved(shot.x, aside, space.least.x, space.most.x);
  double turn = manner == 2 ? 0 : step * rng.normal() * 0.25 * Shot::kPerDegree;
  if (manner == 1) turn += kUnitsPerRadian * (shot.x - x) / shot.distance;
  return Shot{.x = x,
              .angle = moved(shot.angle, turn, space.least.angle, space.most.angle),
              .distance = moved(shot.distance, step * rng.normal() * 0.015 * shot.distance,
                                space.least.distance, space.most.distance)}
      .to_move();
}

/// One search. It goes in rounds of growing size, each starting from the finalists of the last,
/// so that it has a good answer whenever it is stopped.
class Search {
 public:
  Search(const Game& game, Evaluator& evaluator, const Turn& turn, const Limits& limits, Rng& rng)
      : shots_(*game.shots()),
        state_(turn.view),
        limits_(limits),
        rng_(rng),
        budget_(limits, turn.stop),
        races_(game, evaluator, turn.view, budget_, rng) {}

  Analysis run(int lines) {
    constexpr std::int64_t kFirstRound = 4096;
    constexpr std::int64_t kLargestRound = 1 << 20;
    constexpr std::int64_t kPolish = 16;
    keep_ = std::clamp(lines, kFinalists, kWidestField / 2);
    for (std::int64_t last = 0; !races_.spent();) {
      const std::int64_t size =
          std::min(nodes_left(), std::clamp(16 * last, kFirstRound, kLargestRound));
      // A much smaller round would overrule the last one on poorer evidence.
      if (size < last / 4 && !races_.exact()) break;
      round(size);
      last = size;
    }
    for (bool more = !races_.exact(); more;) more = races_.extend(best_, kPolish);
    Analysis analysis{.candidates = {}, .nodes = races_.nodes(), .depth = 1};
    for (const Entrant& entrant : best_) {
      if (std::ssize(analysis.candidates) == std::max(lines, 1)) break;
      analysis.candidates.push_back({.move = entrant.shot,
                                     .value = static_cast<float>(entrant.mean()),
                                     .visits = entrant.tries,
                                     .line = {entrant.shot}});
    }
    return analysis;
  }

 private:
  /// Under a time limit, a first small round measures the speed.
  std::int64_t nodes_left() const {
    constexpr double kTrialRound = 200;
    const auto done = static_cast<double>(races_.nodes());
    double left = limits_.nodes ? static_cast<double>(*limits_.nodes) - done : 1e15;
    if (limits_.seconds) {
      const double share = (*limits_.seconds / std::max(budget_.elapsed(), 1e-9)) - 1;
      left = std::min(left, done == 0 ? kTrialRound : 0.9 * done * share);
    }
    return static_cast<std::int64_t>(std::max(left, 1.0));
  }

  void round(std::int64_t size) {
    // Fewer tries are better spent on more proposals than on variations of a poor one.
    constexpr std::int64_t kLeastToRefine = 256;
    const auto proposal = [&] { return shots_.propose(state_, rng_); };
    const auto variation = [&](double step) {
      return [this, step] {
        // The better of two picks, and a step from a quarter to four times the given one.
        const int finalists = static_cast<int>(best_.size());
        const int parent = std::min(rng_.below(finalists), rng_.below(finalists));
        const double stretch = std::exp2((4 * rng_.uniform()) - 2);
        return varied(best_[parent].shot, shots_.space(), step * stretch, rng_);
      };
    };
    if (size < kLeastToRefine) {
      challenge(proposal, size, 1);
    } else if (challenge(proposal, size * 9 / 20, 1.5) && challenge(variation(1), size / 5, 1) &&
               challenge(variation(0.4), size / 5, 0.6)) {
      challenge(proposal, size / 10, 0);
    }
  }

  /// Races the finalists against new shots, more of them the greater `breadth` is. A race that is
  /// cut short counts only if it is the first.
  template <class Source>
  bool challenge(const Source& source, std::int64_t nodes, double breadth) {
    const auto tries = static_cast<double>(nodes);
    const double fitting =
        races_.exact() ? tries : std::min(2 * breadth * std::sqrt(tries), tries / 3);
    const int wanted = std::clamp(static_cast<int>(fitting), keep_, kWidestField);
    Field field = best_;
    while (std::ssize(field) < wanted) {
      const Move shot = source();
      const auto same = [shot](const Entrant& entrant) { return entrant.shot == shot; };
      if (std::ranges::none_of(best_, same)) field.push_back({.shot = shot});
    }
    const bool finished = races_.run(field, keep_, nodes);
    if (finished || best_.empty()) best_ = std::move(field);
    return finished;
  }

  const Shots& shots_;
  const State& state_;
  const Limits& limits_;
  Rng& rng_;
  Budget budget_;
  Races races_;
  int keep_ = kFinalists;
  Field best_;
};

class ShotSearcher final : public Searcher {
 public:
  ShotSearcher(const Game& game, std::unique_ptr<Evaluator> evaluator)
      : game_(game), evaluator_(std::move(evaluator)) {}

  void reset(std::uint64_t seed) override { rng_ = Rng(seed); }

  Analysis search(const Turn& turn, const Limits& limits, int lines) override {
    return Search(game_, *evaluator_, turn, limits, rng_).run(lines);
  }

 private:
  const Game& game_;
  std::unique_ptr<Evaluator> evaluator_;
  Rng rng_;
};

}  // namespace
}  // namespace shots

std::unique_ptr<Searcher> make_shot_search(const Game& game, std::unique_ptr<Evaluator> evaluator) {
  return std::make_unique<shots::ShotSearcher>(game, std::move(evaluator));
}

}  // namespace tablier
