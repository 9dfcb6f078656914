#include "arena/analysis/rollout.hpp"

#include <cmath>
#include <cstring>

#include "arena/ratings/elo.hpp"
#include "arena/ratings/running_sums.hpp"
#include "engine/support/progress.hpp"

namespace tablier {
namespace {

double margin_of_mean(const RunningSums& sums) {
  if (sums.count < 2) return 1;
  // Student's t, by the first term of its series.
  const double width = kMarginWidth * (1 + (1.25 / (sums.count - 1)));
  return width * std::sqrt(sums.scatter(sums.mean()) / (sums.count - 1) / sums.count);
}

Expectation play_trial(Playthrough played, std::span<const Move> line, std::uint64_t seed,
                       Agent& player, Forecaster& forecaster) {
  ChanceSampler dice(seed);
  player.reset(derive_seed(seed, kMaxSeats + 1));
  Expectation result;
  for (std::size_t step = 0;; ++step) {
    const State state = played.state();
    const Move move = step < line.size()         ? line[step]
                      : state.actor() == kChance ? dice.sample(played.game(), state)
                                                 : player.choose(Turn(played));
    result.add(-1, forecaster.luck(state, move));
    played.play(move);
    const std::optional<Expectation> ending = forecaster.ending(state, move);
    if (ending) result.add(1, *ending);
    if (ending || played.state().over()) return result;
  }
}

}  // namespace

double RolledOut::margin() const {
  RunningSums sums;
  for (const float trial : trials) sums.add(trial);
  return margin_of_mean(sums);
}

double RolledOut::margin_against(const RolledOut& other) const {
  RunningSums sums;
  for (std::size_t i = 0; i < trials.size(); ++i) sums.add(trials[i] - other.trials[i]);
  return margin_of_mean(sums);
}

std::vector<RolledOut> roll_out(const Playthrough& root, std::span<const std::vector<Move>> lines,
                                const Forecaster& forecaster, const RolloutOptions& options,
                                const WorkerPool& workers) {
  const auto make_worker = [&]() -> Worker {
    return [&, player = std::shared_ptr(options.player()),
            own = std::shared_ptr(forecaster.clone())](std::uint64_t trial) {
      std::string bytes;
      for (const std::vector<Move>& line : lines) {
        const Expectation result =
            play_trial(root, line, derive_seed(options.seed, trial), *player, *own);
        bytes.append(reinterpret_cast<const char*>(&result), sizeof(result));
      }
      return bytes;
    };
  };
  const std::unique_ptr<Forecaster> describer = forecaster.clone();
  std::vector<RolledOut> rolled(lines.size());
  std::vector<Expectation> means(lines.size());
  std::vector<RunningSums> values(lines.size());
  Progress progress("rollout", "trials", options.trials);
  const auto deliver = [&](std::uint64_t trial, const std::string& bytes) {
    for (std::size_t i = 0; i < lines.size(); ++i) {
      Expectation result;
      std::memcpy(&result, &bytes[i * sizeof(result)], sizeof(result));
      const Candidate seen = describer->describe(root.state(), result);
      rolled[i].trials.push_back(seen.prospects ? seen.prospects->equity : seen.value);
      values[i].add(seen.value);
      result.add(-1, means[i]);
      means[i].add(1 / static_cast<float>(trial + 1), result);
    }
    progress.update(static_cast<double>(trial + 1));
    return options.stop == nullptr || !*options.stop;
  };
  workers.run({.jobs = static_cast<std::uint64_t>(options.trials),
               .make_worker = make_worker,
               .deliver = deliver});
  for (std::size_t i = 0; i < lines.size(); ++i) {
    Candidate& mean = rolled[i].mean = describer->describe(root.state(), means[i]);
    mean.value = std::clamp(mean.value, 0.0F, 1.0F);
    if (mean.prospects) {
      for (float& chance : mean.prospects->chances) chance = std::clamp(chance, 0.0F, 1.0F);
    }
    rolled[i].value_margin = margin_of_mean(values[i]);
  }
  return rolled;
}

}  // namespace tablier
