#include "app/cli/encoding_argument.hpp"
#include "arena/analysis/reviewed_file.hpp"
#include "arena/export/replacing.hpp"
#include "arena/play/terms.hpp"
#include "engine/records/pdn.hpp"
#include "engine/records/reader.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

class ReviewCommand final : public Command {
  Help help() const override {
    return {"review", "Find each player's mistakes, error rate and luck in a file of games",
            "tablier review match.mat --out review.html"};
  }

  std::vector<Argument> arguments() override {
    return {{.name = "FILE",
             .target = &file_,
             .help = "PDN, a backgammon match or JSON Lines",
             .required = true},
            {.name = "--out",
             .target = &out_,
             .help = "also write a page, .html, or annotated games, .jsonl or .pdn"},
            {.name = "--agent", .target = &options_.agent, .help = "who judges"},
            {.name = "--nodes", .target = &nodes_, .help = "for each move", .range = Terms::kNodes},
            {.name = "--depth",
             .target = &options_.limits.depth,
             .help = "for each move",
             .range = Terms::kDepth},
            encoding_argument(encoding_)};
  }

  int run(const Context& context) override {
    const std::vector<GameRecord> records = load_records(file_, encoding_);
    const std::string format = fold(out_.substr(out_.rfind('.') + 1));
    if (!out_.empty()) check_out(format, records);
    options_.limits.nodes = nodes_;
    const std::vector<ReviewedGame> games = review_records(records, options_, context.workers());
    fmt::print("{}", context.json ? reviews_json(games) + "\n" : reviews_text(games));
    if (out_.empty()) return 0;
    std::string text;
    if (format == "html") {
      text = reviews_html(games);
    } else {
      for (const ReviewedGame& game : games)
        text += (format == "pdn" ? pdn_text : json_line)(annotated(game));
    }
    write_file(out_, text);
    return 0;
  }

  /// Before the work, which may be long.
  void check_out(const std::string& format, const std::vector<GameRecord>& records) const {
    if (format != "html" && format != "jsonl" && format != "pdn") {
      refuse("--out takes a name that ends in .html, .jsonl or .pdn, not {}", quote(out_));
    }
    if (os::file_identity(file_) == os::file_identity(out_)) {
      refuse("{} is the file being read; give --out another", out_);
    }
    check_replaceable(out_, format == "html" ? Output::Page : Output::Games);
    for (const GameRecord& record : records) {
      if (format == "pdn") pdn_text(record);
    }
  }

  std::string file_;
  std::string out_;
  std::string encoding_;
  std::optional<int> nodes_;
  FileReviewOptions options_;
};

}  // namespace

std::unique_ptr<Command> review_command() { return std::make_unique<ReviewCommand>(); }

}  // namespace tablier
