#include "train/train.hpp"

#include <algorithm>
#include <cmath>
#include <ctime>
#include <filesystem>
#include <utility>

#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"
#include "engine/support/toml.hpp"
#include "engine/support/version.hpp"
#include "train/run/generation.hpp"
#include "train/run/ladder.hpp"

namespace tablier {
namespace {

/// A user's changes with the text of their file, which is read only once: it may be a pipe.
class LoadedChanges {
 public:
  explicit LoadedChanges(const ConfigChanges& changes)
      : changes_(changes), text_(changes.file.empty() ? "" : read_toml_text(changes.file)) {}

  TrainConfig applied_to(TrainConfig config) const {
    if (!changes_.openings.empty() && config.selfplay.openings.empty()) {
      config.selfplay.opening_plies = 0;
    }
    if (!changes_.opponent.empty()) apply_opponent(config, changes_.opponent);
    if (!changes_.file.empty()) apply_toml(config, text_, changes_.file);
    for (const std::string& setting : changes_.settings) apply_setting(config, setting);
    if (changes_.seed) config.seed = *changes_.seed;
    if (!changes_.init.empty()) config.init = changes_.init;
    if (!changes_.openings.empty()) config.selfplay.openings = changes_.openings;
    if (changes_.book_plies) config.selfplay.book_plies = *changes_.book_plies;
    return config;
  }

 private:
  const ConfigChanges& changes_;
  std::string text_;
};

bool same_file_named(const std::filesystem::path& one, const std::filesystem::path& other) {
  std::error_code missing;
  return one.lexically_normal() == other.lexically_normal() ||
         std::filesystem::equivalent(one, other, missing);
}

/// What `asked` would change in a run that began with `config`, as a list of `key=value`.
std::string changes_to_run(TrainConfig asked, const TrainConfig& config) {
  if (!config.init.empty() && !config.network.grow) asked.network = config.network;
  if (same_file_named(asked.selfplay.openings, config.selfplay.openings)) {
    asked.selfplay.openings = config.selfplay.openings;
  }
  std::vector<std::string> changed = differences(asked, config);
  if (asked.seed != config.seed) changed.push_back(fmt::format("seed={}", asked.seed));
  if (!same_file_named(asked.init, config.init)) changed.push_back("init=" + asked.init);
  return join(changed, ", ");
}

/// A resumed run writes its config.toml anew, which would drop an edit without a word.
void check_config_unedited(const TrainConfig& config, const RunFolder& folder) {
  const std::string file = folder.path("config.toml");
  if (!std::filesystem::exists(file)) return;
  const std::string edits = changes_to_run(ConfigChanges{.file = file}.applied_to(config), config);
  if (edits.empty()) return;
  refuse(
      "{0} was edited to {1}, but a run keeps the settings that it began with. To go on from its "
      "network with these, give a new folder to --out, {0} to --config and {2} to --init. To "
      "resume, undo the edit or remove that file",
      file, edits, folder.path("latest.safetensors"));
}

Checkpoint open_run(const Game& game, const LoadedChanges& changes, const RunFolder& folder) {
  std::optional<Checkpoint> stored = folder.load();
  if (!stored) return first_checkpoint(game, changes.applied_to(default_config(game)));
  const TrainConfig& config = stored->config;
  if (config.game != game.info().spec) {
    refuse("{} holds a run of {}, not of {}; give another folder to --out", folder.name(),
           config.game, game.info().spec);
  }
  check_config(config, game);
  encoder_for(stored->newest.shape, game);
  check_config_unedited(config, folder);
  const std::string changed = changes_to_run(changes.applied_to(config), config);
  if (!changed.empty()) {
    refuse(
        "the run in {} began with other settings than {}; see its config.toml. To go on from "
        "its network with these, give a new folder to --out and {} to --init",
        folder.name(), changed, folder.path("latest.safetensors"));
  }
  log::info("resuming {} after generation {}", folder.name(), stored->counters.generation);
  return std::move(*stored);
}

/// The leader's side of a run.
class TrainingLoop {
 public:
  TrainingLoop(const GamePtr& game, const TrainOptions& options, const LoadedChanges& changes,
               const WorkerPool& workers, const std::atomic<bool>& stop)
      : game_(*game),
        options_(options),
        learner_(options.device),
        folder_(options.folder),
        run_(open_run(*game, changes, folder_)),
        counters_(run_.counters),
        generation_{*game, learner_, workers, stop},
        ladder_{game, folder_, workers.threads(), stop},
        at_start_(counters_) {
    if (options.keep_every) run_.keep_every = *options.keep_every;
  }

  TrainReport run() {
    ladder_.check(run_);
    learner_.await();
    if (done() && ends_unrated(run_.metrics)) make_up_last_rating();
    save();
    folder_.restore(run_);
    Progress progress("train " + game_.info().spec, "games", 0);
    while (!done() && !generation_.stop) {
      std::optional<GenerationReport> report = advance();
      if (!report) break;
      close_generation(*report);
      progress.update(counters_.games - at_start_.games, seconds_left(), note(*report));
      if (watch_.seconds() >= next_save_) save();
    }
    save();
    return {.counters = counters_,
            .rating = rating_,
            .best_generation = run_.best ? run_.best->generation : counters_.generation,
            .interrupted = !done() || ends_unrated(run_.metrics)};
  }

 private:
  /// After a failure the checkpoint is still that of the last good generation, and worth saving.
  std::optional<GenerationReport> advance() {
    try {
      return generation_.advance(run_);
    } catch (...) {
      save();
      throw;
    }
  }

  std::optional<NetworkRating> rate(bool closing) {
    std::optional<NetworkRating> rating = ladder_.rate(run_, closing);
    if (rating && !rating->warning.empty() && !std::exchange(warned_, true)) {
      log::warn("{}", rating->warning);
    }
    return rating;
  }

  /// A run that was stopped while its last network was being rated still owes that rating.
  void make_up_last_rating() {
    rating_ = rate(true);
    if (rating_) rate_last_line(run_.metrics, *rating_);
  }

  void close_generation(GenerationReport& report) {
    count_time();
    run_.averaged.notes = provenance();
    const RatingConfig& rating = run_.config.rating;
    const std::int64_t number = counters_.generation;
    const bool last = done();
    const bool due = number - counters_.last_rating >=
                     std::max<std::int64_t>(rating.every, counters_.last_rating / 8);
    if (due || last) report.rating = rate(last);
    if (report.rating) rating_ = report.rating;
    if (due) {
      counters_.last_rating = number;
      run_.older.push_back({number, run_.averaged});
      if (std::ssize(run_.older) > rating.older) run_.older.pop_front();
    }
    if (run_.keep_every > 0 && number % run_.keep_every == 0) {
      folder_.keep({number, run_.averaged});
    }
    const std::string line = metrics_line(counters_, report, game_.seats());
    run_.metrics += line;
    folder_.append_metrics(line);
  }

  /// It says nothing that differs between two runs of one command, so that their files are equal.
  Metadata provenance() const {
    const TrainConfig& config = run_.config;
    std::string command = fmt::format("tablier train {} --generations {} --seed {}", config.game,
                                      counters_.generation, config.seed);
    if (!config.init.empty())
      command += " --init " + config.init.substr(config.init.rfind('/') + 1);
    for (const std::string& setting : differences(config, default_config(game_))) {
      command += " --set '" + setting + "'";
    }
    return {{"command", command},
            {"config", config_toml(config)},
            {"version", std::string(build_version())},
            {"generations", std::to_string(counters_.generation)},
            {"games", std::to_string(counters_.games)},
            {"samples", std::to_string(counters_.samples)}};
  }

  void count_time() {
    counters_.seconds = at_start_.seconds + watch_.seconds();
    const std::clock_t now = std::clock();
    counters_.cpu_seconds += static_cast<double>(now - cpu_counted_) / CLOCKS_PER_SEC;
    cpu_counted_ = now;
  }

  /// Saving takes a fiftieth of the time at most, however large the buffer or slow the disk.
  void save() {
    const double before = watch_.seconds();
    folder_.save(run_);
    next_save_ = watch_.seconds() + std::clamp(50 * (watch_.seconds() - before), 1.0, 600.0);
  }

  double seconds_allowed() const {
    return 60 * options_.minutes.value_or(options_.generations ? INFINITY
                                                               : TrainOptions::kDefaultMinutes);
  }

  bool done() const {
    return counters_.generation >= options_.generations.value_or(INT32_MAX) ||
           (counters_.generation > 0 && counters_.seconds >= seconds_allowed());
  }

  double seconds_left() const {
    const double each = watch_.seconds() / (counters_.generation - at_start_.generation);
    const double generations = options_.generations.value_or(INT32_MAX) - counters_.generation;
    return std::max(0.0, std::min(seconds_allowed() - counters_.seconds, each * generations));
  }

  std::string note(const GenerationReport& report) const {
    std::string text =
        fmt::format("generation {}, value loss {:.3f}", counters_.generation, report.losses.value);
    if (rating_) text += ", Elo " + rating_->text();
    return text;
  }

  const Game& game_;
  const TrainOptions& options_;
  Stopwatch watch_;
  std::clock_t cpu_counted_ = std::clock();
  Learner learner_;
  RunFolder folder_;
  Checkpoint run_;
  Counters& counters_;
  Generation generation_;
  Ladder ladder_;
  Counters at_start_;
  double next_save_ = 0;
  bool warned_ = false;
  std::optional<NetworkRating> rating_;
};

}  // namespace

TrainConfig ConfigChanges::applied_to(TrainConfig config) const {
  return LoadedChanges(*this).applied_to(std::move(config));
}

std::string default_run_folder(const Game& game) {
  std::string name = game.info().spec;
  std::ranges::replace_if(name, [](char letter) { return letter == ':' || letter == ','; }, '.');
  std::ranges::replace(name, '=', '-');
  return "runs/" + name;
}

TrainReport train(const GamePtr& game, const TrainOptions& options, const WorkerPool& workers,
                  const std::atomic<bool>& stop) {
  if (!workers.leads()) {
    follow_self_play(*game, workers);
    return {};
  }
  const LoadedChanges changes(options.changes);
  // Bad settings are refused before a folder is made for them.
  const TrainConfig config = changes.applied_to(default_config(*game));
  check_config(config, *game);
  if (config.learner.shampoo && !Learner(options.device).on_cpu()) refuse_shampoo();
  const TrainReport report = TrainingLoop(game, options, changes, workers, stop).run();
  dismiss_followers(workers);
  return report;
}

}  // namespace tablier
