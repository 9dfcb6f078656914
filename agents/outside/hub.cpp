// The host's side of Hub 2 and Hub 1, the protocols of draughts programs.

#include "engine/games/dames/hub.hpp"

#include <algorithm>
#include <cmath>

#include "agents/outside/protocol.hpp"
#include "agents/outside/replies.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// A position, and the moves since that an engine needs to see repetitions.
struct HubGame {
  explicit HubGame(const Game& game, const Turn& turn) {
    const std::size_t recent = std::min<std::size_t>(turn.view.reversible, turn.moves.size());
    State state = turn.start;
    for (const Move move : turn.moves.first(turn.moves.size() - recent)) {
      game.play(state, move, state);
    }
    position = dames::hub_position(state);
    for (const Move move : turn.moves.last(recent)) moves.push_back(dames::hub_move(move));
  }

  std::string position;
  std::vector<std::string> moves;
};

/// Hub adds the increment before the move, and we add it after.
Clock hub_clock(const Clock& clock) {
  const double increment = std::min(clock.increment, clock.remaining);
  return {.remaining = clock.remaining - increment, .increment = increment};
}

class HubProtocol : public Protocol {
 public:
  using Protocol::Protocol;

 protected:
  /// `score` is in men, and one is taken to be worth 1 in log-odds.
  void note_info(const State& view, std::optional<double> score, Info info) {
    if (score) info.value = 1 / (1 + std::exp(-*score));
    note(view, info, [&](const State& state, std::string_view move) {
      return dames::parse_hub_move(game(), state, move);
    });
  }
};

class Hub2Protocol final : public HubProtocol {
 public:
  using HubProtocol::HubProtocol;

  std::vector<std::string> greet(const Wait& wait) override {
    std::vector<std::string> declared;
    bool older = false;
    link_.send("hub");
    link_.expect("wait", wait, [&](std::string_view text) {
      const HubLine line(text);
      if (const std::optional<DeclaredOption> option = parse_hub_param(text)) {
        declared.push_back(option->name);
        declared_options_.push_back(*option);
      }
      older = older || line.command == "name";
      return line.command == "wait";
    });
    if (older) link_.fault("it speaks Hub 1; add version=1");
    for (const auto& [name, value] : setup_.options) {
      link_.send(fmt::format("set-param name={} value={}", hub_value(name), hub_value(value)));
    }
    link_.send("init");
    link_.expect("ready", wait);
    return declared;
  }

  void new_game(std::uint64_t /*seed*/, const Wait& wait) override {
    link_.send("new-game");
    link_.send("ping");
    link_.expect("pong", wait);
  }

  Move think(const Turn& turn, const Request& request) override {
    link_.forbid_unasked("done");
    const HubGame told(game(), turn);
    link_.send("pos pos=" + told.position +
               (told.moves.empty() ? "" : " moves=\"" + join(told.moves, " ") + '"'));
    std::string level = "level";
    const Limits& limits = request.limits;
    if (limits.depth) level += fmt::format(" depth={}", *limits.depth);
    if (limits.nodes) level += fmt::format(" nodes={}", *limits.nodes);
    if (limits.seconds) level += fmt::format(" move-time={:g}", *limits.seconds);
    if (request.clock) {
      const Clock clock = hub_clock(*request.clock);
      level += fmt::format(" time={:.3f} inc={:.3f}", clock.remaining, clock.increment);
      if (request.clock->moves > 0) level += fmt::format(" moves={}", request.clock->moves);
    }
    link_.send(level);
    link_.send("go think");
    const std::string line = link_.expect("done", request.wait, [&](std::string_view text) {
      if (request.wants_opinion && first_word(text) == "info") {
        const HubLine info(text);
        const auto field = [&](std::string_view name) { return info.find(name).value_or(""); };
        note_info(turn.view, to_real(field("score")),
                  {{}, field("depth"), field("nodes"), field("pv")});
      }
      return first_word(text) == "done";
    });
    const std::string_view move = HubLine(line).find("move").value_or("");
    return checked([&] { return dames::parse_hub_move(game(), turn.view, move); });
  }
};

class Hub1Protocol final : public HubProtocol {
 public:
  using HubProtocol::HubProtocol;

  bool declares_options() const override { return false; }

  std::vector<std::string> greet(const Wait& wait) override {
    link_.send("hub");
    link_.expect("wait", wait, [&](std::string_view line) {
      if (first_word(line) == "id") link_.fault("it speaks Hub 2; leave out version=1");
      return first_word(line) == "wait";
    });
    for (const auto& [name, value] : setup_.options) {
      link_.send(fmt::format("set {} {}", name, value));
    }
    link_.send("init");
    link_.expect("ready", wait);
    return {};
  }

  void new_game(std::uint64_t /*seed*/, const Wait& wait) override {
    link_.send("new");
    link_.send("ping");
    link_.expect("pong", wait);
  }

  Move think(const Turn& turn, const Request& request) override {
    const Limits& limits = request.limits;
    if (limits.nodes) refuse("Hub 1 has no limit in nodes; give the engine time= or depth=");
    link_.forbid_unasked("move");
    HubGame told(game(), turn);
    told.position[0] = told.position[0] == 'W' ? 'w' : 'b';
    link_.send("pos " + told.position);
    for (const std::string& move : told.moves) link_.send("move " + move);
    if (limits.depth) link_.send(fmt::format("depth {}", *limits.depth));
    if (limits.seconds) link_.send(fmt::format("time {}", milliseconds(*limits.seconds)));
    if (request.clock) {
      const Clock clock = hub_clock(*request.clock);
      link_.send(
          fmt::format("level 0 {} {:.0f}", milliseconds(clock.remaining), clock.increment * 1000));
    }
    link_.send("go");
    const std::string line = link_.expect("move", request.wait, [&](std::string_view text) {
      // As in "info 12 10.5 35 81920 0.02 4.1 32-28 19-23": its score, in hundredths, is third.
      const std::vector<std::string_view> fields =
          request.wants_opinion ? words(text) : std::vector<std::string_view>();
      if (fields.size() > 7 && fields[0] == "info" && to_real(fields[3])) {
        note_info(turn.view, to_real(fields[3]).value_or(0) / 100,
                  {{}, fields[1], fields[4], text.substr(fields[7].data() - text.data())});
      }
      return first_word(text) == "move";
    });
    return checked(
        [&] { return dames::parse_hub_move(game(), turn.view, word_after(line, "move")); });
  }
};

void load_hub(const GamePtr& game, Spec& spec, Player& player) {
  EngineSetup setup = read_engine_setup(game, spec);
  const bool older = spec.integer_choice("version", {2, 1}) == 1;
  setup.limits = read_limits(spec, {.nodes = older ? "" : "nodes", .most_depth = 99});
  // This is how Hub's own interface starts an engine, and Scan works in no other way.
  Launch& launch = setup.launch;
  if (launch.arguments.empty()) {
    launch.arguments = {"hub"};
    const std::optional<std::string> path = find_program(launch.program, launch.directory);
    if (path && launch.directory.empty()) {
      launch.program = *path;
      launch.directory = path->substr(0, path->rfind('/') + 1);
    }
  }
  set_outside_player(player, spec, setup, older ? start_as<Hub1Protocol> : start_as<Hub2Protocol>);
}

}  // namespace

AgentKind hub_kind() {
  return {.name = "hub",
          .summary = "an outside draughts program that speaks Hub, such as Scan",
          .keys = "version=2, and the keys of ugi",
          .suits = is_dames,
          .load = load_hub,
          .starts_program = true};
}

}  // namespace tablier
