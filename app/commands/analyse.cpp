#include <algorithm>

#include "agents/catalogue.hpp"
#include "app/cli/command.hpp"
#include "app/cli/position_arguments.hpp"
#include "arena/play/terms.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Makes sure that a seat is to move, and that its cards are known.
void reach_a_decision(Playthrough& playthrough, std::uint64_t seed) {
  const Game& game = playthrough.game();
  const State& state = playthrough.state();
  if (state.actor() == kChance) {
    // Chance needs every hand.
    game.parse_position(game.position_text(state));
    const std::size_t before = playthrough.moves().size();
    ChanceSampler(seed).settle(playthrough);
    const std::vector<std::string> tokens = playthrough.tokens();
    log::info("chance was to act, and gave {}; choose with --moves, or vary it with --seed",
              join({tokens.begin() + static_cast<std::ptrdiff_t>(before), tokens.end()}, " "));
  }
  if (state.over()) refuse("the game is over ({}): nobody has a move", name_of(state.ending));
  const std::string text = game.position_text(state);
  if (game.position_text(game.view(state, state.actor())) == text) return;
  at_place(fmt::format("seat {} is to move, so give its view or the whole position", state.actor()),
           [&] { game.parse_position(text); });
}

std::vector<std::string> line_tokens(const Game& game, State state, const Candidate& candidate) {
  std::vector<std::string> tokens{game.move_text(state, candidate.move)};
  for (std::size_t i = 1; i < candidate.line.size(); ++i) {
    game.play(state, candidate.line[i - 1], state);
    tokens.push_back(game.move_text(state, candidate.line[i]));
  }
  return tokens;
}

/// An analysis, with all that is printed beside it.
struct Findings {
  const Game& game;
  const Turn& turn;
  std::string agent;
  Analysis analysis;
  double seconds;

  std::string json() const {
    Json moves = Json::array();
    for (const Candidate& candidate : analysis.candidates) {
      const std::vector<std::string> line = line_tokens(game, turn.view, candidate);
      moves.push_back({{"move", line.front()},
                       {"value", analysis.has_values() ? Json(candidate.value) : Json()},
                       {"visits", candidate.visits},
                       {"line", line}});
      if (candidate.probability) moves.back()["probability"] = *candidate.probability;
    }
    return json_text({{"best", moves[0]["move"]},
                      {"value", moves[0]["value"]},
                      {"position", game.position_text(turn.view)},
                      {"seat", turn.seat()},
                      {"agent", agent},
                      {"depth", analysis.depth},
                      {"nodes", analysis.nodes},
                      {"seconds", seconds},
                      {"moves", moves}}) +
           "\n";
  }

  std::string text() const {
    constexpr std::size_t kLongestLine = 12;
    // An agent that ranks the moves by something other than their values has a column for it.
    const bool by_policy = analysis.candidates[0].probability.has_value();
    const bool has_rank = by_policy || analysis.candidates[0].visits > 0;
    std::vector<std::vector<std::string>> rows{
        {"move", "value", by_policy ? "policy" : "visits", "line"}};
    for (const Candidate& candidate : analysis.candidates) {
      std::vector<std::string> line = line_tokens(game, turn.view, candidate);
      line.resize(std::min(line.size(), kLongestLine));
      rows.push_back({line.front(),
                      analysis.has_values() ? fmt::format("{:.3f}", candidate.value) : "-",
                      candidate.probability ? fmt::format("{:.1f}%", 100 * *candidate.probability)
                                            : std::to_string(candidate.visits),
                      join(line, " ")});
    }
    for (std::vector<std::string>& row : rows) {
      if (!has_rank) row.erase(row.begin() + 2);
    }
    return text_table(rows, has_rank ? "lrrl" : "lrl") +
           fmt::format("Values are seat {}'s, from 0 to 1. {}: depth {}, {} nodes, {:.2f} s\n",
                       turn.seat(), agent, analysis.depth,
                       short_number(static_cast<double>(analysis.nodes)), seconds);
  }
};

class AnalyseCommand final : public Command {
  Help help() const override {
    return {"analyse", "Show the best moves of a position, with their values and main lines",
            "tablier analyse dames --moves \"32-28 19-23\" --agent alphabeta:depth=14"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{game_argument(game_),
                               {.name = "--agent", .target = &agent_, .help = "who looks"},
                               {.name = "--lines",
                                .target = &lines_,
                                .help = "how many moves to show",
                                .range = {1, 4096}},
                               {.name = "--time",
                                .target = &seconds_,
                                .help = "seconds, for an agent with no limit of its own",
                                .range = Terms::kTime}};
    where_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    Playthrough playthrough = where_.load(*game);
    const Player player = load_player(game, agent_);
    reach_a_decision(playthrough, context.seed());
    Turn turn(playthrough);
    turn.limits.seconds = seconds_;
    const std::unique_ptr<Agent> agent = player.make();
    agent->reset(context.seed());
    const Stopwatch watch;
    const Findings findings{*game, turn, player.name, agent->analyse(turn, lines_),
                            watch.seconds()};
    fmt::print("{}", context.json ? findings.json() : findings.text());
    return 0;
  }

  std::string game_;
  PositionArguments where_;
  std::string agent_ = "best";
  int lines_ = 3;
  double seconds_ = 1;
};

}  // namespace

std::unique_ptr<Command> analyse_command() { return std::make_unique<AnalyseCommand>(); }

}  // namespace tablier
