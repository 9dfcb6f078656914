#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/position_arguments.hpp"
#include "arena/play/book.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

class OpeningsCommand final : public Command {
  Help help() const override {
    return {"openings", "List the different positions after some plies, as a file for --openings",
            "tablier openings dames 2 > ballots.txt"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "PLIES",
         .target = &plies_,
         .help = "moves from the start, counting both sides'",
         .required = true,
         .range = {0, 100}},
        {.name = "--without",
         .target = &unwanted_,
         .help = "leave out the position that these moves lead to; may be repeated"}};
    where_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    const Playthrough start = where_.load(*game);
    std::vector<Ballot> ballots = list_ballots(*game, start.state(), plies_);
    for (const std::string& moves : unwanted_) {
      at_place("--without " + quote(moves), [&] { leave_out(start, moves, ballots); });
    }
    if (ballots.empty()) refuse("no game is still going after {}", counted(plies_, "ply", "plies"));
    if (context.json) {
      Json list = Json::array();
      for (const Ballot& ballot : ballots) {
        list.push_back({{"position", ballot.position}, {"moves", words(ballot.moves)}});
      }
      fmt::print("{}\n", json_text({{"openings", list}}));
    } else {
      for (const Ballot& ballot : ballots) fmt::print("{}\n", ballot.position);
    }
    return 0;
  }

  void leave_out(Playthrough line, const std::string& moves, std::vector<Ballot>& ballots) const {
    line.play_all(moves);
    const auto found =
        std::ranges::find(ballots, line.game().position_text(line.state()), &Ballot::position);
    if (found == ballots.end()) {
      refuse("its position is not on the list; give a line of {}, once",
             counted(plies_, "ply", "plies"));
    }
    ballots.erase(found);
  }

  std::string game_;
  int plies_ = 0;
  std::vector<std::string> unwanted_;
  PositionArguments where_;
};

}  // namespace

std::unique_ptr<Command> openings_command() { return std::make_unique<OpeningsCommand>(); }

}  // namespace tablier
