// The entries of a `.mat` file, played through by the rules.

#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/records/mat.hpp"
#include "engine/records/mat_syntax.hpp"
#include "engine/records/reader.hpp"
#include "engine/records/replay.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

using MatSort = MatEntry::Sort;

bool has_entry(std::span<const MatGame> games, MatSort sort) {
  return std::ranges::any_of(games, [&](const MatGame& game) {
    return std::ranges::count(game.entries, sort, &MatEntry::sort) > 0;
  });
}

GamePtr game_of_match(const MatMatch& match) {
  const std::string variation = match.tag("variation");
  if (!variation.empty() && variation != "backgammon")
    refuse("this is {}, not backgammon", quote(variation));
  if (match.length > backgammon::kLongestMatch) {
    refuse("the match is to {}; the limit is {}", match.length, backgammon::kLongestMatch);
  }
  const bool money = match.length == 0;
  return load_game(fmt::format(
      "backgammon:match={},cube={},crawford={},jacoby={},beavers={}", match.length,
      match.tag("cubelimit") != "1" || has_entry(match.games, MatSort::Double),
      money || match.tag("crawford") != "off", money && match.tag("jacoby") == "on",
      money && (match.tag("beaver") == "on" || has_entry(match.games, MatSort::Beaver))));
}

/// The column that rolls first. Spaces may have been lost, but only the right column ends a line.
int starting_column(const MatGame& game) {
  const std::vector<MatEntry>& all = game.entries;
  if (all.size() > 1 && all[1].sort < MatSort::Win) return all[0].line == all[1].line ? 0 : 1;
  return all.empty() || all[0].sort != MatSort::Play ? 0 : all[0].column;
}

/// A file may take up a match in its middle.
State start_of_match(const Game& game, const MatGame& first) {
  const auto& typed = dynamic_cast<const GameOf<backgammon::Rules>&>(game);
  backgammon::Position position = typed.rules().start();
  backgammon::Conditions& match = position.conditions;
  if (!match.match() || !first.scores) return game.initial();
  for (const Seat seat : {0, 1}) match.score[seat] = std::min((*first.scores)[seat], 999);
  match.crawford = typed.rules().crawford_rule() && (match.away(0) == 1) != (match.away(1) == 1) &&
                   !has_entry({&first, 1}, MatSort::Double);
  return game.parse_position(game.position_text(typed.state_of(position)));
}

/// Plays the games of one match, or one game for money.
class MatReplay {
 public:
  MatReplay(const Game& game, const MatGame& first)
      : played_(game, start_of_match(game, first)),
        first_column_(position().conditions.match() ? 0 : starting_column(first)) {}

  std::int64_t line = 0;  ///< Of the entry at hand.

  /// `next` is the game that follows in the file, if one does.
  void play_game(const MatGame& game, const MatGame* next) {
    line = game.line;
    check_scores(game);
    ended_ = false;
    starter_ = starting_column(game) ^ first_column_;
    for (const MatEntry& entry : game.entries) {
      line = entry.line;
      if (entry.sort < MatSort::Win) play_entry(entry);
    }
    if (!ended_) give_up(game, next);
  }

  GameRecord record(const MatGame& first) const {
    GameRecord record = record_of(played_);
    record.players = {first.names[first_column_], first.names[1 - first_column_]};
    if (match_winner_) {
      record.result = Result::won_by(*match_winner_);
      record.ending = "resignation";
    }
    return record;
  }

 private:
  const backgammon::Position& position() const {
    return played_.state().as<backgammon::Position>();
  }

  void check_scores(const MatGame& game) const {
    const backgammon::Conditions& match = position().conditions;
    if (!match.match() || !game.scores) return;
    if (played_.state().over() || match_winner_)
      refuse("this game comes after the end of the match");
    const bool fresh = position().phase == backgammon::Phase::FirstRoll;
    if (!fresh) refuse("the game before this one has no result");
    if ((*game.scores)[0] == match.score[0] && (*game.scores)[1] == match.score[1]) return;
    refuse("the score is given as {} to {}, but the games before make it {} to {}",
           (*game.scores)[0], (*game.scores)[1], match.score[0], match.score[1]);
  }

  void play(std::string_view token) {
    played_.play(token);
    ended_ = position().ended() || position().phase == backgammon::Phase::FirstRoll;
  }

  void play_entry(const MatEntry& entry) {
    if (ended_) refuse("the game is already over");
    const bool after_beaver = std::exchange(beavered_, entry.sort == MatSort::Beaver);
    switch (entry.sort) {
      case MatSort::Play: play_roll(entry); break;
      case MatSort::Double:
        if (position().phase != backgammon::Phase::MayDouble)
          refuse("the rules allow no double here");
        play("double");
        break;
      case MatSort::Beaver: play("beaver"); break;
      default:
        if (!after_beaver) play(entry.sort == MatSort::Take ? "take" : "drop");
    }
  }

  /// A player who resigns on seeing a roll leaves it blank, or with question marks.
  void play_roll(const MatEntry& entry) {
    if (position().phase == backgammon::Phase::Play)
      refuse("the roll before this one was not played");
    std::string dice = entry.dice;
    std::ranges::sort(dice);
    if (position().phase != backgammon::Phase::FirstRoll || starter_ == 0)
      std::ranges::reverse(dice);
    played_.play("@" + dice);
    if (entry.words.find('/') != std::string::npos) {
      play(entry.words);
    } else if (backgammon::Plays(position().own(), position().enemy(), position().roll)[0] ==
               backgammon::kPass) {
      play("pass");
    }
  }

  /// The next game's score tells the winner more surely than a column does.
  int winning_column(const MatGame& game, const MatGame* next, const MatEntry& result) const {
    if (next != nullptr && next->scores && game.scores && *next->scores != *game.scores) {
      return (*next->scores)[0] > (*game.scores)[0] ? 0 : 1;
    }
    return result.sort == MatSort::Win ? result.column : 1 - result.column;
  }

  void give_up(const MatGame& game, const MatGame* next) {
    auto result = std::ranges::find(game.entries, MatSort::Win, &MatEntry::sort);
    if (result == game.entries.end())
      result = std::ranges::find(game.entries, MatSort::Loss, &MatEntry::sort);
    if (result == game.entries.end()) return;
    const Seat winner = winning_column(game, next, *result) ^ first_column_;
    const std::vector<std::string_view> said = words(result->words);
    const std::int64_t points = said.empty() ? 1 : to_integer(said[0]).value_or(1);
    const backgammon::Position before = position();
    const int cube = before.cube.value;
    const int degree =
        (std::clamp<int>(std::min<std::int64_t>(points, 999), 1, 3 * cube) + cube - 1) / cube;
    const bool whole_match =
        result->words.find("match") != std::string::npos ||
        (before.conditions.match() && points >= before.conditions.away(winner));
    if (whole_match && before.conditions.match() &&
        degree * cube < before.conditions.away(winner)) {
      match_winner_ = winner;
    } else {
      played_.play(backgammon::Resignation{1 - winner, degree}.to_move());
    }
  }

  Playthrough played_;
  int first_column_;  ///< That of seat 0, which for money is the one who starts.
  Seat starter_ = 0;
  bool ended_ = false;
  bool beavered_ = false;
  std::optional<Seat> match_winner_;  ///< If the whole match was given up.
};

void keep_tags(const MatMatch& match, GameRecord& record) {
  for (auto [name, value] : match.tags) {
    std::erase(name, ' ');
    const std::string folded = fold(name);
    constexpr std::array kRead{"player1", "player2", "variation", "crawford",
                               "jacoby",  "beaver",  "cubelimit"};
    if (std::ranges::count(kRead, folded) > 0 || value.empty()) continue;
    record.tags.emplace_back(folded == "eventdate" ? "Date" : name, value);
  }
}

ReadGame read_mat_games(std::string_view name, std::int64_t number, const MatMatch& match,
                        std::size_t first, std::size_t end, GamePtr& game) {
  const std::span games = std::span(match.games).subspan(first, end - first);
  std::int64_t line = first == 0 ? match.line : games[0].line;
  ReadGame read{
      .record = {}, .place = fmt::format("{}:{}: game {}", name, line, number), .error = ""};
  for (const MatGame& each : games) {
    if (read.error.empty() && !each.error.empty())
      read.error = fmt::format("{}:{}", name, each.error);
  }
  if (!read.error.empty()) return read;
  std::optional<MatReplay> replay;
  try {
    if (games.empty() || !games[0].scores) refuse("no game with its two players follows");
    if (!game) game = game_of_match(match);
    replay.emplace(*game, games[0]);
    for (std::size_t i = first; i < end; ++i) {
      // Some programs begin a game that nobody plays.
      if (match.games[i].entries.empty() && i > first && i + 1 == end) break;
      replay->play_game(match.games[i], i + 1 < match.games.size() ? &match.games[i + 1] : nullptr);
    }
    read.record = replay->record(games[0]);
    keep_tags(match, read.record);
    read.plies = std::ssize(read.record.moves);
    read.moves_hash = std::hash<std::string>{}(join(read.record.moves, " "));
  } catch (const InputError& error) {
    read.error = fmt::format("{}:{}: {}", name, replay ? replay->line : line, error.what());
  }
  return read;
}

/// A match that is copied from a web page keeps its columns by no-break spaces.
std::string with_plain_spaces(std::string_view text) {
  constexpr std::string_view kNoBreak = "\u00a0";
  std::string plain;
  for (std::size_t at = 0; (at = text.find(kNoBreak)) != std::string_view::npos;) {
    plain.append(text.substr(0, at)) += ' ';
    text.remove_prefix(at + kNoBreak.size());
  }
  return plain.append(text);
}

}  // namespace

bool holds_mat(std::string_view text) {
  constexpr std::size_t kLongestHeader = 1 << 16;
  const std::string header = with_plain_spaces(text.substr(0, kLongestHeader));
  return std::ranges::any_of(
      split(header, '\n'), [](std::string_view line) { return match_length_in(line).has_value(); });
}

void read_mat(std::string_view name, std::string_view text, const RecordVisitor& visitor) {
  std::int64_t number = 0;
  const std::string plain = with_plain_spaces(text);
  for (const MatMatch& match : parse_mat(plain)) {
    GamePtr game;
    std::size_t first = 0;
    do {
      const std::size_t end =
          match.length > 0 ? match.games.size() : std::min(first + 1, match.games.size());
      ReadGame read = read_mat_games(name, ++number, match, first, end, game);
      visitor.game(read);
      first = end;
    } while (first < match.games.size());
  }
}

void refuse_other_match_files(std::string_view name, std::string_view bytes) {
  const std::string folded = fold(name);
  if (holds_mat(bytes)) return;
  if (folded.ends_with(".xg") || folded.ends_with(".xgp") || bytes.starts_with("RGMH")) {
    refuse("{} is eXtreme Gammon's own .xg; there, export the match as text, and give that file",
           name);
  }
  const std::string_view start = bytes.substr(0, 200);
  if (folded.ends_with(".sgf") ||
      (start.find("(;") != start.npos && start.find("GM[6]") != start.npos)) {
    refuse(
        "{} is .sgf; in GNU Backgammon, `load match FILE` and `export match mat NEW.mat` convert "
        "it",
        name);
  }
}

}  // namespace tablier
