#include <algorithm>
#include <cmath>

#include "agents/outside/replies.hpp"
#include "agents/serve/session.hpp"
#include "engine/games/dames/hub.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"
#include "engine/support/version.hpp"

namespace tablier {
namespace {

void read_level(const HubLine& line, SearchOrder& order) {
  const auto number = [&](std::string_view name, Range<double> range) -> std::optional<double> {
    const std::optional<std::string_view> text = line.find(name);
    return text ? std::optional(limit_within(name, *text, range)) : std::nullopt;
  };
  if (line.find("infinite")) order.endless = true;
  if (const auto time = number("move-time", {1e-4, 1e6})) order.limits.seconds = time;
  if (const auto nodes = number("nodes", {1, 1e12})) order.limits.nodes = *nodes;
  if (const auto depth = number("depth", {1, 100})) order.limits.depth = *depth;
  if (const auto time = number("time", {1e-3, 1e6})) {
    const double increment = number("inc", {0, 1e6}).value_or(0);
    order.clock = {.remaining = *time + increment,
                   .increment = increment,
                   .moves = static_cast<int>(number("moves", {0, 1000}).value_or(0))};
  }
}

/// Hub's score is in men. One is taken to be worth 1 in log-odds.
std::string hub_info(const SearchAnswer& answer) {
  const Candidate& best = answer.analysis.candidates.front();
  const double value = std::clamp<double>(best.value, 1e-6, 1 - 1e-6);
  std::vector<std::string> line;
  line.reserve(best.line.size());
  for (const Move move : best.line) line.push_back(dames::hub_move(move));
  return fmt::format("info depth={} score={:.2f} nodes={} time={:.3f} pv={}", answer.analysis.depth,
                     std::log(value / (1 - value)), answer.analysis.nodes, answer.seconds,
                     hub_value(join(line, " ")));
}

std::string hub_error(std::string_view message) { return "error message=" + hub_value(message); }

class HubFront final : public EngineFront {
 public:
  explicit HubFront(EngineSession& session) : session_(session) {}

  /// Hub asks that unknown commands and arguments be ignored.
  void obey(std::string_view text) override {
    const HubLine line(text);
    if (line.command == "hub") {
      session_.say("id name=Tablier version=" + hub_value(build_version()));
      session_.say("param name=agent value=" + hub_value(session_.agent_spec()) + " type=string");
      session_.say("param name=ponder value=false type=bool");
      session_.say("wait");
    } else if (line.command == "set-param") {
      set_param(line.find("name").value_or(""), std::string(line.find("value").value_or("")));
    } else if (line.command == "init") {
      session_.say("ready");
    } else if (line.command == "ping") {
      session_.say("pong");
    } else if (line.command == "new-game") {
      session_.new_game();
    } else if (line.command == "pos") {
      set_position(line);
    } else if (line.command == "level") {
      if (std::exchange(level_used_, false)) order_ = {};
      read_level(line, order_);
    } else if (line.command == "go") {
      go(line);
    } else if (line.command == "ponder-hit") {
      session_.hit();
    }
  }

  void complain(std::string_view message) override { session_.say(hub_error(message)); }

 private:
  void set_param(std::string_view name, const std::string& value) {
    if (name == "agent") session_.set_agent(value);
    if (name == "ponder") names_reply_ = value == "true";
    if (name == "variant" && value != "normal") refuse("only the normal variant is played");
  }

  void set_position(const HubLine& line) {
    const Game& game = session_.game();
    session_.position().reset();
    const std::optional<std::string_view> start = line.find("pos");
    Playthrough play(game, start ? dames::parse_hub_position(game, *start) : game.initial());
    for (const std::string_view move : words(line.find("moves").value_or(""))) {
      play.play(dames::parse_hub_move(game, play.state(), move));
      // The host is the referee, and may play on where our rules call a draw.
      if (play.state().over()) {
        play =
            Playthrough(game, dames::parse_hub_position(game, dames::hub_position(play.state())));
      }
    }
    session_.position() = std::move(play);
  }

  void go(const HubLine& line) {
    level_used_ = true;
    SearchOrder order = order_;
    order.analyses = line.find("analyze").has_value();
    order.ponders = line.find("ponder").has_value();
    const auto inform = [&session = session_](const SearchAnswer& so_far) {
      session.say(hub_info(so_far));
    };
    const auto done = [&session = session_, order,
                       names_reply = names_reply_](const SearchAnswer& answer) {
      if (!answer.failure.empty()) {
        session.say(hub_error(answer.failure));
        session.say("done");
        return;
      }
      if (order.analyses) session.say(hub_info(answer));
      std::string text = "done move=" + dames::hub_move(answer.analysis.candidates.front().move);
      if (names_reply && answer.expected_reply)
        text += " ponder=" + dames::hub_move(*answer.expected_reply);
      session.say(text);
    };
    session_.search(order, done, inform);
  }

  EngineSession& session_;
  SearchOrder order_;  ///< The `level` lines between two searches add up.
  bool level_used_ = false;
  bool names_reply_ = false;
};

}  // namespace

std::unique_ptr<EngineFront> hub_front(EngineSession& session) {
  return std::make_unique<HubFront>(session);
}

}  // namespace tablier
