// GNU Backgammon, asked for hints at its own command line, so that no socket is opened.

#include <cmath>

#include "agents/outside/protocol.hpp"
#include "agents/outside/replies.hpp"
#include "engine/games/backgammon/rules.hpp"

namespace tablier {
namespace {

class GnubgProtocol final : public Protocol {
 public:
  using Protocol::Protocol;

  bool declares_options() const override { return false; }

  std::vector<std::string> greet(const Wait& wait) override {
    for (const std::string_view setting :
         {"player 0 human", "player 1 human", "automatic roll off", "automatic game off",
          "display off", "output rawboard on", "confirm new off", "confirm default no",
          "jacoby off", "threads 1"}) {
      link_.send(fmt::format("set {}", setting));
    }
    const int plies = setup_.limits.depth.value_or(0);
    link_.send(fmt::format("set evaluation chequerplay evaluation plies {}", plies));
    link_.send(fmt::format("set evaluation cubedecision evaluation plies {}", plies));
    set_cubeful(rules().with_cube());
    for (const auto& [name, value] : setup_.options) {
      link_.send(fmt::format("set {} {}", name, value));
    }
    await_ready(wait);
    return {};
  }

  void new_game(std::uint64_t /*seed*/, const Wait& wait) override {
    link_.send("new session");
    await_ready(wait);
  }

  Move think(const Turn& turn, const Request& request) override {
    MoveList moves;
    game().moves(turn.view, moves);
    if (moves.size() == 1) return moves[0];
    // It would load a pending double as the moment before, whose analysis also has the answer.
    backgammon::Position position = turn.view.as<backgammon::Position>();
    const bool doubled = position.phase == backgammon::Phase::Doubled;
    if (doubled) position.phase = backgammon::Phase::MayDouble;
    if (cubeful_ != rules().with_cube(position)) set_cubeful(!cubeful_);
    if (position.conditions.beavers) link_.send("set beavers 1");
    link_.send("set gnubgid " + rules().position_text(position));
    link_.send("hint 1");
    Wait wait = request.wait;
    wait.knows_stop = false;
    if (position.phase == backgammon::Phase::Play) {
      const std::string line = link_.expect(
          "hint", wait, [](std::string_view text) { return gnubg_play(text).has_value(); });
      return checked([&] { return game().parse_move(turn.view, gnubg_play(line).value_or("")); });
    }
    const std::string line = link_.expect("cube action", wait, [](std::string_view text) {
      return gnubg_cube_action(text).has_value();
    });
    const CubeAction action = gnubg_cube_action(line).value_or(CubeAction{});
    if (doubled && action.beavers && moves.contains(backgammon::kBeaver))
      return backgammon::kBeaver;
    if (doubled) return action.takes ? backgammon::kTake : backgammon::kDrop;
    return action.doubles ? backgammon::kDouble : backgammon::kNoDouble;
  }

 private:
  const backgammon::Rules& rules() const { return rules_of<backgammon::Rules>(game()); }

  void set_cubeful(bool cubeful) {
    cubeful_ = cubeful;
    link_.send(
        fmt::format("set evaluation chequerplay evaluation cubeful {}", cubeful ? "on" : "off"));
  }

  /// It has no ping, so a setting that we need anyway stands for one.
  void await_ready(const Wait& wait) {
    link_.send("set beavers 0");
    link_.expect("answer to its settings", wait,
                 [](std::string_view line) { return line.starts_with("No beavers"); });
  }

  bool cubeful_ = false;
};

void load_gnubg(const GamePtr& game, Spec& spec, Player& player) {
  // Debian puts it in a folder that root's PATH leaves out.
  EngineSetup setup =
      read_engine_setup(game, spec, find_program("gnubg", "/usr/games").value_or("gnubg"));
  const int plies = spec.integer("plies", 2, {0, 4});
  setup.limits.depth = plies;
  if (!setup.timeout) setup.timeout = 10 * std::pow(3, plies);
  // No windows, no sounds, none of the user's settings, and English.
  for (const char* flag : {"-t", "-q", "-r", "--lang=C"}) setup.launch.arguments.emplace_back(flag);
  set_outside_player(player, spec, setup, start_as<GnubgProtocol>);
}

}  // namespace

AgentKind gnubg_kind() {
  return {.name = "gnubg",
          .summary = "GNU Backgammon, an outside program; it also handles the cube and matches",
          .keys = "plies=2, cmd=gnubg, and arg, dir, option.NAME, margin, timeout",
          .suits = [](const Game& game) { return game.info().entry.name == "backgammon"; },
          .load = load_gnubg,
          .starts_program = true};
}

}  // namespace tablier
