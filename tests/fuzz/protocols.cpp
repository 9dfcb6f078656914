#include "agents/catalogue.hpp"
#include "agents/outside/options.hpp"
#include "agents/outside/replies.hpp"
#include "agents/serve/dxp_follower.hpp"
#include "agents/serve/serve.hpp"
#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "engine/games/dames/hub.hpp"
#include "engine/support/text.hpp"
#include "tests/fuzz/target.hpp"

namespace tablier::testing::fuzz {
namespace {

using conformance::unless_refused;

void read_engine_line(std::string_view input) {
  const GamePtr dames = load_game("dames");
  const HubLine hub(input);
  for (const auto& field : hub.fields) {
    const std::string_view value = field.second;
    hub_value(value);
    unless_refused([&] { return dames::parse_hub_move(*dames, dames->initial(), value); });
    const auto state = unless_refused([&] { return dames::parse_hub_position(*dames, value); });
    if (!state) continue;
    Rng rng(1);
    must([&] { conformance::require_playable(*dames, *state, rng); });
    unless_refused(
        [&] { return dames::parse_hub_move(*dames, *state, hub.find("move").value_or("")); });
  }
  word_after(input, first_word(input));
  for (const auto& option : {parse_ugi_option(input), parse_hub_param(input)}) {
    if (option) option->objection_to(option->name);
  }
  parse_setoption(input);
  gnubg_play(input);
  gnubg_cube_action(input);
}

Inputs engine_line_seeds() {
  const GamePtr dames = load_game("dames");
  return {"bestmove a1 ponder d2",
          "option name Table Size type spin default 16 min 1 max 64",
          "option name Style type combo default Solid var Solid var Very Risky",
          "setoption name Table Size value 32",
          "done move=32-28 ponder=28x19x23",
          "param name=book value=\"two words\" flag",
          "pos pos=" + dames::hub_position(dames->initial()) + " move=31-26",
          "    1. Cubeful 2-ply    8/5 6/5                      Eq.: +0.200",
          "Proper cube action: Double, take"};
}

/// What a host says to `tablier engine`. Options are left out, as one of them names an agent.
void read_host_lines(std::string_view input) {
  if (fold(input).find("set") != std::string::npos) refuse("it may set an option");
  const auto read = [&]() -> std::optional<std::string> {
    if (input.empty()) return std::nullopt;
    return std::string(take_line(input));
  };
  serve_engine(
      {.game = load_game("dames"), .agent = "random", .read = read, .write = [](std::string_view) {
       }});
}

Inputs host_line_seeds() {
  return {
      "ugi\nisready\nuginewgame\nposition startpos moves 32-28\nquery p1turn\n"
      "go p1time 100 p2time 100 p1inc 1\nposition fen W:W28:B23\ngo nodes 5 depth 2\nquit",
      "hub\ninit\nnew-game\npos start moves=\"32-28 19-23\"\nlevel time=10 inc=1 moves=5\n"
      "go think\nping\ngo analyze\nstop"};
}

void read_dxp_messages(std::string_view input) {
  const GamePtr dames = load_game("dames");
  const std::unique_ptr<Agent> agent = load_player(dames, "random").make();
  dxp::Follower follower(*dames, *agent, 1, [](std::string_view) {});
  while (!input.empty()) follower.obey(take_line(input));
}

Inputs dxp_seeds() {
  const State start = load_game("dames")->initial();
  return {dxp::request_message({.follower = 1, .start = start}) + "\nM0000322800\nChi\nB001W\nE01"};
}

}  // namespace

std::vector<Target> protocol_targets() {
  return {{"engine-line", read_engine_line, engine_line_seeds},
          {"host-lines", read_host_lines, host_line_seeds},
          {"dxp", read_dxp_messages, dxp_seeds}};
}

}  // namespace tablier::testing::fuzz
