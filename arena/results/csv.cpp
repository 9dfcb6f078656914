#include "arena/results/csv.hpp"

#include <algorithm>

#include "arena/ratings/names.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Looks past apostrophes too, so that a name which starts with one comes back as it was.
bool looks_like_formula(std::string_view text) {
  const std::size_t first = text.find_first_not_of("' ");
  return first != std::string_view::npos &&
         std::string_view("=+-@\t\r\n").find(text[first]) != std::string_view::npos;
}

bool looks_like_nobody(std::string_view name) {
  const std::size_t first = name.find_first_not_of('\'');
  return first != std::string_view::npos && entrant_named(name.substr(first)) != Entrant::Player;
}

/// Spreadsheets also leave no-break and zero-width spaces, and byte order marks where files were
/// joined.
std::string_view without_padding(std::string_view cell) {
  for (std::size_t size = 0; size != cell.size();) {
    size = cell.size();
    cell = trim(cell.substr(0, cell.find_last_not_of('\0') + 1));
    for (const std::string_view space : {"\u00a0", "\u202f", "\u200b", "\ufeff", "\x1a"}) {
      if (cell.starts_with(space)) cell.remove_prefix(space.size());
      if (cell.ends_with(space)) cell.remove_suffix(space.size());
    }
  }
  return cell;
}

}  // namespace

std::string csv_text(std::string_view text) {
  std::string cell = looks_like_formula(text) ? "'" : "";
  for (const char letter : text) cell.append(letter == '"' ? 2 : 1, letter);
  return text.find_first_of(",;\t\"\r\n") == std::string_view::npos ? cell : '"' + cell + '"';
}

std::string csv_player(std::string_view name) {
  const bool guarded = looks_like_nobody(name) && !looks_like_formula(name);
  return csv_text((guarded ? "'" : "") + std::string(name));
}

std::string_view without_formula_guard(std::string_view cell) {
  const bool guarded =
      cell.starts_with('\'') && (looks_like_formula(cell) || looks_like_nobody(cell));
  return guarded ? cell.substr(1) : cell;
}

std::string CsvRows::take_cell() {
  std::string cell;
  const std::size_t first = rest_.find_first_not_of(' ');
  if (first != std::string_view::npos && rest_[first] == '"') {
    rest_.remove_prefix(first);
    while (rest_.starts_with('"')) {
      const std::size_t close = std::min(rest_.find('"', 1), rest_.size());
      if (close == rest_.size()) flaw_ = Flaw::OpenQuote;
      cell += rest_.substr(1, close - 1);
      rest_.remove_prefix(std::min(close + 1, rest_.size()));
      if (rest_.starts_with('"')) cell += '"';
    }
    next_line_ += std::ranges::count(cell, '\n');
  }
  const auto ends = [&](char letter) { return letter == separator_ || letter == '\n'; };
  const std::size_t size = std::ranges::find_if(rest_, ends) - rest_.begin();
  cell += rest_.substr(0, size);
  rest_.remove_prefix(size);
  return std::string(without_padding(cell));
}

bool CsvRows::next() {
  if (rest_.empty()) return false;
  line_ = next_line_++;
  flaw_ = Flaw::None;
  cells_.clear();
  for (bool more = true; more;) {
    std::string cell = take_cell();
    if (cells_.size() < kMostCells) {
      cells_.push_back(std::move(cell));
    } else {
      flaw_ = Flaw::TooManyCells;
    }
    more = rest_.starts_with(separator_);
    rest_.remove_prefix(rest_.empty() ? 0 : 1);
  }
  width_ = cells_.size();
  while (!cells_.empty() && cells_.back().empty()) cells_.pop_back();
  return true;
}

}  // namespace tablier
