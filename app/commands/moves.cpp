// The commands that show a game's move generator at work: moves and perft.

#include "app/cli/command.hpp"
#include "app/cli/position_arguments.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// The tokens that may come next, and a note where there is more to say.
struct Choices {
  std::vector<std::string> tokens;
  std::string note;
};

Choices choices_at(const Game& game, const State& state, std::uint64_t seed) {
  Choices choices;
  if (state.over()) {
    choices.note = fmt::format("the game is over ({})", name_of(state.ending));
  } else if (state.actor() == kChance) {
    OutcomeList outcomes;
    game.chance()->outcomes(state, outcomes);
    for (const Outcome& outcome : outcomes) {
      choices.tokens.push_back(game.move_text(state, outcome.move));
    }
    if (outcomes.empty()) {
      Rng rng(seed);
      choices.note = "chance acts, with too many outcomes to list; one is " +
                     game.move_text(state, game.chance()->sample(state, rng));
    }
  } else if (game.shots() != nullptr) {
    const ShotSpace space = game.shots()->space();
    choices.note = fmt::format("any shot x/angle/distance from {} to {} is legal",
                               game.move_text(state, space.least.to_move()),
                               game.move_text(state, space.most.to_move()));
  } else {
    MoveList moves;
    game.moves(state, moves);
    for (const Move move : moves) choices.tokens.push_back(game.move_text(state, move));
  }
  return choices;
}

class MovesCommand final : public Command {
  Help help() const override {
    return {"moves", "List the legal moves of a position",
            "tablier moves dames --moves \"32-28 19-23\" --board"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "--board", .target = &board_, .help = "show the board and the position first"}};
    where_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    if (board_) context.refuse_json_with("--board");
    const GamePtr game = load_game(game_);
    const State state = where_.load(*game).state();
    const Choices choices = choices_at(*game, state, context.seed());
    if (!choices.note.empty()) log::info("{}", choices.note);
    if (context.json) {
      Json actor = state.actor();
      if (state.actor() < 0) actor = state.over() ? "nobody" : "chance";
      fmt::print("{}\n", json_text({{"position", game->position_text(state)},
                                    {"actor", actor},
                                    {"moves", choices.tokens}}));
      return 0;
    }
    if (board_) {
      fmt::print("{}\n{}\n\n", without_ink(game->board_text(state)), game->position_text(state));
    }
    for (const std::string& token : choices.tokens) fmt::print("{}\n", token);
    return 0;
  }

  std::string game_;
  PositionArguments where_;
  bool board_ = false;
};

/// Perft, a branch at a time where that lets it show progress.
std::uint64_t count_leaves(const Game& game, const State& state, int depth) {
  MoveList moves;
  game.moves(state, moves);
  if (depth < 2 || moves.empty()) return game.perft(state, depth);
  Progress progress("perft", "leaves", 0);
  const Stopwatch watch;
  std::uint64_t leaves = 0;
  for (int i = 0; i < moves.size(); ++i) {
    leaves += game.perft(game.after(state, moves[i]), depth - 1);
    progress.update(static_cast<double>(leaves), watch.seconds() * (moves.size() - i - 1) / (i + 1),
                    "");
  }
  return leaves;
}

class PerftCommand final : public Command {
  Help help() const override {
    return {"perft", "Count the leaves of the move tree, on one thread, with no hashing",
            "tablier perft dames 9"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "DEPTH", .target = &depth_, .help = "plies", .required = true, .range = {0, 100}}};
    where_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    // Perft looks at every seat's moves, so a view will not do.
    if (!where_.position.empty()) game->parse_position(where_.position);
    const State state = where_.load(*game).state();
    const Stopwatch watch;
    const std::uint64_t nodes = count_leaves(*game, state, depth_);
    const double seconds = watch.seconds();
    if (context.json) {
      fmt::print("{}\n", json_text({{"nodes", nodes}, {"seconds", seconds}}));
    } else {
      fmt::print("{} leaves in {:.3f} s, {} a second\n", nodes, seconds,
                 short_number(static_cast<double>(nodes) / seconds));
    }
    return 0;
  }

  std::string game_;
  int depth_ = 0;
  PositionArguments where_;
};

}  // namespace

std::unique_ptr<Command> moves_command() { return std::make_unique<MovesCommand>(); }
std::unique_ptr<Command> perft_command() { return std::make_unique<PerftCommand>(); }

}  // namespace tablier
