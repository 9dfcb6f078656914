#include "engine/records/replay.hpp"
#include "app/cli/encoding_argument.hpp"
#include "engine/catalogue.hpp"
#include "engine/records/reader.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

class ReplayCommand final : public Command {
  Help help() const override {
    return {"replay", "Check every move of the games in files of records",
            "tablier replay club.pdn"};
  }

  std::vector<Argument> arguments() override {
    return {{.name = "FILE",
             .target = &files_,
             .help = "PDN, backgammon matches or JSON Lines",
             .required = true},
            {.name = "--board", .target = &board_, .help = "show where each game ends"},
            encoding_argument(encoding_)};
  }

  int run(const Context& context) override {
    if (board_) context.refuse_json_with("--board");
    {
      Progress progress("replay", "games", 0);
      const RecordVisitor visitor{.game =
                                      [&](const ReadGame& read) {
                                        tally(read);
                                        progress.update(static_cast<double>(games_));
                                      },
                                  .warning =
                                      [&](const std::string& message) {
                                        ++warnings_;
                                        log::warn("{}", message);
                                      },
                                  .encoding = encoding_};
      for (const std::string& file : files_) {
        const std::int64_t before = games_;
        read_records(file, visitor);
        if (games_ == before) refuse("{} holds no game in PDN or JSON Lines", file);
      }
    }
    if (context.json) {
      fmt::print("{}\n", json_text({{"games", games_},
                                    {"rejected", rejected_},
                                    {"unfinished", unfinished_},
                                    {"moves", moves_},
                                    {"warnings", warnings_}}));
    } else {
      fmt::print("games: {}, rejected: {}, unfinished: {}, moves: {}, warnings: {}\n", games_,
                 rejected_, unfinished_, moves_, warnings_);
    }
    return rejected_ > 0 ? 2 : 0;
  }

  void tally(const ReadGame& read) {
    ++games_;
    if (!read.error.empty()) {
      ++rejected_;
      log::write(log::Level::Error, read.error);
      return;
    }
    moves_ += std::ssize(read.record.moves);
    unfinished_ += read.record.result ? 0 : 1;
    if (!board_) return;
    const GamePtr game = load_game(read.record.game);
    const State last = replay(*game, read.record).state();
    fmt::print("{}\n{}{}\n\n", read.place, without_ink(game->board_text(last)),
               game->position_text(last));
  }

  std::vector<std::string> files_;
  std::string encoding_;
  bool board_ = false;
  std::int64_t games_ = 0;
  std::int64_t rejected_ = 0;
  std::int64_t unfinished_ = 0;
  std::int64_t moves_ = 0;
  std::int64_t warnings_ = 0;
};

}  // namespace

std::unique_ptr<Command> replay_command() { return std::make_unique<ReplayCommand>(); }

}  // namespace tablier
