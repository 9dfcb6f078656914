#include <algorithm>
#include <cmath>

#include "arena/results/csv_columns.hpp"
#include "arena/results/game_column.hpp"
#include "arena/results/outcome_text.hpp"
#include "arena/results/source.hpp"
#include "engine/support/error.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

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
    if (names_.empty()) refuse("{}: no game stands below the header", source_.name());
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
    names_games_ = columns.game && column_names_games(rows_, *columns.game);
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
    read_names();
    ResultTable& table = table_for(static_cast<int>(names_.size()));
    if (std::ranges::count(entrants_, Entrant::Bye) > 0) {  // whatever it scores
      ++table.byes;
      return;
    }
    if (rows_.width() <= scored) {
      refuse_row("the row ends before its result; write * if unfinished");
    }
    std::optional<Result> result = columns_.places.empty() ? read_result(split_half ? "0.5" : score)
                                                           : read_places(table.shape());
    if (!result) {
      ++table.unfinished;
      return;
    }
    for (std::size_t seat = 0; seat < std::min(names_.size(), columns_.points.size()); ++seat) {
      if (const auto points = number(columns_.points[seat], "points"))
        result->points[seat] = *points;
    }
    if (table.leave_out(entrants_)) return;
    table.add_between(names_, *result, source_.results().set_number(read_set()),
                      columns_.ending && tells_of_forfeit(cell(*columns_.ending)));
    source_.results().overlap().add_hash(hash_of_row());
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

  /// Fills `names_` and `entrants_`. An apostrophe in front makes any name a player's.
  void read_names() {
    names_.clear();
    entrants_.clear();
    std::size_t seats = columns_.players.size();
    while (seats > 2 && cell(columns_.players[seats - 1]).empty()) --seats;
    for (const std::size_t column : std::span(columns_.players).first(seats)) {
      const std::string_view name = without_formula_guard(cell(column));
      if (name.empty()) refuse_row("a player's name is missing; write ? if unknown, or bye");
      const Spellings::Name& known = source_.player(rows_.line(), name);
      names_.push_back(known.first);
      entrants_.push_back(name.size() < cell(column).size() ? Entrant::Player : known.entrant);
    }
    if (seats == 2 && names_[0] == names_[1] && entrants_[0] == Entrant::Player &&
        entrants_[1] == Entrant::Player) {
      refuse_row(fmt::format("{} is on both sides; mend one name", quote(names_[0])));
    }
  }

  GameHash hash_of_row() const {
    GameHash hash;
    for (const std::string& text : rows_.cells()) {
      hash.value = derive_seed(hash.value, std::hash<std::string>{}(text));
    }
    return hash;
  }

  ResultTable& table_for(int seats) {
    const std::string game =
        names_games_ ? source_.game_named(rows_.line(), cell(*columns_.game)) : source_.game();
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
  bool names_games_ = false;
  std::vector<std::string> names_;  ///< By seat, in this row.
  std::vector<Entrant> entrants_;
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
