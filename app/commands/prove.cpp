#include <filesystem>

#include "agents/kinds/alphabeta.hpp"
#include "agents/network/source.hpp"
#include "agents/proofs/files.hpp"
#include "agents/tables/tables.hpp"
#include "app/cli/position_arguments.hpp"
#include "arena/export/replacing.hpp"
#include "engine/catalogue.hpp"
#include "engine/story/story.hpp"
#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"
#include "engine/support/progress.hpp"
#include "os/interrupt.hpp"
#include "search/proof/check.hpp"
#include "search/proof/prover.hpp"

namespace tablier {
namespace {

constexpr int kTableMegabytes = 2048;

/// Checks a proof, and prints what it shows.
void check_and_print(const Proof& proof, const std::string& path, const Context& context) {
  const GamePtr game = load_game(proof.game);
  const Tables tables = proof.table.empty() ? Tables{} : cached_tables(game, kTableMegabytes);
  if (!proof.table.empty() && tables.name().empty()) {
    refuse("the proof ends in the table {}; make it with `tablier solve {}`", proof.table,
           proof.game);
  }
  CheckedClaim all;
  for (const Claim& claim : proof.claims) {
    const CheckedClaim one =
        at_place(proof.table.empty() ? path : path + ", which needs " + proof.table, [&] {
          return check_claim(*game, game->parse_position(proof.position), claim, tables.solution());
        });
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
  fmt::print("{}\n", context.json ? json_text(json) : text + ".");
}

/// The claims that settle a position, or none if the search is stopped first. The likelier result
/// is tried first, and a claim that fails says which to try next.
std::vector<Claim> find_claims(const proof::Tools& tools, Searcher& searcher, const State& root,
                               const std::string& aim) {
  constexpr std::int64_t kFirstLook = 2'000'000;
  const Playthrough here(tools.game, root);
  const float value = searcher.search(Turn(here), {.nodes = kFirstLook}, 1).candidates[0].value;
  const Seat favourite = value >= 0.5F ? root.actor() : 1 - root.actor();
  const auto claimed = [&](Seat seat, bool wins) {
    Claim claim{seat, wins};
    claim.strategy = proof::strategy_of(tools, root, claim);
    return claim;
  };
  const auto won_by = [&](Seat seat) {
    log::info("trying to prove that seat {} wins", seat);
    return proof::prove_win(tools, root, seat);
  };
  const bool wins_first = aim.empty() ? std::abs(value - 0.5F) > 0.15F : aim == "win";
  const proof::Answer won = wins_first ? won_by(favourite) : proof::Answer::No;
  if (won != proof::Answer::No)
    return won == proof::Answer::Yes ? std::vector{claimed(favourite, true)} : std::vector<Claim>();
  std::vector<Claim> claims;
  for (const Seat seat : {favourite, 1 - favourite}) {
    log::info("trying to prove that seat {} does not lose", seat);
    const proof::Answer holds = proof::prove_hold(tools, root, seat);
    if (holds == proof::Answer::No && won_by(1 - seat) == proof::Answer::Yes)
      return {claimed(1 - seat, true)};
    if (holds != proof::Answer::Yes) return {};
    claims.push_back(claimed(seat, false));
  }
  return claims;
}

class ProveCommand final : public Command {
  Help help() const override {
    return {"prove", "Prove who wins a position, and write a proof that can be checked",
            "tablier prove moulin --position W:Wa1,d1,g4,b6:Bc3,e4,d5:H0,0"};
  }

  std::vector<Argument> arguments() override {
    std::vector<Argument> list{
        game_argument(game_),
        {.name = "--out", .target = &out_, .help = "the proof's file (GAME.proof)"},
        {.name = "--minutes",
         .target = &minutes_,
         .help = "stop after so long; the same command goes on"},
        {.name = "--memory",
         .target = &megabytes_,
         .help = "megabytes for the search",
         .range = {1, 1e6}},
        {.name = "--try",
         .target = &aim_,
         .help = "win or draw: which to try first, if not the likelier"},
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
    if (!aim_.empty() && aim_ != "win" && aim_ != "draw")
      refuse_unknown("result", aim_, {"win", "draw"});
    const State root = game->afresh(where_.load(*game).state());
    if (root.over()) refuse("the game is over, so there is nothing to prove");
    if (out_.empty()) out_ = std::string(game->info().entry.name) + ".proof";
    check_replaceable(out_, Output::Proof);
    const Tables tables = no_table_ ? Tables{} : cached_tables(game, kTableMegabytes);
    const Proof proof{game->info().spec, game->position_text(root), tables.name(),
                      search(game, root, tables)};
    if (proof.claims.empty()) {
      fmt::print(
          "{}\n",
          context.json
              ? json_text({{"game", proof.game}, {"position", proof.position}, {"proven", false}})
              : "Not proven yet. Run the same command to go on.");
      return 0;
    }
    write_proof(out_, proof);
    check_and_print(proof, out_, context);
    std::filesystem::remove(ledger_path());
    return 0;
  }

  std::string ledger_path() const { return out_ + ".progress"; }

  std::vector<Claim> search(const GamePtr& game, const State& root, const Tables& tables) const {
    constexpr double kSecondsBetweenSaves = 600;
    std::optional<Network> network = shipped_network(*game);
    const std::unique_ptr<Evaluator> evaluator =
        network ? network_evaluator(*game, std::move(*network)) : hand_written_evaluator(*game);
    const auto searcher =
        make_fitted_alphabeta(*game, tables.wrap(evaluator->clone()), {.megabytes = 16});
    const std::string subject =
        game->info().spec + (tables.name().empty() ? "" : " with " + tables.name());
    proof::Ledger ledger(megabytes_);
    const Interrupt interrupt;
    const Stopwatch watch;
    Progress progress("prove", "positions", 0);
    double saved_at = 0;
    const auto report = [&](const proof::Headway& headway) {
      progress.update(static_cast<double>(headway.nodes),
                      headway.pass > 0 ? fmt::format("walk {}", headway.pass)
                                       : fmt::format("proof number {:.3g}", headway.proof));
      if (watch.seconds() > saved_at + kSecondsBetweenSaves) {
        save_ledger(ledger_path(), ledger, subject);
        saved_at = watch.seconds();
      }
      return !interrupt.flag() && (!minutes_ || watch.seconds() < 60 * *minutes_);
    };
    std::vector<Claim> claims;
    try {
      if (path_exists(ledger_path())) load_ledger(ledger_path(), ledger, subject);
    } catch (const proof::Ledger::Full&) {
      refuse("{} does not fit; give more --memory", ledger_path());
    }
    try {
      claims = find_claims({*game, *evaluator, tables.solution(), ledger, report}, *searcher, root,
                           aim_);
    } catch (const proof::Ledger::Full&) {
      log::warn("the search has filled its {} MB; give more --memory", megabytes_);
    }
    if (!claims.empty()) return claims;
    save_ledger(ledger_path(), ledger, subject);
    const auto slots = ledger.slots();
    log::info("{} holds {} positions, of which {} count as won for the attacker", ledger_path(),
              std::ranges::count_if(slots, [](const auto& entry) { return entry.key != 0; }),
              std::ranges::count_if(
                  slots, [](const auto& entry) { return entry.key != 0 && entry.proof == 0; }));
    return {};
  }

  std::string game_;
  PositionArguments where_;
  std::string out_;
  std::string aim_;
  std::optional<double> minutes_;
  int megabytes_ = 512;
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
