#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablier {

/// `text` so that it stays text, in an element or in a quoted attribute.
std::string html_text(std::string_view text);

/// A whole page around `body`, with its style inside. It loads nothing and runs no script.
std::string html_page(std::string_view title, std::string_view body);

/// A paragraph of small print, or nothing for no sentences.
std::string html_notes(const std::vector<std::string>& sentences);

}  // namespace tablier
