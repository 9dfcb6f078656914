// The checks of printing and parsing, on good text and on mangled text.

#include <algorithm>
#include <array>
#include <optional>

#include "engine/conformance/checks.hpp"
#include "engine/support/text.hpp"

namespace tablier::conformance {
namespace {

/// `text` after one slip of the hand or of a program.
std::string mangle(std::string text, Rng& rng) {
  constexpr std::array<std::string_view, 14> kJunk{
      "0",     "9",   "-1", "64", "255", "4294967297", "99999999999999999999",
      "1e999", "nan", ":",  ",",  " ",   "?",          "\xff"};
  const int size = static_cast<int>(text.size());
  const int at = rng.below(size);
  const int length = 1 + rng.below(std::min(size - at, 4));
  switch (rng.below(7)) {
    case 0: return text.substr(0, at);
    case 1: return text.erase(at, length);
    case 2: return text.insert(at, text.substr(at, length));
    case 3: return text.insert(at, kJunk[rng.below(kJunk.size())]);
    case 4: return text.replace(at, 1, kJunk[rng.below(kJunk.size())]);
    case 5: return text.replace(at, 1, 1, static_cast<char>('0' + rng.below(10)));
    default: return text.replace(at, 1, 1, text[rng.below(size)]);
  }
}

/// Runs `work`, and adds the text that it was about to any fault.
template <class Work>
void reading(const std::string& text, const Work& work) {
  try {
    work();
  } catch (const std::exception& error) {
    fail("after reading \"{}\": {}", text, error.what());
  }
}

}  // namespace

void require_playable(const Game& game, State state, Rng& rng) {
  constexpr int kSteps = 3;
  require(same_position(game, game.parse_view(game.position_text(state)), state),
          "it must print and parse back");
  require(!game.board_text(state).empty(), "it must have a board to show");
  if (!unless_refused([&] { return game.parse_position(game.position_text(state)); })) {
    if (state.over()) return;
    state = game.secrets()->sample_world(state, rng);
  }
  for (int step = 0; step < kSteps && !state.over(); ++step) {
    require(state.actor() < game.seats(), "the seat that acts must be at the table");
    require(
        state.actor() == kChance || game.shots() != nullptr || !sorted_moves(game, state).empty(),
        "a seat that acts must have a move");
    check_features({game, state, {}, rng});
    check_strengths({game, state, {}, rng});
    game.play(state, random_step(game, state, rng), state);
  }
}

void check_position_text(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  const std::string text = game.position_text(state);
  require(!text.empty() && text.find('\n') == std::string::npos, "a position must be one line");
  require(!game.board_text(state).empty(), "a position must have a board to show");
  const State parsed = game.parse_position(text);
  require(same_position(game, parsed, state) && parsed.key == state.key,
          "a position must parse back as it was");
  if (state.ending == Ending::Rules) {
    require(game.result(parsed).place == game.result(state).place &&
                game.result(parsed).points == game.result(state).points,
            "a finished position must parse back with its result");
  }
  if (state.over()) return;
  require(sorted_moves(game, parsed).size() == sorted_moves(game, state).size() &&
              position_features(game, parsed) == position_features(game, state),
          "a position must print its whole state, but its moves or features changed");
  const Move move = random_step(game, state, rng);
  const Move same = game.parse_move(parsed, game.move_text(state, move));
  require(same_position(game, game.after(parsed, same), game.after(state, move)),
          "a position must print its whole state, but a move from it leads elsewhere");
}

void check_move_text(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  for (const Move move : some_steps(game, state, 6, rng)) {
    const std::string token = game.move_text(state, move);
    reading(token, [&] {
      require(words(token).size() == 1 && trim(token) == token, "a move must be one token");
      require(token.starts_with('@') == (visit.state.actor() == kChance),
              "outcomes, and only they, start with @");
      require(visit.game.parse_move(visit.state, token) == move,
              "a move must parse back as it was");
    });
  }
}

void check_mangled_positions(const Visit& visit) {
  constexpr int kTries = 8;
  const Game& game = visit.game;
  for (int i = 0; i < kTries; ++i) {
    const State seen = i % 2 == 0 ? visit.state : game.view(visit.state, 0);
    const std::string text = mangle(game.position_text(seen), visit.rng);
    reading(text, [&] {
      const auto state = unless_refused([&] { return game.parse_view(text); });
      if (state) require_playable(game, *state, visit.rng);
    });
  }
}

void check_mangled_moves(const Visit& visit) {
  constexpr int kTries = 6;
  const Game& game = visit.game;
  const State& state = visit.state;
  const std::vector<Move> legal = sorted_moves(game, state);
  for (int i = 0; i < kTries; ++i) {
    const std::string text =
        mangle(game.move_text(state, random_step(game, state, visit.rng)), visit.rng);
    reading(text, [&] {
      const auto move = unless_refused([&] { return game.parse_move(state, text); });
      if (!move) return;
      require(legal.empty() || std::binary_search(legal.begin(), legal.end(), *move),
              "a move that is accepted must be legal");
      const State next = game.after(state, *move);
      check_census({game, next, std::span(&state, 1), visit.rng});
      require_playable(game, next, visit.rng);
    });
  }
}

}  // namespace tablier::conformance
