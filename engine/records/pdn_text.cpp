#include "engine/records/pdn_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/games/dames/paths.hpp"
#include "engine/support/text.hpp"

namespace tablier::pdn {
namespace {

void add_comment(std::string comment, std::vector<std::string>& out) {
  if (trim(comment).empty()) return;
  // A brace of its own could end the comment early.
  std::ranges::replace(comment, '{', '(');
  std::ranges::replace(comment, '}', ')');
  const std::string braced = fmt::format("{{{}}}", trim(comment));
  for (const std::string_view word : words(braced)) out.emplace_back(word);
}

void add_variations(const WrittenMove& move, int ply, std::vector<std::string>& out) {
  for (const Variation& variation : move.variations) {
    std::vector<std::string> inner = pieces_of(variation, ply);
    if (inner.empty()) continue;
    inner.front().insert(0, "(");
    inner.back() += ")";
    out.insert(out.end(), inner.begin(), inner.end());
  }
}

}  // namespace

std::vector<std::string> pieces_of(const Variation& line, int ply) {
  std::vector<std::string> out;
  if (!line.setup.empty() && line.setup.find_first_of("\"/\\\n") == std::string::npos) {
    out.push_back(fmt::format("/FEN \"{}\"/", line.setup));
  }
  add_comment(line.comment, out);
  bool numbered = true;
  for (const WrittenMove& move : line.moves) {
    // What an annotator wrote in place of a move is kept as a remark.
    if (!dames::parse_path(move.text)) {
      add_comment(move.text + " " + move.comment, out);
      continue;
    }
    std::string piece = ply % 2 == 0 || numbered
                            ? fmt::format("{}{} ", (ply / 2) + 1, ply % 2 == 0 ? "." : "...")
                            : "";
    piece += move.text + (move.marks.starts_with('$') ? " " : "") + move.marks;
    out.push_back(std::move(piece));
    add_comment(move.comment, out);
    add_variations(move, ply++, out);
    numbered = !move.variations.empty();
  }
  return out;
}

std::string variations_text(const WrittenMove& move, int ply) {
  std::vector<std::string> pieces;
  add_variations(move, ply, pieces);
  return join(pieces, " ");
}

WrittenMove annotated_move(std::string move, std::string_view marks, std::string_view variations) {
  WrittenMove written{std::move(move), 0, {}};
  if (marks.empty() && variations.empty()) return written;
  const std::string text = fmt::format("1-2 {}\n{}", marks, variations);
  if (const std::optional<WrittenGame> read = Parser(text).next();
      read && !read->main.moves.empty()) {
    written.marks = read->main.moves[0].marks;
    written.variations = read->main.moves[0].variations;
  }
  return written;
}

}  // namespace tablier::pdn
