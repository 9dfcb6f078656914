#include "engine/records/pdn_syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/records/tags.hpp"
#include "engine/support/text.hpp"

namespace tablier::pdn {
namespace {

constexpr int kMostTokens = 1'000'000;
constexpr std::size_t kMostSlips = 20;

/// Builds the tree of a game's moves from its tokens.
class MoveTree {
 public:
  explicit MoveTree(WrittenGame& game) : game_(game) {}

  bool in_variation() const { return !open_.empty(); }

  /// Gives the comment and the marks that came with `token` to the move before it.
  void take_comment(Token& token) {
    if (!token.marks.empty() && !current().moves.empty()) {
      std::string& marks = current().moves.back().marks;
      marks += (marks.empty() ? "" : " ") + std::exchange(token.marks, {});
    }
    if (token.comment.empty()) return;
    std::string& kept =
        current().moves.empty() ? current().comment : current().moves.back().comment;
    kept += (kept.empty() ? "" : " ") + std::exchange(token.comment, {});
  }

  void add(Token& token) {
    using enum Token::Sort;
    take_comment(token);
    if (++tokens_ > kMostTokens) fault(token, fmt::format("it has over {} moves", kMostTokens));
    if (game_.fault) return;
    if (token.sort == Move) {
      current().moves.push_back({std::move(token.text), token.line, {}});
    } else if (token.sort == Open && open_.size() == kMostVariationDepth) {
      fault(token, fmt::format("variations are nested more than {} deep", kMostVariationDepth));
    } else if (token.sort == Open) {
      open_.emplace_back();
      if (open_.size() == 1) opened_at_ = token.line;
    } else if (token.sort == Close) {
      close(token);
    } else if (token.sort == Setup) {
      if (!current().moves.empty()) put_away(std::exchange(current(), {}));
      current().setup = std::move(token.value);
    } else if (token.sort == Slip) {
      game_.note({token.line, 0, std::move(token.text)});
    } else if (token.sort != Result) {
      if (in_variation()) {
        game_.note({token.line, 0, "in a variation: " + token.text});
      } else {
        fault(token, token.text);
      }
    }
  }

  void finish() {
    if (!in_variation() || game_.fault) return;
    game_.fault = {opened_at_, 0, "the variation that opens here is never closed"};
  }

 private:
  Variation& current() { return open_.empty() ? game_.main : open_.back(); }

  void fault(const Token& token, std::string cause) {
    if (!game_.fault) game_.fault = {token.line, 0, std::move(cause)};
  }

  void close(const Token& token) {
    if (open_.empty()) {
      game_.note({token.line, 0, "a stray \")\""});
      return;
    }
    put_away(std::move(open_.back()));
    open_.pop_back();
  }

  /// Keeps a line that has ended at the current depth. A variation goes with the move before it.
  void put_away(Variation line) {
    if (open_.empty()) {
      game_.earlier.push_back(std::move(line));
      return;
    }
    Variation& outer = open_.size() == 1 ? game_.main : open_[open_.size() - 2];
    if (!outer.moves.empty()) outer.moves.back().variations.push_back(std::move(line));
  }

  WrittenGame& game_;
  std::vector<Variation> open_;
  int opened_at_ = 0;
  int tokens_ = 0;
};

}  // namespace

const std::string* WrittenGame::tag(std::string_view name) const {
  for (const auto& [key, value] : tags) {
    if (key.size() == name.size() && fold(key) == fold(name)) return &value;
  }
  return nullptr;
}

std::string WrittenGame::value(std::string_view name) const {
  const std::string* found = tag(name);
  return found == nullptr ? "" : std::string(trim(*found));
}

void WrittenGame::note(Remark slip) {
  if (slips.size() == kMostSlips) slip = {slip.line, 0, "further slips are not shown"};
  if (slips.size() <= kMostSlips) slips.push_back(std::move(slip));
}

void Parser::read_tags(WrittenGame& game) {
  using enum Token::Sort;
  for (;; token_ = lexer_.next()) {
    if (token_.sort == Tag) {
      // A tag that comes again belongs to the next game, and this one has no moves.
      if (game.tag(token_.text) != nullptr) return;
      if (game.tags.size() < kMostTags) {
        game.tags.emplace_back(std::move(token_.text), std::move(token_.value));
      } else if (!game.fault) {
        game.fault = {token_.line, 0, fmt::format("it has more than {} tags", kMostTags)};
      }
    } else if (token_.sort == BadTag) {
      if (!game.fault) game.fault = {token_.line, 0, std::move(token_.text)};
    } else {
      return;
    }
  }
}

void Parser::read_moves(WrittenGame& game) {
  using enum Token::Sort;
  MoveTree tree(game);
  // A tag inside the moves can only be the start of the next game.
  for (; token_.sort != End && token_.sort != Tag && game.terminator.empty();
       token_ = lexer_.next()) {
    game.last_line = token_.line;
    if (token_.sort == Result && (!tree.in_variation() || game.fault))
      game.terminator = token_.text;
    tree.add(token_);
  }
  if (game.terminator.empty()) tree.take_comment(token_);
  tree.finish();
}

std::optional<WrittenGame> Parser::next() {
  if (token_.sort == Token::Sort::End) return std::nullopt;
  WrittenGame game;
  game.line = token_.line;
  game.last_line = token_.line;
  read_tags(game);
  read_moves(game);
  return game;
}

}  // namespace tablier::pdn
