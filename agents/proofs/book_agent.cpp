#include "agents/proofs/book_agent.hpp"

#include "agents/tensors/safetensors.hpp"
#include "engine/support/error.hpp"
#include "engine/support/shipped.hpp"

namespace tablier {

std::span<const EmbeddedFile> embedded_books();

namespace {

class BookAgent final : public Agent {
 public:
  BookAgent(GamePtr game, std::shared_ptr<const Strategy> book, std::unique_ptr<Agent> inner)
      : game_(std::move(game)), book_(std::move(book)), inner_(std::move(inner)) {}

  void reset(std::uint64_t seed) override { inner_->reset(seed); }

  Move choose(const Turn& turn) override {
    const std::optional<Move> known = book_->move_at(*game_, turn.view);
    return known ? *known : inner_->choose(turn);
  }

  Analysis analyse(const Turn& turn, int lines) override { return inner_->analyse(turn, lines); }

 private:
  GamePtr game_;
  std::shared_ptr<const Strategy> book_;
  std::unique_ptr<Agent> inner_;
};

/// The spec without its cap on plies, which is always the last option.
std::string uncapped(const std::string& spec) {
  const std::size_t cap = spec.find("max-plies=");
  return cap == std::string::npos ? spec : spec.substr(0, cap - 1);
}

}  // namespace

Book book_for(const Game& game, const std::string& path) {
  Book book = read_book(expand_home(path));
  const std::string played = uncapped(game.info().spec);
  if (uncapped(book.game) != played)
    refuse("the book {} is for {}, not {}", path, book.game, played);
  return book;
}

std::shared_ptr<const Strategy> read_opening_book(const Game& game, Spec& spec, Player& player) {
  const std::string name = spec.text("book").value_or("shipped");
  const std::string played = uncapped(game.info().spec);
  const EmbeddedFile* shipped = find_embedded(embedded_books(), played + ".safetensors");
  if (name == "none" || (name == "shipped" && shipped == nullptr)) return nullptr;
  Book book =
      name == "shipped" ? parse_book_file(shipped_bytes("books", *shipped)) : book_for(game, name);
  const std::array pieces{bytes_of<std::uint64_t>(book.strategy.keys),
                          bytes_of<std::uint16_t>(book.strategy.choices)};
  player.fingerprint += "+book-" + checksum_of(pieces);
  return std::make_shared<const Strategy>(std::move(book.strategy));
}

std::unique_ptr<Agent> with_book(GamePtr game, std::shared_ptr<const Strategy> book,
                                 std::unique_ptr<Agent> agent) {
  if (!book) return agent;
  return std::make_unique<BookAgent>(std::move(game), std::move(book), std::move(agent));
}

}  // namespace tablier
