// Sanmill's C++ engine, which plays nine men's morris over a dialect of UCI.

#include <algorithm>
#include <array>

#include "agents/outside/protocol.hpp"
#include "agents/outside/replies.hpp"
#include "engine/games/moulin/rules.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr int kSanmillTopLevel = 30;
constexpr int kSanmillLongestSeconds = 60;

/// Sanmill lists the rings from the inside out, each clockwise from the middle of its top side.
std::string sanmill_fen(const moulin::Position& position) {
  const moulin::Side& white = position.side(0);
  const moulin::Side& black = position.side(1);
  std::vector<std::string> rings;
  for (const int ring : {2, 1, 0}) {
    std::string& text = rings.emplace_back();
    for (int place = 1; place <= 8; ++place) {
      const int point = (4 * (place % 8)) + ring;
      text += has(white.men, point) ? 'O' : has(black.men, point) ? '@' : '*';
    }
  }
  return fmt::format("{} {} {} {} {} {} {} 0 0 0 0 0 0 0 {} 1", join(rings, "/"),
                     position.turn == 0 ? 'w' : 'b', position.own.hand > 0 ? "p p" : "m s",
                     count(white.men), white.hand, count(black.men), black.hand, position.quiet);
}

/// A removal is a move of its own there: `d2-d3 xa1`.
std::string sanmill_position(const Game& game, const Turn& turn) {
  const bool initial = game.position_text(turn.start) == game.position_text(game.initial());
  std::string line =
      initial ? "position startpos moves"
              : "position fen " + sanmill_fen(turn.start.as<moulin::Position>()) + " moves";
  for (const Move move : turn.moves) {
    std::string text = moulin::Rules::move_text({}, move);
    if (const std::size_t cross = text.find('x'); cross != std::string::npos)
      text.insert(cross, " ");
    line += " " + text;
  }
  return line;
}

class SanmillProtocol final : public Protocol {
 public:
  using Protocol::Protocol;

  std::vector<std::string> greet(const Wait& wait) override {
    const std::vector<std::string> declared = greet_as("uci", wait);
    link_.watch_for("falling back to random search");
    // It counts a slide before the removal that follows, so at our limit it would call a draw that
    // a mill on the last ply has just averted, and have no move.
    for (const char* rule : {"NMoveRule", "EndgameNMoveRule"}) {
      set_option(rule, std::to_string(moulin::kQuietLimit + 1));
    }
    for (const Option& option : game().info().options) {
      if (option.key == "flying") set_option("MayFly", option.value);
    }
    for (const auto& [name, value] : setup_.options) set_option(name, value);
    link_.send("isready");
    link_.expect("readyok", wait);
    return declared;
  }

  void new_game(std::uint64_t /*seed*/, const Wait& wait) override {
    link_.send("ucinewgame");
    link_.send("isready");
    link_.expect("readyok", wait, [](std::string_view line) {
      return line.find("readyok") != std::string_view::npos;
    });
  }

  Move think(const Turn& turn, const Request& request) override {
    if (request.limits.nodes) refuse("Sanmill has no limit in nodes; give it time= or depth=");
    const Limits limits = limits_for(turn, request.limits, request.limits);
    // Only with a MoveTime does it deepen step by step, and so have a move ready at `stop`.
    set_option("MoveTime", std::to_string(limits.seconds ? kSanmillLongestSeconds : 0));
    set_option("SkillLevel",
               std::to_string(std::min(limits.depth.value_or(kSanmillTopLevel), kSanmillTopLevel)));
    Wait wait = request.wait;
    wait.stop_after = limits.seconds.value_or(Child::kForever);

    const std::string position = sanmill_position(game(), turn);
    std::string text = search(position, wait);
    MoveList moves;
    game().moves(turn.view, moves);
    const bool closes_mill = std::ranges::any_of(moves, [&](Move move) {
      return game().move_text(turn.view, move).starts_with(text + "x");
    });
    if (closes_mill) text += search(position + " " + text, wait);
    return checked([&] { return game().parse_move(turn.view, text); });
  }

  int random_fallbacks() const override { return link_.sightings(); }

 private:
  /// Its time runs from `readyok`, which comes once it has cleared its table and begun. Two of its
  /// threads write at once, so that word may turn up inside another line.
  std::string search(const std::string& position, const Wait& wait) {
    constexpr std::string_view kReady = "readyok";
    std::optional<std::string> move;
    const auto hear = [&](std::string_view heard) {
      std::string line(heard);
      const std::size_t ready = line.find(kReady);
      if (ready != std::string::npos) line.replace(ready, kReady.size(), " ");
      if (line.find("bestmove") != std::string::npos) move = word_after(line, "bestmove");
      return ready != std::string::npos;
    };
    link_.send(position);
    link_.send("go");
    link_.send("isready");
    link_.expect(kReady, {.seconds = wait.seconds, .advice = wait.advice, .stop = wait.stop}, hear);
    if (!move) {
      link_.expect("bestmove", wait, [&](std::string_view line) {
        hear(line);
        return move.has_value();
      });
    }
    return move.value_or("");
  }
};

}  // namespace

AgentKind sanmill_kind() {
  return {.name = "sanmill",
          .summary = "Sanmill's C++ engine, an outside program, with its own defaults",
          .keys = "cmd=sanmill, time=0.1, depth, and arg, dir, option.NAME, margin, timeout",
          .suits = [](const Game& game) { return game.info().entry.name == "moulin"; },
          .load =
              [](const GamePtr& game, Spec& spec, Player& player) {
                EngineSetup setup = read_engine_setup(game, spec, "sanmill");
                setup.limits = read_limits(spec, {.most_depth = kSanmillTopLevel});
                set_outside_player(player, spec, setup, start_as<SanmillProtocol>);
              },
          .starts_program = true,
          .revision = 2};
}

}  // namespace tablier
