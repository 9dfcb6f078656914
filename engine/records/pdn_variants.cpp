#include "engine/records/pdn_variants.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/support/text.hpp"

namespace tablier::pdn {
namespace {

constexpr std::string_view kOnlyInternational =
    "only international draughts, on 100 squares, is read";

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

/// Whether a text starts with a square such as c3.
bool starts_with_algebraic(std::string_view text) {
  return text.size() >= 2 && text[0] >= 'a' && text[0] <= 'h' && text[1] >= '1' && text[1] <= '8' &&
         (text.size() == 2 || !is_digit(text[2]));
}

/// Such as c3-d4, c3:e5 and cd4. A lone square is a move of chess.
bool is_algebraic_move(std::string_view text) {
  const bool abridged = !text.empty() && text[0] >= 'a' && text[0] <= 'h';
  return (text.size() > 3 && starts_with_algebraic(text)) ||
         (abridged && starts_with_algebraic(text.substr(1)));
}

/// Whether a FEN has such a square in a list of pieces: after a comma, or a side's or king's
/// letter.
bool has_algebraic_piece(std::string_view fen) {
  for (std::size_t i = 1; i < fen.size(); ++i) {
    const bool in_list = std::string_view(",WBK").find(fen[i - 1]) != std::string_view::npos;
    if (in_list && starts_with_algebraic(fen.substr(i))) return true;
  }
  return false;
}

bool within_32_squares(std::string_view text) {
  int number = 0;
  for (const char letter : text) {
    number = is_digit(letter) ? (10 * number) + (letter - '0') : 0;
    if (number > 32) return false;
  }
  return true;
}

bool played_within_32_squares(const Variation& line) {
  return std::ranges::all_of(line.moves, within_32_squares, &WrittenMove::text);
}

const Variation& first_line(const WrittenGame& game) {
  return game.earlier.empty() ? game.main : game.earlier.front();
}

std::string first_setup(const WrittenGame& game) {
  return first_line(game).setup.empty() ? game.value("FEN") : first_line(game).setup;
}

std::string variant_by_tags(const WrittenGame& game) {
  constexpr std::array<std::string_view, 12> kOthers{
      "frisian", "frysk!",  "antidraughts", "breakthrough", "russian", "brazilian",
      "english", "italian", "spanish",      "canadian",     "turkish", "checkers"};
  const std::string type = game.value("GameType");
  const std::string_view number = trim(split(type, ',').front());
  // 99 is what lidraughts writes for a game from a position.
  if (!type.empty() && number != "20" && number != "99") {
    return fmt::format("GameType {} is another kind of draughts; only 20, on 100 squares, is read",
                       quote(type));
  }
  const std::string name = game.value("Variant");
  if (std::ranges::count(kOthers, fold(name)) == 0) return "";
  return fmt::format("Variant {} is another kind of draughts; {}", quote(name), kOnlyInternational);
}

}  // namespace

std::string other_variant(const WrittenGame& game) {
  constexpr std::array<std::string_view, 14> kCheckersOpenings{
      "9-13",  "9-14",  "10-14", "10-15", "11-15", "11-16", "12-16",
      "21-17", "22-17", "22-18", "23-18", "23-19", "24-19", "24-20"};
  if (std::string cause = variant_by_tags(game); !cause.empty()) return cause;
  const Variation& line = first_line(game);
  const std::string first = line.moves.empty() ? "" : line.moves.front().text;
  const std::string setup = first_setup(game);
  if (is_algebraic_move(first) || has_algebraic_piece(setup)) {
    return fmt::format("it looks like 8x8 draughts: {} names squares by letter; {}",
                       quote(is_algebraic_move(first) ? first : setup), kOnlyInternational);
  }
  if (game.value("GameType").empty() && setup.empty() &&
      std::ranges::count(kCheckersOpenings, first) > 0 && played_within_32_squares(line)) {
    return fmt::format(
        "it looks like 8x8 checkers: it opens with {} and uses no square above 32; {}", first,
        kOnlyInternational);
  }
  return "";
}

bool may_be_checkers(const WrittenGame& game) {
  const std::string setup = first_setup(game);
  return game.value("GameType").empty() && !setup.empty() && within_32_squares(setup) &&
         played_within_32_squares(first_line(game));
}

}  // namespace tablier::pdn
