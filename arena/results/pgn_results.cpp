// PGN: tags in brackets, then moves, comments and a result. The moves may be of any game.

#include <algorithm>
#include <array>

#include "arena/results/outcome_text.hpp"
#include "arena/results/source.hpp"
#include "engine/records/tags.hpp"
#include "engine/records/written_tag.hpp"
#include "engine/support/error.hpp"
#include "engine/support/random.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// What has been read of one game.
struct PgnGame {
  std::int64_t line = 0;
  std::map<std::string, std::string, std::less<>> tags;  ///< By folded name.
  std::int64_t words = 0;                                ///< Moves, their numbers and the like.
  std::uint64_t words_hash = 0;
  std::string_view terminator;

  std::string tag(std::string_view name) const {
    const auto found = tags.find(name);
    return found == tags.end() ? "" : found->second;
  }

  GameHash hash() const { return hash_game(tags, words_hash, words * 2 / 3); }
};

/// Not `0-0`, which is castling misspelt.
bool is_terminator(std::string_view word) {
  constexpr std::array<std::string_view, 5> kWords{"1-0", "0-1", "1/2-1/2", "½-½", "*"};
  return std::ranges::find(kWords, word) != kWords.end();
}

class PgnReader {
 public:
  PgnReader(std::string_view text, ResultSource& source)
      : text_(text), rest_(text), source_(source) {}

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
        rest_.substr(0, end).find("\n[White ") != std::string_view::npos) {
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
    ++game_.words;
    game_.words_hash = derive_seed(game_.words_hash, std::hash<std::string_view>{}(word));
    if (depth_ > 0 || !is_terminator(word)) return;
    game_.terminator = word;
    finish_game();
  }

  void read_tag() {
    const std::int64_t line = line_;
    const bool lenient = starts_tag_line(text_, text_.size() - rest_.size());
    const std::optional<WrittenTag> tag = lenient ? any_tag(rest_) : quoted_tag(rest_);
    if (!tag) {
      source_.refuse_line(line, fmt::format("{} is no tag; write one as [White \"Name\"]",
                                            quote(rest_.substr(0, rest_.find('\n')))));
    }
    take(tag->size);
    std::string name = fold(tag->name);
    const bool named = game_.tags.contains("white") || game_.tags.contains("black");
    if (game_.words > 0 || (named && game_.tags.contains(name))) finish_game();
    if (game_.line == 0) game_.line = line;
    game_.tags[std::move(name)] = trim(tag->value);
    if (game_.tags.size() > kMostTags) {
      source_.refuse_line(line, fmt::format("this game has more than {} tags", kMostTags));
    }
  }

  std::string game_name(const PgnGame& game) {
    const std::string variant = game.tag("variant");
    const std::string folded = fold(variant);
    const bool usual = folded.empty() || folded == "standard" || folded == "normal" ||
                       folded == "chess" || folded == "from position";
    return usual ? source_.game() : source_.game_named(game.line, variant);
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
    ResultTable& table = source_.two_seats(game_name(game));
    std::array<std::string, 2> names{"white", "black"};
    std::array<Entrant, 2> entrants{};
    for (const int seat : {0, 1}) {
      const std::string written = game.tag(names[seat]);
      entrants[seat] = entrant_of(written, game.tag(names[seat] + "agent"));
      names[seat] = source_.player(game.line, written).first;
    }
    if (std::ranges::count(entrants, Entrant::Bye) > 0) {
      ++table.byes;
    } else if (const std::optional<Result> result = result_of(verdict_of(game)); !result) {
      ++table.unfinished;
    } else if (!table.leave_out(entrants)) {
      table.add_between(names, *result, source_.results().set_number(to_integer(game.tag("set"))),
                        tells_of_forfeit(game.tag("termination")));
      source_.results().overlap().add_hash(game.hash());
    }
  }

  std::string_view text_;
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
