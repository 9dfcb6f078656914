#include <filesystem>

#include "agents/kinds/alphabeta.hpp"
#include "agents/proofs/book_agent.hpp"
#include "agents/proofs/claims.hpp"
#include "agents/proofs/files.hpp"
#include "agents/tables/tables.hpp"
#include "app/cli/position_arguments.hpp"
#include "arena/export/replacing.hpp"
#include "engine/catalogue.hpp"
#include "engine/story/story.hpp"
#include "engine/support/json.hpp"
#include "search/exact/methods.hpp"
#include "search/proof/check.hpp"

namespace tablier {
namespace {

constexpr int kTableMegabytes = 2048;

/// How many of a book's moves a proof plays, and in how many of its positions it plays another.
std::pair<int, int> kept_and_changed(const Strategy& book, const Proof& proof) {
  std::pair<int, int> counts;
  for (const Claim& claim : proof.claims) {
    for (std::size_t i = 0; i < book.keys.size(); ++i) {
      if (const std::optional<std::size_t> place = claim.strategy.place(book.keys[i]))
        ++(claim.strategy.choices[*place] == book.choices[i] ? counts.first : counts.second);
    }
  }
  return counts;
}

/// Checks a proof, and prints what it shows.
void check_and_print(const Proof& proof, const std::string& path, const Context& context,
                     const Strategy* book = nullptr) {
  const GamePtr game = load_game(proof.game);
  const Tables tables = proof.table.empty() ? Tables{} : cached_tables(game, kTableMegabytes);
  if (!proof.table.empty() && tables.name().empty()) {
    refuse("the proof ends in the table {}; make it with `tablier solve {}`", proof.table,
           proof.game);
  }
  std::vector<CheckedClaim> checked(proof.claims.size());
  at_place(proof.table.empty() ? path : path + ", which needs " + proof.table, [&] {
    const State root = game->parse_position(proof.position);
    exact::share_out(checked.size(), context.threads, [&](std::size_t i, int /*thread*/) {
      checked[i] = check_claim(*game, root, proof.claims[i], tables.solution());
    });
  });
  CheckedClaim all;
  for (const CheckedClaim& one : checked) {
    all = {all.positions + one.positions, all.table_leaves + one.table_leaves, one.longest,
           one.longest_reversible};
  }
  const Claim& first = proof.claims[0];
  Json json{{"game", proof.game},
            {"position", proof.position},
            {"proven", true},
            {"winner", first.wins ? Json(first.seat) : Json()},
            {"positions", all.positions},
            {"table", proof.table},
            {"table_leaves", all.table_leaves},
            {"proof", path}};
  std::string text = first.wins ? Story(*game).side(first.seat) + " wins" : "It is a draw";
  text += fmt::format(". The proof in {} is checked: it has {} positions", path, all.positions);
  if (all.table_leaves > 0)
    text += fmt::format(", and {} lines end in the table {}", all.table_leaves, tables.name());
  if (first.wins) {
    json["longest"] = all.longest;
    json["longest_reversible"] = all.longest_reversible;
    text += fmt::format(
        ".\nIts longest line has {} plies, and at most {} in a row count towards a draw",
        all.longest, all.longest_reversible);
  }
  if (book != nullptr) {
    const auto [kept, changed] = kept_and_changed(*book, proof);
    json["book"] = {{"kept", kept}, {"changed", changed}};
    text += fmt::format(".\nOf the book's moves it keeps {}, changes {}, and does not meet {}",
                        kept, changed, std::ssize(book->keys) - kept - changed);
  }
  fmt::print("{}\n", context.json ? json_text(json) : text + ".");
}

class ProveCommand final : public Command {
  Help help() const override {
    return {"prove", "Prove who wins a position, and write a proof that can be checked",
            "tablier prove moulin --position W:Wa1,d1,g4,b6:Bc3,e4,d5:H0,0"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "--out", .target = &orders_.out, .help = "the proof's file (GAME.proof)"},
        {.name = "--minutes",
         .target = &orders_.minutes,
         .help = "stop after so long; the same command goes on"},
        {.name = "--memory",
         .target = &orders_.megabytes,
         .help = "megabytes for each seat's search",
         .range = {1, 1e6}},
        {.name = "--try",
         .target = &orders_.aim,
         .help = "win or draw: which to try first, if not the likelier"},
        {.name = "--book",
         .target = &book_,
         .help = "hold a draw with this book's moves, wherever they do"},
        {.name = "--no-table",
         .target = &no_table_,
         .help = "prove every line to the end of the game"}};
    where_.add_to(list);
    return list;
  }

  int run(const Context& context) override {
    const GamePtr game = load_game(game_);
    if (!suits_alphabeta(*game))
      refuse("a proof is for games of two seats without chance, and {} is not one", game_);
    if (!orders_.aim.empty() && orders_.aim != "win" && orders_.aim != "draw")
      refuse_unknown("result", orders_.aim, {"win", "draw"});
    const State root = game->afresh(where_.load(*game).state());
    if (root.over()) refuse("the game is over, so there is nothing to prove");
    if (orders_.out.empty()) orders_.out = std::string(game->info().entry.name) + ".proof";
    check_replaceable(orders_.out, Output::Proof);
    orders_.threads = context.threads;
    if (!book_.empty()) orders_.book = std::make_shared<Strategy>(book_for(*game, book_).strategy);
    const Tables tables = no_table_ ? Tables{} : cached_tables(game, kTableMegabytes);
    const Proof proof{game->info().spec, game->position_text(root), tables.name(),
                      find_claims(*game, root, tables, orders_)};
    if (proof.claims.empty()) {
      fmt::print(
          "{}\n",
          context.json
              ? json_text({{"game", proof.game}, {"position", proof.position}, {"proven", false}})
              : "Not proven yet. Run the same command to go on.");
      return 0;
    }
    write_proof(orders_.out, proof);
    check_and_print(proof, orders_.out, context, orders_.book.get());
    for (const Seat seat : {0, 1}) std::filesystem::remove(orders_.progress_file(seat));
    return 0;
  }

  std::string game_;
  PositionArguments where_;
  std::string book_;
  ProofOrders orders_;
  bool no_table_ = false;
};

class ProofCheckCommand final : public Command {
  Help help() const override {
    return {"proof-check", "Check a proof against the rules", "tablier proof-check moulin.proof"};
  }

  std::vector<Argument> arguments() override {
    return {{.name = "FILE", .target = &file_, .help = "from tablier prove", .required = true}};
  }

  int run(const Context& context) override {
    check_and_print(read_proof(file_), file_, context);
    return 0;
  }

  std::string file_;
};

}  // namespace

std::unique_ptr<Command> prove_command() { return std::make_unique<ProveCommand>(); }
std::unique_ptr<Command> proof_check_command() { return std::make_unique<ProofCheckCommand>(); }

}  // namespace tablier
