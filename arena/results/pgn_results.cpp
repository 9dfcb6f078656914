// PGN: tags in brackets, then moves, comments and a result. The moves may be of any game.

#include <algorithm>
#include <array>

#include "arena/results/outcome_text.hpp"
#include "arena/results/source.hpp"
#include "engine/records/tags.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// What has been read of one game.
struct PgnGame {
  std::int64_t line = 0;
  std::map<std::string, std::string, std::less<>> tags;  ///< By folded name.
  bool has_moves = false;
  std::string_view terminator;

  std::string tag(std::string_view name) const {
    const auto found = tags.find(name);
    return found == tags.end() ? "" : found->second;
  }
};

/// Not `0-0`, which is castling misspelt.
bool is_terminator(std::string_view word) {
  constexpr std::array<std::string_view, 5> kWords{"1-0", "0-1", "1/2-1/2", "½-½", "*"};
  return std::ranges::find(kWords, word) != kWords.end();
}

class PgnReader {
 public:
  PgnReader(std::string_view text, ResultSource& source) : rest_(text), source_(source) {}

  void read() {
    while (!rest_.empty()) {
      const char next = rest_[0];
      if (next == '[') {
        read_tag();
      } else if (next == '{') {
        skip_comment();
      } else if (next == ';' || next == '%') {
        take(rest_.find('\n'));
      } else if (next == '(' || next == ')') {
        depth_ = next == '(' ? depth_ + 1 : std::max<std::size_t>(depth_, 1) - 1;
        if (depth_ > kMostVariationDepth) {
          source_.refuse_line(
              line_, fmt::format("variations are nested more than {} deep", kMostVariationDepth));
        }
        take(1);
      } else if (static_cast<unsigned char>(next) <= ' ') {
        take(1);
      } else {
        read_word();
      }
    }
    finish_game();
    if (games_ == 0) refuse("{}: no game is in this file", source_.name());
  }

 private:
  std::string_view take(std::size_t size) {
    const std::string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(taken.size());
    line_ += std::ranges::count(taken, '\n');
    return taken;
  }

  /// A comment that ran into the next game would hide it, and give its result to this one.
  void skip_comment() {
    const std::size_t end = rest_.find('}');
    if (end == std::string_view::npos ||
        rest_.substr(0, end).find("\n[White \"") != std::string_view::npos) {
      source_.refuse_line(line_, "this comment has no end; close it with }");
    }
    take(end + 1);
  }

  void read_word() {
    const auto ends = [](char letter) {
      return static_cast<unsigned char>(letter) <= ' ' || letter == '[' || letter == '{' ||
             letter == '(' || letter == ')' || letter == ';';
    };
    const std::string_view word = take(std::ranges::find_if(rest_, ends) - rest_.begin());
    if (game_.line == 0) game_.line = line_;
    game_.has_moves = true;
    if (depth_ > 0 || !is_terminator(word)) return;
    game_.terminator = word;
    finish_game();
  }

  /// The value ends at the first quote before a bracket, so unescaped quotes within it do no harm.
  void read_tag() {
    const std::int64_t line = line_;
    const std::size_t open = rest_.find_first_of("\"]\n");
    std::string value;
    bool closed = false;
    std::size_t at = open == std::string_view::npos || rest_[open] != '"' ? rest_.size() : open + 1;
    for (; at < rest_.size() && rest_[at] != '\n'; ++at) {
      if (rest_[at] == '"') {
        const std::size_t after = rest_.find_first_not_of(" \t\n", at + 1);
        closed = after != std::string_view::npos && rest_[after] == ']';
        if (closed) break;
      }
      const std::string_view pair = rest_.substr(at, 2);
      if (pair == "\\\"" || pair == "\\\\") ++at;
      value += rest_[at];
    }
    if (!closed) {
      source_.refuse_line(line, fmt::format("{} is no tag; write one as [White \"Name\"]",
                                            quote(rest_.substr(0, rest_.find('\n')))));
    }
    std::string name = fold(trim(rest_.substr(1, open - 1)));
    take(rest_.find(']', at) + 1);
    const bool named = game_.tags.contains("white") || game_.tags.contains("black");
    if (game_.has_moves || (named && game_.tags.contains(name))) finish_game();
    if (game_.line == 0) game_.line = line;
    game_.tags[std::move(name)] = trim(value);
    if (game_.tags.size() > kMostTags) {
      source_.refuse_line(line, fmt::format("this game has more than {} tags", kMostTags));
    }
  }

  std::string game_name(const PgnGame& game) const {
    std::string variant = game.tag("variant");
    const std::string folded = fold(variant);
    const bool usual = folded.empty() || folded == "standard" || folded == "normal" ||
                       folded == "chess" || folded == "from position";
    return usual ? source_.game() : variant;
  }

  Verdict verdict_of(const PgnGame& game) {
    const std::string tag = game.tag("result");
    const std::optional<Verdict> tagged = read_verdict(tag);
    if (!tagged) {
      source_.refuse_line(game.line, fmt::format("game {}: the result {} is not one of 1-0, 0-1, "
                                                 "1/2-1/2, 2-0, 0-2, 1-1 and *",
                                                 games_, quote(tag)));
    }
    const Verdict ended = *read_verdict(game.terminator);
    if (ended == Verdict::Unfinished || ended == *tagged) return *tagged;
    const bool by_tag = *tagged != Verdict::Unfinished;
    if (!tag.empty()) {
      source_.warn(
          game.line,
          fmt::format("game {}: the Result tag says {} but the moves end in {}; taking {}", games_,
                      quote(tag), game.terminator, by_tag ? "the tag" : "the end"));
    }
    return by_tag ? *tagged : ended;
  }

  void finish_game() {
    const PgnGame game = std::exchange(game_, {});
    depth_ = 0;
    if (game.tags.empty() && game.terminator.empty()) return;  // a title, or a stray word
    ++games_;
    const std::array names{game.tag("white"), game.tag("black")};
    for (const std::string& name : names) source_.check_name(game.line, name);
    ResultTable& table = source_.two_seats(game_name(game));
    if (const std::optional<Result> result = result_of(verdict_of(game))) {
      table.add(names, *result, source_.results().set_number(to_integer(game.tag("set"))),
                tells_of_forfeit(game.tag("termination")));
    } else {
      ++table.unfinished;
    }
  }

  std::string_view rest_;
  ResultSource& source_;
  std::int64_t line_ = 1;
  std::size_t depth_ = 0;  ///< Of variations.
  std::int64_t games_ = 0;
  PgnGame game_;
};

}  // namespace

void read_pgn_results(std::string_view text, ResultSource& source) {
  PgnReader(text, source).read();
}

}  // namespace tablier
