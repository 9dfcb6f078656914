#pragma once

#include <string>
#include <string_view>

namespace tablier::web {

/// A page of the manual, made to stand inside the web page.
struct Article {
  std::string title;  ///< As plain text; empty if the page has none.
  /// Without the title, and with each heading a level lower. Links become plain text, as the pages
  /// that they lead to are not served. Any HTML in the Markdown is left out.
  std::string html;
};

/// From CommonMark with GitHub's tables.
Article article_of(std::string_view markdown);

}  // namespace tablier::web
