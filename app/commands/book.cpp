#include "agents/catalogue.hpp"
#include "agents/proofs/files.hpp"
#include "app/cli/command.hpp"
#include "arena/analysis/book_making.hpp"
#include "arena/export/replacing.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/json.hpp"
#include "search/alphabeta/alphabeta.hpp"

namespace tablier {
namespace {

class BookCommand final : public Command {
  Help help() const override {
    return {"book", "Make an opening book for best, from an agent's search, a table or a proof",
            "tablier book dames --positions 200 --out book.safetensors"};
  }

  std::vector<Argument> arguments() override {
    return {
        game_argument(game_),
        {.name = "--out",
         .target = &out_,
         .help = "the file, for best:book=FILE",
         .required = true},
        {.name = "--positions",
         .target = &positions_,
         .help = "how many, at 10 bytes each",
         .range = {1, 1e8}},
        {.name = "--agent", .target = &agent_, .help = "who picks the moves"},
        {.name = "--proof", .target = &proof_, .help = "take the moves from this proof instead"}};
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    if (!suits_alphabeta(*game))
      refuse("a book is for games of two seats without chance, and {} is not one", game_);
    check_replaceable(out_, Output::Book);
    const Proof proof = proof_.empty() ? Proof{game->info().spec, ""} : read_proof(proof_);
    if (proof.game != game->info().spec)
      refuse("{} is about {}, not {}", proof_, proof.game, game_);
    const BookOptions options{.positions = static_cast<std::size_t>(positions_),
                              .agent = load_player(game, agent_).make,
                              .claims = proof.claims};
    const Book book{game->info().spec, make_book(*game, options, context.workers()),
                    proof_.empty() ? agent_ : "a proof"};
    write_book(out_, book);
    const std::size_t size = book.strategy.keys.size();
    fmt::print("{}\n", context.json ? json_text({{"positions", size}, {"out", out_}})
                                    : fmt::format("wrote {} positions to {}", size, out_));
    return 0;
  }

  std::string game_;
  std::string out_;
  std::string agent_ = "best:book=none";
  std::string proof_;
  int positions_ = 1000;
};

}  // namespace

std::unique_ptr<Command> book_command() { return std::make_unique<BookCommand>(); }

}  // namespace tablier
