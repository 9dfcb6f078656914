#include <algorithm>

#include "agents/outside/replies.hpp"
#include "agents/serve/session.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"
#include "engine/support/version.hpp"

namespace tablier {
namespace {

/// A `go` line, for the seat that acts.
SearchOrder read_go(std::string_view line, Seat seat) {
  const std::vector<std::string_view> given = words(line);
  const auto number = [&](const std::string& name, Range<double> range) -> std::optional<double> {
    if (std::ranges::count(given, name) == 0) return std::nullopt;
    return limit_within(name, word_after(line, name), range);
  };
  SearchOrder order;
  order.endless = order.analyses = std::ranges::count(given, "infinite") > 0;
  order.ponders = std::ranges::count(given, "ponder") > 0;
  if (const auto time = number("movetime", {0.1, 1e9})) order.limits.seconds = *time / 1000;
  if (const auto nodes = number("nodes", {1, 1e12})) order.limits.nodes = *nodes;
  if (const auto depth = number("depth", {1, 100})) order.limits.depth = *depth;
  if (const auto time = number(fmt::format("p{}time", seat + 1), {1, 1e9})) {
    const double increment = number(fmt::format("p{}inc", seat + 1), {0, 1e9}).value_or(0);
    order.clock = {.remaining = *time / 1000,
                   .increment = increment / 1000,
                   .moves = static_cast<int>(number("movestogo", {0, 1000}).value_or(0))};
  }
  return order;
}

/// The value of `UGI_Seed`. A host may send back the default that we declare, which is no seed.
std::optional<std::uint64_t> read_seed(const std::string& value) {
  if (value.empty() || value == "<empty>") return std::nullopt;
  const std::optional<std::uint64_t> seed = to_unsigned(value);
  if (!seed) refuse("UGI_Seed takes a whole number, not {}", quote(value));
  return seed;
}

/// A whole position or, if no moves follow, the view of the seat that acts.
State read_start(const Game& game, const std::string& text, bool moves_follow) {
  const State state = game.parse_view(text);
  const bool own_view =
      state.actor() >= 0 && !moves_follow &&
      game.position_text(game.view(state, state.actor())) == game.position_text(state);
  return own_view ? state : game.parse_position(text);
}

std::string ugi_result(const Game& game, const State& state) {
  if (!state.over()) return "none";
  const Result result = game.result(state);
  const auto places = std::span(result.place).first(game.seats());
  const auto winner = static_cast<Seat>(std::ranges::min_element(places) - places.begin());
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    if (places[seat] == places[winner] && game.info().opposed(seat, winner)) return "draw";
  }
  return fmt::format("p{}win", winner + 1);
}

std::string ugi_info(const Game& game, State state, const SearchAnswer& answer) {
  const Candidate& best = answer.analysis.candidates.front();
  std::string line =
      fmt::format("info depth {} nodes {} time {:.0f} value {:.4f} pv", answer.analysis.depth,
                  answer.analysis.nodes, answer.seconds * 1000, best.value);
  // A view can't be played on.
  if (best.line.empty() || game.secrets() != nullptr) {
    return line + " " + game.move_text(state, best.move);
  }
  for (const Move move : best.line) {
    line += " " + game.move_text(state, move);
    game.play(state, move, state);
  }
  return line;
}

class UgiFront final : public EngineFront {
 public:
  explicit UgiFront(EngineSession& session) : session_(session) {}

  void obey(std::string_view line) override {
    const std::string_view command = first_word(line);
    if (command == "ugi") {
      introduce();
    } else if (command == "isready") {
      session_.say("readyok");
    } else if (command == "setoption") {
      set_option(line);
    } else if (command == "uginewgame") {
      session_.new_game(std::exchange(seed_, std::nullopt));
    } else if (command == "position") {
      set_position(words(line));
    } else if (command == "go") {
      go(line);
    } else if (command == "ponderhit") {
      session_.hit();
    } else if (command == "query") {
      answer_query(word_after(line, "query"));
    } else {
      refuse_unknown(
          "command", command,
          {"ugi", "isready", "setoption", "uginewgame", "position", "go", "query", "stop", "quit"});
    }
  }

  void complain(std::string_view message) override {
    session_.say(fmt::format("info string error: {}", message));
  }

 private:
  void introduce() {
    session_.say(fmt::format("id name Tablier {}", build_version()));
    session_.say("id author the Tablier project");
    session_.say("option name Agent type string default " + session_.agent_spec());
    session_.say("option name UGI_Game type string default " + session_.game().info().spec);
    session_.say("option name UGI_Seed type string default <empty>");
    session_.say("option name Ponder type check default false");
    session_.say("ugiok");
  }

  void set_option(std::string_view line) {
    const auto option = parse_setoption(line);
    if (!option) refuse("write setoption name NAME value VALUE");
    const auto& [name, value] = *option;
    if (fold(name) == "agent") {
      session_.set_agent(value);
    } else if (fold(name) == "ugi_game") {
      set_game(load_game(value));
    } else if (fold(name) == "ugi_seed") {
      seed_ = read_seed(value);
    } else if (fold(name) == "ponder") {
      names_reply_ = fold(value) == "true";
    } else {
      refuse_unknown("option", name, {"Agent", "Ponder", "UGI_Game", "UGI_Seed"});
    }
  }

  /// The host chooses the options, but not the game.
  void set_game(const GamePtr& game) {
    const GameInfo& own = session_.game().info();
    if (game->info().entry.name != own.entry.name) {
      refuse("this engine was started for {}, not {}", own.entry.name, game->info().entry.name);
    }
    if (game->info().spec == own.spec) return;
    session_.load(game, session_.agent_spec());
    told_.clear();
  }

  /// Only the moves that the last position lacked are read.
  void set_position(const std::vector<std::string_view>& given) {
    std::optional<Playthrough> play = std::exchange(session_.position(), std::nullopt);
    const auto moves = std::ranges::find(given, "moves");
    const auto first_move = moves == given.end() ? moves : moves + 1;
    auto next = given.begin() + static_cast<std::ptrdiff_t>(std::min(told_.size(), given.size()));
    if (!play || play->moves().empty() ||
        !std::equal(told_.begin(), told_.end(), given.begin(), next)) {
      const bool initial = moves - given.begin() == 2 && given[1] == "startpos";
      if (!initial && (moves - given.begin() < 3 || given[1] != "fen")) {
        refuse("write position startpos or position fen POSITION, then moves and the moves");
      }
      const Game& game = session_.game();
      play.emplace(game, initial ? game.initial()
                                 : read_start(game, join({given.begin() + 2, moves}, " "),
                                              first_move != given.end()));
      next = first_move;
    }
    for (; next != given.end(); ++next) play->play(*next);
    told_.assign(given.begin(), given.end());
    session_.position() = std::move(play);
  }

  void go(std::string_view line) {
    const std::optional<Playthrough>& play = session_.position();
    const State state = play ? play->state() : session_.game().initial();
    SearchOrder order;
    try {
      order = read_go(line, state.actor());
    } catch (const InputError& error) {
      complain(printable(error.what()));
      session_.say("bestmove none");
      return;
    }
    const auto inform = [&session = session_, state](const SearchAnswer& so_far) {
      session.say(ugi_info(session.game(), state, so_far));
    };
    const auto done = [&session = session_, state, order,
                       names_reply = names_reply_](const SearchAnswer& answer) {
      if (!answer.failure.empty()) {
        session.say("info string error: " + answer.failure);
        session.say("bestmove none");
        return;
      }
      if (order.analyses) session.say(ugi_info(session.game(), state, answer));
      const Move move = answer.analysis.candidates.front().move;
      const Game& game = session.game();
      std::string text = "bestmove " + game.move_text(state, move);
      if (names_reply && answer.expected_reply)
        text += " ponder " + game.move_text(game.after(state, move), *answer.expected_reply);
      session.say(text);
    };
    session_.search(order, done, inform);
  }

  /// The host waits for a response, so a query that is refused gets one too. It says that there is
  /// nothing to play, and no result.
  void answer_query(std::string_view question) {
    std::string response = "none";
    if (question == "gameover") response = "true";
    if (question.ends_with("turn")) response = "false";
    try {
      response = query(question);
    } catch (const InputError& error) {
      complain(printable(error.what()));
    }
    session_.say("response " + response);
  }

  std::string query(std::string_view question) {
    const std::optional<Playthrough>& play = session_.position();
    if (!play) refuse("the last position was refused");
    const State& state = play->state();
    if (question == "gameover") return fmt::format("{}", state.over());
    if (question == "result") return ugi_result(session_.game(), state);
    for (Seat seat = 0; seat < session_.game().seats(); ++seat) {
      if (question == fmt::format("p{}turn", seat + 1)) {
        return fmt::format("{}", session_.game().mover(state) == seat);
      }
    }
    refuse_unknown("query", question, {"gameover", "result", "p1turn"});
  }

  EngineSession& session_;
  std::optional<std::uint64_t> seed_;
  bool names_reply_ = false;
  std::vector<std::string> told_;  ///< The words of the last `position`.
};

}  // namespace

std::unique_ptr<EngineFront> ugi_front(EngineSession& session) {
  return std::make_unique<UgiFront>(session);
}

}  // namespace tablier
