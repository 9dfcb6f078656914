// The host's side of UGI. docs/engines.md describes what we add to it.

#include <algorithm>
#include <cmath>

#include "agents/outside/protocol.hpp"
#include "agents/outside/replies.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// The `position` command, which only grows during a game.
class UgiPosition {
 public:
  const std::string& of(const Game& game, const Turn& turn) {
    const std::string start = game.position_text(turn.start);
    if (start != start_ || moves_.size() > turn.moves.size() ||
        !std::equal(moves_.begin(), moves_.end(), turn.moves.begin())) {
      start_ = start;
      moves_.clear();
      state_ = turn.start;
      const bool initial = start == game.position_text(game.initial());
      text_ = initial ? "position startpos" : "position fen " + start;
    }
    for (const Move move : turn.moves.subspan(moves_.size())) {
      text_ += (moves_.empty() ? " moves " : " ") + game.move_text(state_, move);
      game.play(state_, move, state_);
      moves_.push_back(move);
    }
    return text_;
  }

 private:
  std::string start_;
  std::vector<Move> moves_;
  State state_{};
  std::string text_;
};

std::string ugi_go(const Turn& turn, const Request& request, int seats) {
  std::string line = "go";
  if (const std::optional<Clock>& clock = request.clock) {
    // Where the host has told us no other, the mover's own clock stands in.
    const auto clock_of = [&](Seat seat) {
      return seat < std::ssize(turn.clocks) ? turn.clocks[seat].value_or(*clock) : *clock;
    };
    for (Seat seat = 0; seat < seats; ++seat) {
      line += fmt::format(" p{}time {}", seat + 1, milliseconds(clock_of(seat).remaining));
    }
    for (Seat seat = 0; seat < seats; ++seat) {
      line += fmt::format(" p{}inc {:.0f}", seat + 1, clock_of(seat).increment * 1000);
    }
  }
  const Limits& limits = request.limits;
  if (limits.seconds) line += fmt::format(" movetime {}", milliseconds(*limits.seconds));
  if (limits.nodes) line += fmt::format(" nodes {}", *limits.nodes);
  if (limits.depth) line += fmt::format(" depth {}", *limits.depth);
  return line;
}

class UgiProtocol final : public Protocol {
 public:
  using Protocol::Protocol;

  std::vector<std::string> greet(const Wait& wait) override {
    const std::vector<std::string> declared = greet_as("ugi", wait);
    const auto declares = [&](std::string_view option) {
      return std::ranges::count(declared, fold(option), fold) > 0;
    };
    wants_seed_ = declares("UGI_Seed");
    wants_seat_ = declares("UGI_Seat");
    wants_legal_ = declares("UGI_LegalMoves");
    if (declares("UGI_Game")) set_option("UGI_Game", game().info().spec);
    if (wants_legal_) set_option("UGI_LegalMoves", "true");
    for (const auto& [name, value] : setup_.options) set_option(name, value);
    await_ready(wait);
    return declared;
  }

  void new_game(std::uint64_t seed, const Wait& wait) override {
    rng_ = Rng(seed);
    seat_ = kNobody;
    if (wants_seed_) set_option("UGI_Seed", std::to_string(seed));
    link_.send("uginewgame");
    await_ready(wait);
  }

  Move think(const Turn& turn, const Request& request) override {
    link_.forbid_unasked("bestmove");
    if (wants_seat_ && std::exchange(seat_, turn.seat()) != turn.seat()) {
      set_option("UGI_Seat", std::to_string(seat_));
    }
    link_.send(position_.of(game(), turn));
    if (wants_legal_) send_legal(turn.view);
    link_.send(ugi_go(turn, request, game().seats()));
    const std::string line = link_.expect("bestmove", request.wait, [&](std::string_view text) {
      if (request.wants_opinion && first_word(text) == "info") note_info(turn.view, text);
      return first_word(text) == "bestmove";
    });
    return checked([&] { return game().parse_move(turn.view, word_after(line, "bestmove")); });
  }

 private:
  /// Chess engines' scores are in hundredths of a pawn, which is taken to be 1 in log-odds.
  void note_info(const State& view, std::string_view text) {
    if (word_after(text, "info") == "string") return;
    std::optional<double> value = to_real(word_after(text, "value"));
    if (const auto lead = to_real(word_after(text, "cp"))) value = 1 / (1 + std::exp(-*lead / 100));
    if (const auto mate = to_real(word_after(text, "mate"))) value = *mate > 0 ? 1 : 0;
    const std::size_t line = text.find(" pv ");
    note(view,
         {value, word_after(text, "depth"), word_after(text, "nodes"),
          line == text.npos ? "" : text.substr(line + 4)},
         [&](const State& state, std::string_view move) { return game().parse_move(state, move); });
  }

  void await_ready(const Wait& wait) {
    link_.send("isready");
    link_.expect("readyok", wait, [&](std::string_view line) {
      if (line.starts_with("info string error:")) link_.fault("it reports an error");
      return first_word(line) == "readyok";
    });
  }

  void send_legal(const State& view) {
    constexpr int kSampleShots = 32;
    MoveList moves;
    if (const Shots* shots = game().shots()) {
      link_.send(fmt::format("shots {} {}", game().move_text(view, shots->space().least.to_move()),
                             game().move_text(view, shots->space().most.to_move())));
      for (int i = 0; i < kSampleShots; ++i) moves.push(shots->propose(view, rng_));
    } else {
      game().moves(view, moves);
    }
    std::string line = "legal";
    for (const Move move : moves) line += " " + game().move_text(view, move);
    link_.send(line);
  }

  bool wants_seed_ = false;
  bool wants_seat_ = false;
  bool wants_legal_ = false;
  Seat seat_ = kNobody;
  Rng rng_;
  UgiPosition position_;
};

}  // namespace

AgentKind ugi_kind() {
  return {
      .name = "ugi",
      .summary = "an outside program that speaks UGI",
      .keys = "cmd, arg (repeatable), dir, option.NAME, time=0.1, nodes, depth, margin=1, timeout",
      .load =
          [](const GamePtr& game, Spec& spec, Player& player) {
            EngineSetup setup = read_engine_setup(game, spec);
            setup.limits = read_limits(spec, {.nodes = "nodes", .most_depth = 1000});
            set_outside_player(player, spec, setup, start_as<UgiProtocol>);
          },
      .starts_program = true};
}

}  // namespace tablier
