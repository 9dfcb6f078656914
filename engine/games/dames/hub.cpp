#include "engine/games/dames/hub.hpp"

#include <algorithm>

#include "engine/games/dames/paths.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::dames {

MoveSquares squares_of(Move move) {
  const Step step = Step::from_move(move);
  MoveSquares squares{.from = number_of(step.from), .to = number_of(step.to), .taken = {}};
  for (const int index : Each(step.taken)) squares.taken.push_back(number_of(index));
  return squares;
}

std::string hub_move(Move move) {
  const MoveSquares squares = squares_of(move);
  std::string text =
      fmt::format("{}{}{}", squares.from, squares.taken.empty() ? '-' : 'x', squares.to);
  for (const int number : squares.taken) text += fmt::format("x{}", number);
  return text;
}

Move parse_hub_move(const Game& game, const State& state, std::string_view text) {
  const std::optional<Path> squares = parse_path(trim(text));
  if (!squares || squares->size() == 2 || state.over()) return game.parse_move(state, text);
  Path taken(squares->begin() + 2, squares->end());
  std::ranges::sort(taken);
  for (const Move move : moves_along(state.as<Position>(), {(*squares)[0], (*squares)[1]})) {
    if (squares_of(move).taken == taken) return move;
  }
  refuse("illegal move {}: no capture goes from {} to {} and takes those squares", quote(text),
         (*squares)[0], (*squares)[1]);
}

std::string hub_position(const State& state) {
  const auto& position = state.as<Position>();
  std::string text = position.turn == 0 ? "W" : "B";
  for (const int index : Each(kAllSquares)) {
    const std::string_view letters = has(position.kings, index) ? "WB" : "wb";
    text += has(position.empty(), index) ? 'e' : letters[has(position.pieces(0), index) ? 0 : 1];
  }
  return text;
}

State parse_hub_position(const Game& game, std::string_view text) {
  text = trim(text);
  if (text.size() != kSquareCount + 1 ||
      text.find_first_not_of("wbWBe") != std::string_view::npos) {
    refuse("position {}: it must be W or B, then 50 of w, b, W, B and e", quote(text));
  }
  std::array<std::vector<std::string>, 2> sides;
  for (int number = 1; number <= kSquareCount; ++number) {
    const char letter = text[number];
    if (letter == 'e') continue;
    const bool king = letter == 'W' || letter == 'B';
    sides[letter == 'w' || letter == 'W' ? 0 : 1].push_back(
        fmt::format("{}{}", king ? "K" : "", number));
  }
  return game.parse_position(
      fmt::format("{}:W{}:B{}", text.front(), join(sides[0], ","), join(sides[1], ",")));
}

}  // namespace tablier::dames
