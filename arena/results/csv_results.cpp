#include <algorithm>
#include <cmath>
#include <unordered_map>

#include "arena/results/csv_columns.hpp"
#include "arena/results/outcome_text.hpp"
#include "arena/results/source.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Spells a last letter such as é as e and a combining accent, as a Mac may have saved it.
void split_last_accent(std::string& key) {
  // For each of à to ÿ, its letter and the second byte of its accent.
  constexpr std::string_view kLetters = "aaaaaa ceeeeiiii nooooo  uuuuy y";
  constexpr std::string_view kAccents =
      "\x80\x81\x82\x83\x88\x8a \xa7\x80\x81\x82\x88\x80\x81\x82\x88"
      " \x83\x80\x81\x82\x83\x88  \x80\x81\x82\x88\x81 \x88";
  static_assert(kLetters.size() == kAccents.size());
  if (key.size() < 2 || key[key.size() - 2] != '\xc3') return;
  const std::size_t index = static_cast<unsigned char>(key.back()) - std::size_t{0xa0};
  if (index >= kLetters.size() || kLetters[index] == ' ') return;
  key.replace(key.size() - 2, 2, {kLetters[index], '\xcc', kAccents[index]});
}

/// In lower case with single spaces. Accents stay: they may tell two people apart.
std::string name_key(std::string_view name) {
  std::string key;
  for (const char letter : name) {
    const auto byte = static_cast<unsigned char>(letter);
    const bool accented = key.ends_with('\xc3') && byte >= 0x80 && byte <= 0x9e;
    const bool no_break = key.ends_with('\xc2') && byte == 0xa0;
    if (no_break) key.pop_back();
    const bool space = byte <= ' ' || no_break;
    if (space && key.ends_with(' ')) continue;
    key += space ? ' '
                 : static_cast<char>(accented || (byte >= 'A' && byte <= 'Z') ? byte + 32 : byte);
    split_last_accent(key);
  }
  return key;
}

/// The rows below a header.
class ResultSheet {
 public:
  ResultSheet(const CsvRows& header, ResultSource& source) : rows_(header), source_(source) {}

  void read() {
    take_header(*result_columns(rows_));
    while (rows_.next()) {
      if (rows_.flaw() == CsvRows::Flaw::OpenQuote) refuse_row("a quote opens and never closes");
      if (rows_.flaw() == CsvRows::Flaw::TooManyCells) {
        refuse_row(fmt::format("the row has over {} cells, the limit", CsvRows::kMostCells));
      }
      if (!rows_.cells().empty() && !read_title()) read_row();
    }
    if (spellings_.empty()) refuse("{}: no game stands below the header", source_.name());
  }

 private:
  [[noreturn]] void refuse_row(std::string_view message) const {
    source_.refuse_line(rows_.line(), message);
  }

  void take_header(const ResultColumns& columns) {
    if (!columns.repeated.empty()) {
      refuse_row(fmt::format("several columns mean {}; keep one", quote(columns.repeated)));
    }
    columns_ = columns;
    names_games_.reset();
  }

  /// A lone cell is a title if it names a round, or if a header follows it.
  bool read_title() {
    if (std::ranges::count_if(rows_.cells(), [](auto& cell) { return !cell.empty(); }) > 1) {
      return false;
    }
    const std::string title = fold(rows_.cells().back());
    CsvRows ahead = rows_;
    while (ahead.next() && ahead.cells().empty()) continue;
    if (!title.starts_with("round ") && !title.starts_with("ronde ") && !result_columns(ahead)) {
      refuse_row(
          fmt::format("{} stands alone, but a game needs its players and a result; "
                      "complete the row or remove it",
                      quote(rows_.cells().back())));
    }
    source_.warn(rows_.line(), fmt::format("taking {} for a title", quote(rows_.cells().back())));
    return true;
  }

  void read_row() {
    const std::size_t scored = columns_.places.empty() ? *columns_.result : columns_.places[0];
    const std::string_view score = rows_.cell(scored);
    if (score.empty() || static_cast<unsigned char>(score[0]) > '9') {
      if (const auto header = result_columns(rows_)) return take_header(*header);
    }
    // A decimal comma between commas makes two cells of one.
    const bool split_half =
        rows_.width() == columns_.width + 1 && score == "0" && rows_.cell(scored + 1) == "5";
    skipped_ = split_half ? scored + 1 : CsvRows::kMostCells;
    if (!split_half && rows_.cells().size() > columns_.width) {
      refuse_row(
          fmt::format("the row has {} cells and the header {}; put quotes around a cell "
                      "that holds the separator",
                      rows_.cells().size(), columns_.width));
    }
    if (rows_.width() <= scored)
      refuse_row("the row ends before its result; write * if unfinished");
    const std::vector<std::string> names = read_names();
    ResultTable& table = table_for(static_cast<int>(names.size()));
    std::optional<Result> result = columns_.places.empty() ? read_result(split_half ? "0.5" : score)
                                                           : read_places(table.shape());
    if (!result) {
      ++table.unfinished;
      return;
    }
    for (std::size_t seat = 0; seat < std::min(names.size(), columns_.points.size()); ++seat) {
      if (const auto points = number(columns_.points[seat], "points"))
        result->points[seat] = *points;
    }
    table.add(names, *result, source_.results().set_number(read_set()),
              columns_.ending && tells_of_forfeit(cell(*columns_.ending)));
  }

  std::optional<std::int64_t> read_set() const {
    const std::string_view text = columns_.set ? cell(*columns_.set) : "";
    if (text.empty()) return std::nullopt;
    if (const std::optional<std::int64_t> set = to_integer(text)) return set;
    // pandas writes 3 as 3.0 in a column with gaps. A spreadsheet may have rounded a long number.
    const std::optional<double> real = to_real(text);
    if (real && std::abs(*real) < 1e9 && *real == std::floor(*real)) return static_cast<int>(*real);
    source_.warn(rows_.line(),
                 fmt::format("cannot read the set {}, so this game stands alone", quote(text)));
    return std::nullopt;
  }

  std::string_view cell(std::size_t column) const {
    return rows_.cell(column < skipped_ ? column : column + 1);
  }

  std::optional<int> number(std::size_t column, std::string_view what) const {
    if (cell(column).empty()) return std::nullopt;
    const std::optional<double> value = to_real(cell(column));
    if (!value || std::abs(*value) > 1e9 || *value != static_cast<int>(*value)) {
      refuse_row(fmt::format("{} must be a whole number, not {}", what, quote(cell(column))));
    }
    return static_cast<int>(*value);
  }

  /// The first spelling of a name stands for all that differ only in case and spaces.
  const std::string& spelling(std::string_view name) {
    const auto [known, added] = spellings_.try_emplace(std::string(name));
    if (!added) return known->second;
    source_.check_name(rows_.line(), name);
    known->second = first_spellings_.try_emplace(name_key(name), name).first->second;
    if (known->second != name) {
      source_.warn(rows_.line(),
                   fmt::format("taking {} for {}", quote(name), quote(known->second)));
    }
    return known->second;
  }

  std::vector<std::string> read_names() {
    std::vector<std::string> names;
    names.reserve(columns_.players.size());
    for (const std::size_t column : columns_.players) {
      names.push_back(spelling(without_formula_guard(cell(column))));
    }
    while (names.size() > 2 && names.back().empty()) names.pop_back();
    if (std::ranges::count(names, "") > 0) refuse_row("a player's name is missing");
    if (names.size() == 2 && names[0] == names[1] && names[0] != "?") {
      refuse_row(fmt::format("{} is on both sides; mend one name", quote(names[0])));
    }
    return names;
  }

  /// A column called "game" may as well number the games, so its first cell decides.
  ResultTable& table_for(int seats) {
    if (!names_games_) names_games_ = columns_.game && !spec_if_ours(cell(*columns_.game)).empty();
    const std::string game = *names_games_ ? std::string(cell(*columns_.game)) : source_.game();
    if (game.empty()) refuse_row("the game's name is missing");
    if (seats == 2) return source_.two_seats(game);
    ResultTable*& table = larger_tables_[{game, seats}];
    if (table == nullptr) {
      Results& results = source_.results();
      table =
          spec_if_ours(game).empty() ? &results.table({game, seats}) : &results.table_of_spec(game);
    }
    if (table->shape().seats != seats) {
      refuse_row(fmt::format("{} has {} seats, not {}", game, table->shape().seats, seats));
    }
    return *table;
  }

  std::optional<Result> read_result(std::string_view text) const {
    const std::optional<Verdict> verdict = read_verdict(text);
    if (!verdict) {
      refuse_row(
          fmt::format("cannot read the result {}; write 1-0, 0-1, 1/2-1/2, 2-0, 0-2, 1-1, "
                      "the first player's 1, 0.5 or 0, or * if unfinished",
                      quote(text)));
    }
    return result_of(*verdict);
  }

  std::optional<Result> read_places(const TableShape& shape) const {
    Result result;
    int blank = 0;
    for (Seat seat = 0; seat < shape.seats; ++seat) {
      const std::size_t column = columns_.places[seat];
      const std::optional<int> place =
          cell(column) == "*" ? std::nullopt : number(column, "a place");
      if (place && (*place < 1 || *place > shape.seats)) {
        refuse_row(fmt::format("a place must be from 1 to {}, not {}", shape.seats, *place));
      }
      blank += place ? 0 : 1;
      result.place[seat] = place.value_or(1) - 1;
      if (result.place[seat] != result.place[shape.teams[seat]]) {
        refuse_row("partners must have the same place");
      }
    }
    if (blank > 0 && blank < shape.seats) refuse_row("a player's place is missing");
    return blank == 0 ? std::optional(result) : std::nullopt;
  }

  CsvRows rows_;
  ResultSource& source_;
  ResultColumns columns_;
  std::size_t skipped_ = 0;  ///< A cell of this row that belongs to the one before it.
  std::optional<bool> names_games_;
  std::unordered_map<std::string, std::string> spellings_;
  std::unordered_map<std::string, std::string> first_spellings_;
  std::map<std::pair<std::string, int>, ResultTable*> larger_tables_;
};

/// Titles may stand above the header, but a game there would be lost.
void check_titles(CsvRows rows, const CsvRows& header, const ResultSource& source) {
  const ResultColumns columns = *result_columns(header);
  while (columns.result && rows.next() && rows.line() < header.line()) {
    const bool named =
        !rows.cell(columns.players[0]).empty() && !rows.cell(columns.players[1]).empty();
    const Verdict verdict = read_verdict(rows.cell(*columns.result)).value_or(Verdict::Unfinished);
    if (named && verdict != Verdict::Unfinished) {
      source.refuse_line(rows.line(), "this game stands above the header; move it below");
    }
  }
}

}  // namespace

void read_csv_results(std::string_view text, ResultSource& source) {
  constexpr int kLastHeaderLine = 100;
  for (const char separator : {',', ';', '\t', '|'}) {
    for (CsvRows rows(text, separator); rows.next() && rows.line() <= kLastHeaderLine;) {
      if (!result_columns(rows)) continue;
      check_titles(CsvRows(text, separator), rows, source);
      return ResultSheet(rows, source).read();
    }
  }
  refuse(
      "{}: found no header in the first {} lines; name the columns white, black, result (or "
      "player1, player2, result, or blancs, noirs, résultat), between commas, semicolons or tabs",
      source.name(), kLastHeaderLine);
}

}  // namespace tablier
