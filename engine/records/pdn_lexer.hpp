#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tablier::pdn {

/// A piece of PDN that matters. Move numbers yield none. A comment in braces, and marks such as
/// `!?`, come with the token after them.
struct Token {
  enum class Sort : std::uint8_t {
    Tag,
    Setup,   ///< `/FEN "..."/`, among the moves.
    Move,    ///< Or whatever stands where one should, a result such as `4-6` included.
    Result,  ///< One that no move looks like, or `*`.
    Open,
    Close,
    Slip,    ///< Harmless; `text` says what it is.
    Junk,    ///< Not harmless; likewise.
    BadTag,  ///< Junk that starts as a tag does.
    End,
  };

  Sort sort;
  int line;
  std::string text{};   ///< A tag's name, or a move without its spaces.
  std::string value{};  ///< Of a tag or a set-up.
  std::string comment{};
  std::string marks{};
};

/// Cuts a text into tokens. The text must outlive it.
class Lexer {
 public:
  explicit Lexer(std::string_view text) : text_(text), rest_(text) {}

  Token next();

 private:
  std::string_view advance(std::size_t size);
  std::string_view take_while(std::string_view letters);
  bool skip_comment();
  bool skip_marks();
  Token tag(Token::Sort sort, char closer);
  std::string numbers();
  Token uncommented();

  std::string_view text_;
  std::string_view rest_;
  int line_ = 1;
  std::string comment_;  ///< Since the last token, as are the marks.
  std::string marks_;
};

}  // namespace tablier::pdn
