#include "engine/records/pdn_lexer.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/records/tags.hpp"
#include "engine/records/written_tag.hpp"
#include "engine/support/text.hpp"

namespace tablier::pdn {
namespace {

constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::string_view kDigits = "0123456789";
constexpr std::string_view kBlanks = " \t\n\v\f\x1a";
constexpr std::string_view kNameLetters =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";

std::string_view without(std::string_view letters, std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

bool starts_with_any(std::string_view text, std::string_view letters) {
  return !text.empty() && letters.find(text.front()) != kNowhere;
}

/// Whether an empty line and a tag come next: another game, which no comment runs on into.
bool game_ahead(std::string_view text) {
  if (!text.starts_with("\n\n[")) return false;
  return without(kNameLetters, text.substr(3)).starts_with(" \"") ||
         text.starts_with("\n\n[Event ") || text.starts_with("\n\n[White ");
}

/// The separator that `text` starts with, as word processors spell it too: its length and letter.
std::pair<std::size_t, char> separator(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, char>, 6> kSeparators{
      {{"-", '-'}, {"x", 'x'}, {"X", 'x'}, {":", 'x'}, {"\u2013", '-'}, {"\u00d7", 'x'}}};
  for (const auto& [spelling, letter] : kSeparators) {
    if (text.starts_with(spelling)) return {spelling.size(), letter};
  }
  return {0, ' '};
}

}  // namespace

std::string_view Lexer::advance(std::size_t size) {
  const std::string_view taken = rest_.substr(0, size);
  rest_.remove_prefix(taken.size());
  line_ += static_cast<int>(std::ranges::count(taken, '\n'));
  return taken;
}

std::string_view Lexer::take_while(std::string_view letters) {
  return advance(rest_.find_first_not_of(letters));
}

/// Braces nest if they balance, and otherwise the first to close ends the comment.
bool Lexer::skip_comment() {
  constexpr int kMostNesting = 8;
  std::size_t first_close = kNowhere;
  std::size_t end = 0;
  for (int depth = 0; end < rest_.size() && !game_ahead(rest_.substr(end)); ++end) {
    if (rest_[end] == '{') ++depth;
    if (rest_[end] == '}') {
      first_close = std::min(first_close, end);
      if (--depth == 0) {
        first_close = end;
        break;
      }
    }
    if (depth > kMostNesting && first_close != kNowhere) break;
  }
  const std::string_view text = advance(first_close == kNowhere ? end : first_close + 1);
  if (first_close == kNowhere) return false;
  for (const std::string_view word : words(text.substr(1, text.size() - 2))) {
    comment_.append(comment_.empty() ? "" : " ").append(word);
  }
  return true;
}

/// Skips one thing that says nothing about the moves, if one comes next.
bool Lexer::skip_marks() {
  const std::size_t before = rest_.size();
  if (starts_with_any(rest_, "%;")) {
    advance(rest_.find('\n'));
  } else if (rest_.starts_with('$')) {
    advance(1);
    take_while(kDigits);
  } else if (rest_.starts_with("(!") || rest_.starts_with("(?")) {
    const std::string_view after = without("!?", rest_.substr(1));
    if (after.starts_with(')')) advance(rest_.size() - after.size() + 1);
  } else if (rest_.starts_with("..")) {
    take_while(".");
  } else if (rest_.starts_with("\u2026") || rest_.starts_with("\ufeff")) {
    advance(3);
  } else if (rest_.starts_with("\u00a0")) {
    advance(2);
  } else {
    take_while(starts_with_any(rest_, "!?") ? "!?" : kBlanks);
  }
  const std::string_view skipped = text_.substr(text_.size() - before, before - rest_.size());
  if (starts_with_any(skipped, "$(!?") && skipped != "$")
    marks_.append(marks_.empty() ? "" : " ").append(skipped);
  return !skipped.empty();
}

Token Lexer::tag(Token::Sort sort, char closer) {
  const int line = line_;
  const bool lenient = closer == ']' && starts_tag_line(text_, text_.size() - rest_.size());
  std::optional<WrittenTag> tag = lenient ? any_tag(rest_) : quoted_tag(rest_, closer);
  if (!tag) {
    return {Token::Sort::BadTag, line,
            quote(advance(rest_.find('\n'))) + " is not a tag such as [White \"Name\"]"};
  }
  advance(tag->size);
  if (tag->value.size() > kMostTagBytes)
    return {Token::Sort::BadTag, line, tag_too_long(tag->name)};
  return {sort, line, std::move(tag->name), std::move(tag->value)};
}

/// Numbers joined by separators, which may have spaces around them.
std::string Lexer::numbers() {
  std::string text(take_while(kDigits));
  for (;;) {
    const std::string_view ahead = without(" \t", rest_);
    const auto [size, letter] = separator(ahead);
    const std::string_view number = size == 0 ? "" : without(kBlanks, ahead.substr(size));
    if (!starts_with_any(number, kDigits)) return text;
    advance(rest_.size() - number.size());
    text += letter;
    text += take_while(kDigits);
  }
}

Token Lexer::next() {
  Token token = uncommented();
  token.comment = std::exchange(comment_, {});
  token.marks = std::exchange(marks_, {});
  return token;
}

Token Lexer::uncommented() {
  using enum Token::Sort;
  for (;;) {
    if (skip_marks()) continue;
    const int line = line_;
    if (rest_.empty()) return {End, line};
    for (const std::string_view draw : {"1/2-1/2", "\u00bd-\u00bd"}) {
      if (rest_.starts_with(draw)) return {Result, line, std::string(advance(draw.size()))};
    }
    switch (rest_.front()) {
      case '[': return tag(Tag, ']');
      case '/': return tag(Setup, '/');
      case '*': return {Result, line, std::string(advance(1))};
      case '(': return {Open, line, std::string(advance(1))};
      case ')': return {Close, line, std::string(advance(1))};
      case '.':
      case ',':
      case '}': return {Slip, line, "a stray " + quote(advance(1))};
      case '{':
        if (skip_comment()) continue;
        return {Junk, line, "the comment that opens here is never closed"};
      default: break;
    }
    if (!starts_with_any(rest_, kDigits)) {
      const std::string_view word = advance(rest_.find_first_of(" \t\n{([", 1));
      return {Move, line, std::string(word)};
    }
    std::string text = numbers();
    if (text.find_first_not_of(kDigits) == kNowhere) {
      if (!take_while(".").empty() || rest_.starts_with("\u2026")) continue;
      return {Slip, line, "the number " + quote(text) + " has no dot, and is no move"};
    }
    const bool result = text == "1-1" || text.starts_with("0-") || text.ends_with("-0");
    // A star on a move marks it as forced.
    if (!result && rest_.starts_with('*') && !without(kBlanks, rest_.substr(1)).empty()) advance(1);
    return {result ? Result : Move, line, std::move(text)};
  }
}

}  // namespace tablier::pdn
