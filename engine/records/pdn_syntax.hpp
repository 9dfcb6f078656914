#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/records/pdn_lexer.hpp"

namespace tablier::pdn {

/// Something to tell the user about a line of the file.
struct Remark {
  int line = 0;
  int move = 0;  ///< The move's number, or 0 if it is about no move.
  std::string text;
};

struct Variation;

/// A move as it is written, with the variations that follow it.
struct WrittenMove {
  std::string text;
  int line = 0;
  std::vector<Variation> variations;
  std::string comment{};
  std::string marks{};
};

/// Moves in a row: the game's own, or an alternative.
struct Variation {
  std::string setup;  ///< The FEN that it starts from, if it gives one.
  std::vector<WrittenMove> moves;
  std::string comment{};  ///< Before the first move.
};

/// A game whose moves have not been tried on a board yet.
struct WrittenGame {
  int line = 0;
  std::vector<std::pair<std::string, std::string>> tags;
  Variation main;
  std::string terminator;
  int last_line = 0;
  std::vector<Remark> slips;
  std::optional<Remark> fault;  ///< The first.
  /// What was played before the set-up that `main` starts from, a line for each set-up.
  std::vector<Variation> earlier{};

  /// Null if it is absent. Letter case does not matter.
  const std::string* tag(std::string_view name) const;
  /// Trimmed, and empty if it is absent.
  std::string value(std::string_view name) const;
  void note(Remark slip);
};

/// Cuts a text into games. One with a fault ends where it would have, and harms no other.
class Parser {
 public:
  explicit Parser(std::string_view text) : lexer_(text), token_(lexer_.next()) {}

  std::optional<WrittenGame> next();

 private:
  void read_tags(WrittenGame& game);
  void read_moves(WrittenGame& game);

  Lexer lexer_;
  Token token_;
};

}  // namespace tablier::pdn
