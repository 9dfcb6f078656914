#include "engine/records/pdn_lines.hpp"

#include <algorithm>
#include <iterator>

#include "engine/games/dames/rules.hpp"
#include "engine/records/pdn.hpp"
#include "engine/records/pdn_moves.hpp"
#include "engine/records/pdn_text.hpp"
#include "engine/records/replay.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::pdn {
namespace {

/// People play on past a draw that nobody claims. A record can't, so a tag keeps those moves.
void copy_moves(const Game& dames, const dames::Position& start, const std::vector<Move>& moves,
                WrittenGame& game, GameRecord& record) {
  Playthrough playthrough(dames, dames.parse_position(dames::Rules::position_text(start)));
  std::vector<std::string> played_on;
  dames::Position position = start;
  for (const Move move : moves) {
    if (playthrough.state().over()) {
      played_on.push_back(dames::Rules::move_text(position, move));
    } else {
      playthrough.play(move);
    }
    dames::Rules::play(position, move);
  }
  GameRecord played = record_of(playthrough);
  record.start = std::move(played.start);
  record.moves = std::move(played.moves);
  if (!played_on.empty()) {
    game.note({game.main.moves[record.moves.size()].line, 0,
               fmt::format("play goes on after the game was drawn ({})", played.ending)});
    record.tags.emplace_back(kPlayedOnTag, join(played_on, " "));
    record.ending = "played on";
  } else if (played.result && record.result && !same_order(*played.result, *record.result, 2)) {
    game.note({game.last_line, 0, "the result is not the one that the moves lead to"});
    if (record.ending.empty() || claims_natural_end(record)) record.ending = "adjudication";
  } else if (played.result) {
    record.result = played.result;
    if (record.ending.empty() || claims_natural_end(record)) record.ending = played.ending;
  } else if (claims_natural_end(record)) {
    refuse("its Termination tag says {}, but the moves stop short of that", quote(record.ending));
  }
}

void copy_annotations(const Variation& line, Seat first, GameRecord& record) {
  if (!line.comment.empty()) record.comments[0] = line.comment;
  for (std::size_t i = 0; i < line.moves.size(); ++i) {
    const WrittenMove& move = line.moves[i];
    if (!move.comment.empty()) {
      std::string& kept = record.comments[std::min(i + 1, record.moves.size())];
      kept += (kept.empty() ? "" : " ") + move.comment;
    }
    if (i >= record.moves.size()) continue;
    if (!move.marks.empty()) record.marks[i + 1] = move.marks;
    std::string variations = variations_text(move, first + static_cast<int>(i));
    if (!variations.empty()) record.variations[i + 1] = std::move(variations);
  }
}

dames::Position start_of(const WrittenGame& game, bool first) {
  std::string fen = game.main.setup.empty() ? game.value("FEN") : game.main.setup;
  if (fen.empty()) return dames::Rules::initial();
  if (first && game.tag("DrawCounts") != nullptr) fen += ":" + game.value("DrawCounts");
  return parse_fen(fen, game.main);
}

}  // namespace

void read_lines(const Game& dames, WrittenGame& game, GameRecord& record) {
  std::vector<Variation> lines = std::move(game.earlier);
  lines.push_back(std::move(game.main));
  dames::Position start{};
  dames::Position reached{};
  std::vector<Move> moves;
  std::vector<WrittenMove> written;
  std::string before;
  for (Variation& line : lines) {
    const bool first = &line == &lines.front();
    game.main = std::move(line);
    const dames::Position setup = start_of(game, first);
    if (first || dames::Rules::key(setup) != dames::Rules::key(reached)) {
      if (!written.empty()) before += dames::Rules::position_text(start) + " ";
      for (const WrittenMove& move : written) before += move.text + " ";
      start = reached = setup;
      moves.clear();
      written.clear();
    }
    for (const Move move : settle_moves(reached, game)) {
      dames::Rules::play(reached, move);
      moves.push_back(move);
    }
    if (game.fault) return;
    std::ranges::move(game.main.moves, std::back_inserter(written));
  }
  game.main.moves = std::move(written);
  copy_moves(dames, start, moves, game, record);
  copy_annotations(game.main, start.turn, record);
  if (before.empty()) return;
  game.note({game.line, 0, "a new position is set up after some moves, so the game starts there"});
  record.tags.emplace_back("BeforeSetup", trim(before));
}

}  // namespace tablier::pdn
