#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablier {

/// Rows of cells as aligned text, a line each. `alignment` has `l` or `r` for each column; columns
/// past its end are aligned right.
std::string text_table(const std::vector<std::vector<std::string>>& rows,
                       std::string_view alignment);

/// With `?` for each control character, so that a name from a file can't steer a terminal.
std::string printable(std::string_view text);

}  // namespace tablier
