#pragma once

#include <string>
#include <string_view>

namespace tablier {

/// `text` as one cell: in quotes if need be, and behind an apostrophe if a spreadsheet would take
/// it for a formula. Not for numbers, whose minus sign must stay in front.
std::string csv_text(std::string_view text);

/// Takes off the apostrophe that `csv_text` puts on.
std::string_view without_formula_guard(std::string_view cell);

}  // namespace tablier
