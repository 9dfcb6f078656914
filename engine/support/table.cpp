#include "engine/support/table.hpp"

#include <algorithm>

#include "engine/support/unicode.hpp"

namespace tablier {

std::string text_table(const std::vector<std::vector<std::string>>& rows,
                       std::string_view alignment) {
  std::vector<std::size_t> widths;
  for (const auto& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], unicode::display_width(row[i]));
    }
  }
  std::string text;
  for (const auto& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - unicode::display_width(row[i]), ' ');
      line += i < alignment.size() && alignment[i] == 'l' ? row[i] + padding : padding + row[i];
      line += "  ";
    }
    text += line.erase(line.find_last_not_of(' ') + 1) + '\n';
  }
  return text;
}

std::string printable(std::string_view text) {
  std::string shown(text);
  for (char& letter : shown) {
    if (static_cast<unsigned char>(letter) < ' ' || letter == 0x7f) letter = '?';
  }
  return shown;
}

}  // namespace tablier
