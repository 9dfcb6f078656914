// The commands that turn results into ratings: rate and report.

#include <filesystem>

#include "app/cli/encoding_argument.hpp"
#include "app/cli/fit_arguments.hpp"
#include "arena/export/replacing.hpp"
#include "arena/ratings/anchoring.hpp"
#include "arena/ratings/print.hpp"
#include "arena/ratings/wording.hpp"
#include "arena/report/families.hpp"
#include "arena/report/html.hpp"
#include "arena/report/pages.hpp"
#include "arena/results/chosen.hpp"
#include "arena/results/result_files.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

Argument chosen_game_argument(std::string& target) {
  return {.name = "--game",
          .target = &target,
          .help = "only this game; results that don't name theirs count as it"};
}

Ratings rate_files(const std::vector<std::string>& files, const std::string& game,
                   const std::string& encoding, const FitOptions& options) {
  Results results = read_result_files(files, game, encoding);
  results.warn_of_overlap();
  Ratings ratings = fit_ratings(chosen_results(std::move(results), game), options);
  warn_of_anchors(ratings);
  return ratings;
}

class RateCommand final : public Command {
  Help help() const override {
    return {"rate", "Fit ratings to stores, PGN, PDN, CSV or JSON Lines",
            "tablier rate results.db --anchor greedy=1000"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        {.name = "FILE", .target = &files_, .help = "files of results", .required = true},
        {.name = "--csv", .target = &csv_, .help = "print CSV"},
        {.name = "--crosstable",
         .target = &crosstable_,
         .help = "print the crosstable however large; with --csv, print it alone"},
        chosen_game_argument(game_),
        encoding_argument(encoding_)};
    fit_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    if (csv_) context.refuse_json_with("--csv");
    const FitOptions options = fit_.options();
    const Ratings ratings = rate_files(files_, game_, encoding_, options);
    if (context.json) {
      fmt::print("{}", ratings_json(ratings));
    } else if (csv_) {
      fmt::print("{}", crosstable_ ? crosstable_csv(ratings) : ratings_csv(ratings));
      for (const std::string& note : ratings_notes(ratings)) log::info("{}", note);
    } else {
      fmt::print("{}",
                 ratings_text(ratings, crosstable_ ? Crosstables::Always : Crosstables::IfSmall));
    }
    return 0;
  }

  std::vector<std::string> files_;
  std::string game_;
  std::string encoding_;
  FitArguments fit_;
  bool csv_ = false;
  bool crosstable_ = false;
};

class ReportCommand final : public Command {
  Help help() const override {
    return {"report", "Draw ratings, or the curves of training runs, on one page",
            "tablier report results.db --out report.html"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        {.name = "PATH",
         .target = &paths_,
         .help = "files of results, or folders of training runs",
         .required = true},
        {.name = "--out",
         .target = &out_,
         .help = "the page to write; or FILE.csv, for the curves of runs"},
        {.name = "--by",
         .target = &by_,
         .help = "draw curves against generation, seconds, cpu_seconds, games or simulations"},
        {.name = "--title", .target = &title_, .help = "the page's heading"},
        chosen_game_argument(game_),
        encoding_argument(encoding_)};
    fit_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    const FitOptions options = fit_.options();
    std::vector<std::string> files;
    std::vector<TrainingRun> runs;
    for (const std::string& path : paths_) {
      std::error_code missing;
      if (std::filesystem::equivalent(path, out_, missing)) {
        refuse("--out {} would replace an input; name another file", out_);
      }
      if (is_folder(path)) {
        runs.push_back(read_training_run(path));
      } else {
        files.push_back(path);
      }
    }
    const bool as_csv = fold(out_).ends_with(".csv");
    check_replaceable(out_, as_csv ? Output::Curves : Output::Page);
    if (as_csv && !files.empty()) {
      refuse("only the curves of runs can be written as CSV; `tablier rate --csv` prints ratings");
    }
    const std::string_view by = progress_key(by_);
    if (files.empty() && (options.plain || !options.anchors.empty() || !game_.empty())) {
      refuse("--anchor, --plain and --game apply to files of results, and only runs were given");
    }
    const Ratings ratings = rate_files(files, game_, encoding_, options);
    const std::string body =
        (files.empty() ? "" : ratings_html(ratings)) + (runs.empty() ? "" : runs_html(runs, by));
    const std::string_view title = runs.empty()    ? "Ratings"
                                   : files.empty() ? "Training"
                                                   : "Ratings and training";
    write_file(out_,
               as_csv ? curves_csv(runs, by) : html_page(title_.empty() ? title : title_, body));
    if (context.json) {
      fmt::print(
          "{}\n",
          json_text({{"out", out_}, {"pools", ratings.pools.size()}, {"runs", runs.size()}}));
    } else {
      log::info("wrote {}", out_);
    }
    return 0;
  }

  std::vector<std::string> paths_;
  std::string out_ = "report.html";
  std::string title_;
  std::string by_ = "generation";
  std::string game_;
  std::string encoding_;
  FitArguments fit_;
};

}  // namespace

std::unique_ptr<Command> rate_command() { return std::make_unique<RateCommand>(); }
std::unique_ptr<Command> report_command() { return std::make_unique<ReportCommand>(); }

}  // namespace tablier
