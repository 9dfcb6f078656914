#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/games/dames/board.hpp"
#include "engine/records/pdn.hpp"
#include "engine/records/pdn_text.hpp"
#include "engine/records/tags.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

std::string_view pdn_result(const std::optional<Result>& result) {
  if (!result) return "*";
  if (result->place[0] == result->place[1]) return "1-1";
  return result->place[0] < result->place[1] ? "2-0" : "0-2";
}

/// Numbered moves in lines of under 80 columns. PDN 3.0 ends every game with a star.
std::string pdn_move_text(const GameRecord& record, Seat first) {
  constexpr std::size_t kWidth = 79;
  std::string text;
  std::size_t line_start = 0;
  const auto add = [&](const std::string& word) {
    if (text.size() - line_start + 1 + word.size() > kWidth) {
      text += '\n';
      line_start = text.size();
    }
    text += (text.size() > line_start ? " " : "") + word;
  };
  const auto at = [](const std::map<std::size_t, std::string>& texts, std::size_t step) {
    return texts.contains(step) ? texts.at(step) : "";
  };
  pdn::Variation line{.setup = "", .moves = {}, .comment = at(record.comments, 0)};
  for (std::size_t step = 1; step <= record.moves.size(); ++step) {
    line.moves.push_back(pdn::annotated_move(record.moves[step - 1], at(record.marks, step),
                                             at(record.variations, step)));
    line.moves.back().comment = at(record.comments, step);
  }
  for (const std::string& piece : pdn::pieces_of(line, first)) add(piece);
  add("*");
  return text;
}

}  // namespace

std::string pdn_text(const GameRecord& record) {
  const GamePtr game = load_game(record.game);
  if (game->info().entry.name != "dames") {
    refuse("PDN holds only dames, and this is {}; JSON Lines holds every game", record.game);
  }
  GameRecord plain = record;
  for (const auto& [name, value] : record.tags) {
    if (name != kPlayedOnTag) continue;
    for (const std::string_view move : words(value)) {
      if (move.find_first_not_of("0123456789-x") == std::string::npos)
        plain.moves.emplace_back(move);
    }
  }
  std::erase_if(plain.tags, [](const auto& tag) { return tag.first == kPlayedOnTag; });
  std::string text = tag_section(plain, pdn_result(record.result)) + tag_line("GameType", "20");
  if (game->info().spec != "dames") text += tag_line("Variant", game->info().spec);
  const State start = game->parse_position(record.start.empty() ? "start" : record.start);
  if (!record.start.empty()) {
    // Other programs know nothing of the fields that count towards a draw.
    const std::string position = game->position_text(start);
    const std::size_t counts = std::min(position.find(":Q"), position.find(":E"));
    text += tag_line("FEN", position.substr(0, counts));
    if (counts != std::string::npos) text += tag_line("DrawCounts", position.substr(counts + 1));
  }
  return text + "\n" + pdn_move_text(plain, start.as<dames::Position>().turn) + "\n\n";
}

}  // namespace tablier
