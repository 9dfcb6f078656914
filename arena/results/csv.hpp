#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tablier {

/// `text` as one cell: in quotes if need be, and behind an apostrophe if a spreadsheet would take
/// it for a formula. Not for numbers, whose minus sign must stay in front.
std::string csv_text(std::string_view text);

/// A player's name as one cell. One that would be taken for a bye or an unknown player gets the
/// apostrophe too.
std::string csv_player(std::string_view name);

/// Takes off the apostrophe that `csv_text` and `csv_player` put on.
std::string_view without_formula_guard(std::string_view cell);

/// Steps through the rows of CSV text, whose lines end in `\n`.
class CsvRows {
 public:
  static constexpr std::size_t kMostCells = 20000;

  /// What is wrong with a row.
  enum class Flaw : std::uint8_t { None, OpenQuote, TooManyCells };

  CsvRows(std::string_view text, char separator) : rest_(text), separator_(separator) {}

  /// Goes to the next row, if there is one.
  bool next();

  /// Without their quotes and outer spaces, and without the empty ones at the row's end.
  const std::vector<std::string>& cells() const { return cells_; }
  /// Empty past the row's end.
  std::string_view cell(std::size_t index) const {
    return index < cells_.size() ? std::string_view(cells_[index]) : "";
  }
  /// How many cells the row has, the empty ones included.
  std::size_t width() const { return width_; }
  /// Where the row starts, from 1.
  std::int64_t line() const { return line_; }
  Flaw flaw() const { return flaw_; }

 private:
  std::string take_cell();

  std::string_view rest_;
  char separator_;
  std::vector<std::string> cells_;
  std::size_t width_ = 0;
  std::int64_t line_ = 0;
  std::int64_t next_line_ = 1;
  Flaw flaw_ = Flaw::None;
};

}  // namespace tablier
