#include "arena/report/html.hpp"

#include <fmt/format.h>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "engine/support/version.hpp"

namespace tablier {

std::span<const EmbeddedFile> report_files();

std::string html_text(std::string_view text) {
  std::string escaped;
  for (const char letter : text) {
    if (std::string_view("&<>\"'").find(letter) != std::string_view::npos) {
      escaped += fmt::format("&#{};", static_cast<int>(letter));
    } else {
      escaped += static_cast<unsigned char>(letter) < ' ' && letter != '\n' ? ' ' : letter;
    }
  }
  return escaped;
}

std::string html_page(std::string_view title, std::string_view body) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>
{1}</style>
</head>
<body>
<main>
<h1>{0}</h1>
{2}<footer>Made by Tablier {3}</footer>
</main>
</body>
</html>
)",
                     html_text(title), find_embedded(report_files(), "report.css")->bytes, body,
                     html_text(build_version()));
}

std::string html_notes(const std::vector<std::string>& sentences) {
  if (sentences.empty()) return "";
  return fmt::format("<p class='note'>{}</p>\n", html_text(join(sentences, " ")));
}

}  // namespace tablier
