#include "arena/tune/tune.hpp"

#include <algorithm>
#include <utility>

#include "agents/catalogue.hpp"
#include "arena/parallel/packing.hpp"
#include "arena/play/luck.hpp"
#include "arena/play/runner.hpp"
#include "arena/tune/spsa.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"

namespace tablier {
namespace {

class Tuner {
 public:
  Tuner(const GamePtr& game, const TuneOptions& options, const WorkerPool& workers)
      : game_(game), options_(options), workers_(workers), spsa_(options.parameters) {}

  Tuning run() {
    // A bound that the agent refuses should show now, and not when a trial first reaches it.
    options_.player_with(values_of(&Parameter::least));
    options_.player_with(values_of(&Parameter::most));
    Tuning tuning;
    tuning.interrupted = !play_trials();
    tuning.games = 2 * trials_;
    tuning.values = spsa_.tuned();
    std::vector<Player> players{options_.player_with(tuning.values)};
    add_player(players, options_.first);
    tuning.tuned_spec = players[0].spec;
    tuning.first_spec = players[1].spec;
    if (tuning.interrupted || tuning.tuned_spec == tuning.first_spec) return tuning;

    MatchOptions test = options_.test;
    test.seed = derive_seed(test.seed, -1);
    tuning.test = play_match(game_, players, test, workers_);
    tuning.interrupted = tuning.test->interrupted;
    return tuning;
  }

 private:
  std::vector<double> values_of(double Parameter::* field) const {
    std::vector<double> values;
    values.reserve(options_.parameters.size());
    for (const Parameter& parameter : options_.parameters) values.push_back(parameter.*field);
    return values;
  }

  /// False if it was stopped.
  bool play_trials() {
    std::optional<Progress> progress;
    if (workers_.leads() && !options_.test.label.empty()) {
      progress.emplace("tune", "games", static_cast<double>(options_.games));
    }
    while (trials_ < options_.games / 2) {
      std::vector<Spsa::Trial> trials;
      while (std::ssize(trials) <
             std::min<std::int64_t>(options_.batch, (options_.games / 2) - trials_)) {
        Rng rng(derive_seed(options_.test.seed, trials_ + std::ssize(trials), 0));
        trials.push_back(spsa_.propose(rng));
      }
      const std::optional<std::vector<double>> scores = play(trials);
      if (!scores) return false;
      for (std::size_t i = 0; i < trials.size(); ++i) spsa_.learn(trials[i], (*scores)[i]);
      trials_ += std::ssize(trials);
      if (progress) progress->update(2.0 * static_cast<double>(trials_), note(trials.back()));
    }
    return true;
  }

  std::string note(const Spsa::Trial& trial) const {
    const Parameter& parameter = options_.parameters[0];
    return parameter.key + " near " + parameter.text((trial.plus[0] + trial.minus[0]) / 2);
  }

  /// Each trial's score, on every process.
  std::optional<std::vector<double>> play(const std::vector<Spsa::Trial>& trials) {
    const MatchOptions& terms = options_.test;
    Schedule schedule{.game = game_,
                      .players = {},
                      .tables = {},
                      .games = 2,
                      .pace = terms.pace,
                      // Each trial is a first set, which would always take the first of a list.
                      .openings = terms.openings.only(trials_ / options_.batch),
                      .luck = terms.luck};
    for (const Spsa::Trial& trial : trials) {
      const auto plus = static_cast<int>(schedule.players.size());
      schedule.players.push_back(options_.player_with(trial.plus));
      schedule.players.push_back(options_.player_with(trial.minus));
      schedule.tables.push_back(
          {.players = {plus, plus + 1}, .seed = derive_seed(terms.seed, trials_ + (plus / 2), 1)});
    }
    std::vector<double> scores(trials.size());
    const auto count = [&](const PlayedGame& game) {
      const int trial = game.seating[0] / 2;
      scores[trial] += player_outcome(game_->info(), game, 2 * trial).adjusted_score / 2;
      if (game.forfeited != kNobody && !terms.label.empty() && ++forfeits_ <= kMostShown) {
        log::warn("{} loses a game by {}", schedule.players[game.seating[game.forfeited]].name,
                  game.ending);
      }
      return true;
    };
    const RunOptions running{.store = terms.store, .stop = terms.stop, .on_game = count};
    if (run_schedule(schedule, running, workers_).interrupted) return std::nullopt;

    std::string bytes;
    for (const double score : scores) pack(bytes, score);
    bytes = workers_.share(std::move(bytes));
    std::string_view rest = bytes;
    for (double& score : scores) unpack(rest, score);
    return scores;
  }

  static constexpr int kMostShown = 10;

  const GamePtr& game_;
  const TuneOptions& options_;
  const WorkerPool& workers_;
  Spsa spsa_;
  std::int64_t trials_ = 0;
  std::int64_t forfeits_ = 0;
};

}  // namespace

Tuning tune(const GamePtr& game, const TuneOptions& options, const WorkerPool& workers) {
  return Tuner(game, options, workers).run();
}

}  // namespace tablier
