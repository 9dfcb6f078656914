#include <algorithm>
#include <cmath>
#include <tuple>

#include "engine/catalogue.hpp"
#include "engine/games/dames/paths.hpp"
#include "engine/games/dames/rules.hpp"
#include "engine/records/pdn.hpp"
#include "engine/records/pdn_moves.hpp"
#include "engine/records/replay.hpp"
#include "engine/records/tags.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace pdn {
namespace {

std::string value_of(const WrittenGame& game, std::string_view tag) {
  const std::string* value = game.tag(tag);
  return value == nullptr ? "" : std::string(trim(*value));
}

/// Two scores that make 1, 2 or 10. Whatever advantage they give, it is a draw unless one is 0.
std::optional<Result> parse_score(std::string_view written) {
  std::string text(written);
  std::erase(text, ' ');
  constexpr std::array<std::string_view, 6> kDraws{"1/2-1/2", "\u00bd-\u00bd", "1+-1-",
                                                   "1--1+",   "11/2-1/2",      "1/2-11/2"};
  if (std::ranges::count(kDraws, text) > 0) return Result{};
  const std::vector<std::string_view> halves = split(text, '-');
  const double white = to_real(halves.front()).value_or(-1);
  const double black = to_real(halves.back()).value_or(-1);
  const auto make = [&](int total) { return std::abs(white + black - total) < 1e-6; };
  if (halves.size() != 2 || std::min(white, black) < 0) return std::nullopt;
  if (!make(1) && !make(2) && !make(10)) return std::nullopt;
  return white > 0 && black > 0 ? Result{} : Result::won_by(white > black ? 0 : 1);
}

void check_game_type(const WrittenGame& game) {
  const std::string type = value_of(game, "GameType");
  if (!type.empty() && trim(split(type, ',').front()) != "20") {
    refuse("GameType {} is another kind of draughts; only 20, on 100 squares, is read",
           quote(type));
  }
  if (!type.empty() || game.tag("FEN") != nullptr || !game.main.setup.empty()) return;
  const auto on_small_board = [](const WrittenMove& move) {
    const auto path = dames::parse_path(move.text);
    return path && std::ranges::max(*path) <= 32;
  };
  constexpr std::array<std::string_view, 14> kCheckersOpenings{
      "9-13",  "9-14",  "10-14", "10-15", "11-15", "11-16", "12-16",
      "21-17", "22-17", "22-18", "23-18", "23-19", "24-19", "24-20"};
  const std::vector<WrittenMove>& moves = game.main.moves;
  if (!moves.empty() && std::ranges::count(kCheckersOpenings, moves.front().text) > 0 &&
      std::ranges::all_of(moves, on_small_board)) {
    refuse(
        "it looks like 8x8 checkers: it opens with {} and uses no square above 32; only "
        "international draughts, on 100 squares, is read",
        moves.front().text);
  }
}

/// A Delft score looks like a move, so only its place and the Result tag give it away.
void find_terminator(WrittenGame& game) {
  std::vector<WrittenMove>& moves = game.main.moves;
  if (!game.terminator.empty()) return;
  if (!moves.empty() && moves.back().text == value_of(game, "Result") &&
      parse_score(moves.back().text)) {
    game.terminator = moves.back().text;
    moves.pop_back();
  } else {
    game.note({game.last_line, 0, "the game ends with no result or *"});
  }
}

std::optional<Result> result_of(WrittenGame& game) {
  const std::string written = value_of(game, "Result");
  const std::optional<Result> tagged = parse_score(written);
  const std::optional<Result> last = parse_score(game.terminator);
  constexpr std::array<std::string_view, 5> kNoResult{"", "*", "?", "-", "0-0"};
  if (!tagged && !last && std::ranges::count(kNoResult, written) == 0) {
    game.note({game.line, 0, quote(written) + " is not a known result, so the game has none"});
  }
  if (tagged && last && !same_order(*tagged, *last, 2)) {
    game.note({game.last_line, 0,
               fmt::format("it ends with {}, but its Result tag says {}, which is kept",
                           game.terminator, written)});
  }
  return tagged ? tagged : last;
}

void copy_tags(const WrittenGame& game, GameRecord& record) {
  record.players = {value_of(game, "White"), value_of(game, "Black")};
  if (game.tag("WhiteAgent") != nullptr) {
    record.agents = {value_of(game, "WhiteAgent"), value_of(game, "BlackAgent")};
  }
  record.ending = value_of(game, "Termination");
  record.set = to_integer(value_of(game, "Set"));
  record.seed = to_unsigned(value_of(game, "Seed"));
  for (const auto& tag : game.tags) {
    if (!is_field_tag(tag.first, tag.second) && !tag.second.empty() && tag.second != "?") {
      record.tags.push_back(tag);
    }
  }
}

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

/// Turns written games into records.
class Interpreter {
 public:
  explicit Interpreter(Reading reading) : reading_(reading) {}

  /// A refusal is about the whole game; a bad move becomes its fault.
  GameRecord record(WrittenGame& game) {
    GameRecord record;
    check_game_type(game);
    if (game.fault) return record;
    // Other programs use this tag for names of their own.
    const std::string variant = value_of(game, "Variant");
    const std::string spec = variant.starts_with("dames:") ? variant : "dames";
    if (spec != dames_->info().spec) dames_ = load_game(spec);
    record.game = dames_->info().spec;
    find_terminator(game);
    record.result = result_of(game);
    copy_tags(game, record);
    if (reading_ == Reading::Results) return record;
    std::string fen = game.main.setup.empty() ? value_of(game, "FEN") : game.main.setup;
    if (!fen.empty() && game.tag("DrawCounts") != nullptr)
      fen += ":" + value_of(game, "DrawCounts");
    const dames::Position start = fen.empty() ? dames::Rules::initial() : parse_fen(fen, game.main);
    const std::vector<Move> moves = settle_moves(start, game);
    if (!game.fault) copy_moves(*dames_, start, moves, game, record);
    return record;
  }

 private:
  Reading reading_;
  GamePtr dames_ = load_game("dames");
};

/// Whether this is only a title or a leftover: it has no tags, and no move that could open a game.
bool is_stray(const WrittenGame& game, bool first) {
  if (!game.tags.empty() || !game.main.setup.empty()) return false;
  const std::vector<WrittenMove>& moves = game.main.moves;
  if (moves.empty()) return game.terminator.empty() || !first;
  const auto opens = [](const WrittenMove& move) {
    return fits(dames::Rules::initial(), move.text);
  };
  if (std::ranges::any_of(moves, opens)) return false;
  const bool prose = !dames::parse_path(moves.front().text) && game.terminator.empty();
  return prose || (!first && moves.size() == 1);
}

}  // namespace
}  // namespace pdn

void read_pdn(std::string_view name, std::string_view text, const RecordVisitor& visitor) {
  pdn::Parser parser(text);
  pdn::Interpreter interpreter(visitor.reading);
  int number = 0;
  while (std::optional<pdn::WrittenGame> game = parser.next()) {
    if (pdn::is_stray(*game, number == 0)) {
      if (!visitor.warning) continue;
      visitor.warning(fmt::format("{}:{}: this text belongs to no game, and is skipped{}", name,
                                  game->line, game->fault ? ": " + game->fault->text : ""));
      continue;
    }
    ++number;
    const auto message = [&](const pdn::Remark& remark) {
      return fmt::format("{}:{}: game {}{}: {}", name, remark.line, number,
                         remark.move > 0 ? fmt::format(", move {}", remark.move) : "", remark.text);
    };
    ReadGame read;
    read.place = fmt::format("{}:{}: game {}", name, game->line, number);
    try {
      read.record = interpreter.record(*game);
    } catch (const InputError& error) {
      game->fault = {game->line, 0, error.what()};
    }
    if (game->fault) {
      read.error = message(*game->fault);
    } else if (visitor.warning) {
      std::ranges::sort(game->slips, {}, [](const pdn::Remark& slip) {
        return std::tie(slip.line, slip.move, slip.text);
      });
      for (const pdn::Remark& slip : game->slips) visitor.warning(message(slip));
    }
    visitor.game(read);
  }
}

}  // namespace tablier
