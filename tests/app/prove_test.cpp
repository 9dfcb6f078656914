#include "agents/proofs/files.hpp"
#include "arena/analysis/book_making.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "search/proof/burden.hpp"
#include "search/proof/check.hpp"
#include "search/proof/prover.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

/// Commands that share one proof file, and a cache folder that starts empty.
struct Proving {
  Scratch scratch;
  std::string file = scratch.path("a.proof");

  Finished run(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"env", "XDG_CACHE_HOME=" + scratch.path("cache")};
    for (const std::string& word : tablier_command(arguments)) command.push_back(word);
    return Running(command).wait();
  }

  Json prove(std::vector<std::string> arguments) const {
    arguments.insert(arguments.begin(), "prove");
    arguments.insert(arguments.end(), {"--out", file, "--memory", "32", "--json"});
    const Finished finished = run(arguments);
    REQUIRE_MESSAGE(finished.status == 0, finished.err);
    return Json::parse(finished.out);
  }
};

TEST_CASE("prove: the attackers win fidchell, and no part of the proof can be spared") {
  const Proving proving;
  CHECK(proving.prove({"fidchell"})["winner"] == 1);
  CHECK(proving.run({"proof-check", proving.file}).out == Mentions{"Black wins"});
  const Proof proof = read_proof(proving.file);
  const GamePtr game = load_game("fidchell");
  const auto refusal_of_claim = [&](const Claim& claim) {
    return refusal([&] { check_claim(*game, game->initial(), claim, nullptr); });
  };
  for (const int place : {0, 100, 200}) {
    Claim shorter = proof.claims[0];
    shorter.strategy.keys.erase(shorter.strategy.keys.begin() + place);
    shorter.strategy.choices.erase(shorter.strategy.choices.begin() + place);
    CHECK(refusal_of_claim(shorter) == Mentions{"it has no move here"});
  }
  Claim other_moves = proof.claims[0];
  std::ranges::fill(other_moves.strategy.choices, 0);
  CHECK(!refusal_of_claim(other_moves).empty());
  Claim other_seat = proof.claims[0];
  other_seat.seat = 0;
  CHECK(!refusal_of_claim(other_seat).empty());
}

TEST_CASE("prove: two kings on the double corners draw, which is no win by going round") {
  const Proving proving;
  CHECK(proving.prove({"dames", "--position", "W:WK1:BK50"})["winner"].is_null());
  Proof proof = read_proof(proving.file);
  REQUIRE(proof.claims.size() == 2);
  proof.claims.resize(1);
  proof.claims[0].wins = true;
  write_proof(proving.file, proof);
  const Finished checked = proving.run({"proof-check", proving.file});
  CHECK(checked.status == 2);
  CHECK(checked.err == Mentions{"goes round in a circle"});
}

TEST_CASE("prove: a seat that cannot hold loses, on one thread or on one for each seat") {
  for (const std::string threads : {"1", "2"}) {
    const Proving proving;
    // The king in the corner can only move along the diagonal on which the other stands.
    CHECK(proving.prove({"dames", "--position", "W:WK46:BK5", "--try", "draw", "--threads",
                         threads})["winner"] == 1);
  }
}

TEST_CASE("prove: a book's move is kept if it holds the draw, and changed if it loses") {
  const GamePtr game = load_game("dames");
  const std::string position = "W:WK4:BK50";
  const State root = game->parse_position(position);
  // Black's king looks along 44 to 6, and takes one on 22.
  for (const auto& [move, holds] : {std::pair("4-15", true), {"4-22", false}}) {
    const Proving proving;
    const std::string book = proving.scratch.path("book.safetensors");
    const std::uint16_t choice = Strategy::choice_of(*game, root, game->parse_move(root, move));
    write_book(book, {game->info().spec, Strategy::of({{least_key(*game, root), choice}})});
    const Json result = proving.prove({"dames", "--position", position, "--book", book});
    CHECK(result["winner"].is_null());
    CHECK(result["book"] == Json{{"kept", holds ? 1 : 0}, {"changed", holds ? 0 : 1}});
  }
}

/// Takes the first seat to be lost, whatever the position.
struct Gloom final : Evaluator {
  Values values(const State& /*state*/) override { return {0, 1}; }
  Values values_and_policy(const State& state, std::span<const Move> /*moves*/,
                           std::span<float> /*logits*/) override {
    return values(state);
  }
  float lead(const State& state) override { return state.actor() == 0 ? -9 : 9; }
  std::unique_ptr<Evaluator> clone() const override { return std::make_unique<Gloom>(); }
};

TEST_CASE("prove: a position that only looks lost is held in the end, and a lost one is not") {
  const GamePtr game = load_game("dames");
  Gloom gloom;
  proof::Ledger ledger(32);
  const proof::Tools tools{*game, gloom, nullptr, ledger, [](const auto&) { return true; }};
  const State drawn = game->parse_position("W:WK1:BK50");
  REQUIRE(proof::prove_hold(tools, drawn, 0) == proof::Answer::Yes);
  Claim claim{.seat = 0, .wins = false};
  claim.strategy = proof::strategy_of(tools, drawn, claim);
  CHECK(check_claim(*game, drawn, claim, nullptr).positions > 0);
  // The king in the corner can only move along the diagonal on which the other stands.
  CHECK(proof::prove_hold(tools, game->parse_position("W:WK46:BK5"), 0) == proof::Answer::No);
}

TEST_CASE("prove: nothing is left to prove where an offer forces the end") {
  const GamePtr game = load_game("awithlaknannai");
  const std::unique_ptr<Evaluator> evaluator = hand_written_evaluator(*game);
  proof::Ledger ledger(1);
  const proof::Tools tools{*game, *evaluator, nullptr, ledger, [](const auto&) { return true; }};
  const proof::Burden burden(tools, 0);
  // After b4-b5 Black must jump to b4, where b3 takes its last piece.
  const State state = game->parse_position("W:Wb2,b3,b4:Bb6");
  CHECK(burden.of(state, 1) == 0);
  CHECK(burden.of(state, 0) == 1);
  CHECK(proof::Burden(tools, 1).of(game->after(state, game->parse_move(state, "b4-b5")), 1) > 1);
}

TEST_CASE("prove: a search that is stopped goes on from its file") {
  const Proving proving;
  CHECK(proving.prove({"alquerque", "--try", "win", "--minutes", "0.001"})["proven"] == false);
  const std::size_t first = read_file(proving.file + ".0.progress").size();
  CHECK(proving.prove({"alquerque", "--try", "win", "--minutes", "0.001"})["proven"] == false);
  CHECK(read_file(proving.file + ".0.progress").size() > first);
  CHECK(proving.run({"prove", "fidchell", "--out", proving.file}).err == Mentions{"alquerque"});
}

TEST_CASE("book: one made from a proof wins every game, even with no search behind it") {
  const Proving proving;
  proving.prove({"fidchell"});
  const std::string book = proving.scratch.path("book.safetensors");
  REQUIRE(proving
              .run({"book", "fidchell", "--proof", proving.file, "--positions", "100000", "--out",
                    book})
              .status == 0);
  const GamePtr game = load_game("fidchell");
  const Claim claim{.seat = 1, .wins = true, .strategy = read_book(book).strategy};
  CHECK(check_claim(*game, game->initial(), claim, nullptr).positions > 100);
  CHECK(proving.run({"match", "moulin", "best:book=" + book, "random"}).err ==
        Mentions{"fidchell"});
}

/// Sees a clear lead in the first legal move, and none in the others.
struct FirstMoveFancier final : Agent {
  explicit FirstMoveFancier(const Game& played) : game(played) {}
  void reset(std::uint64_t /*seed*/) override {}
  Move choose(const Turn& turn) override { return analyse(turn, 1).candidates[0].move; }
  Analysis analyse(const Turn& turn, int /*lines*/) override {
    MoveList moves;
    game.moves(turn.view, moves);
    Analysis analysis;
    for (const Move move : moves)
      analysis.candidates.push_back({.move = move, .value = move == moves[0] ? 0.7F : 0.5F});
    return analysis;
  }
  const Game& game;
};

TEST_CASE("book: a move that only holds a draw is left out where the agent sees a better one") {
  const GamePtr game = load_game("dames");
  const State start = game->initial();
  MoveList moves;
  game->moves(start, moves);
  const auto book_of = [&](Move move, bool wins) {
    const std::uint16_t choice = Strategy::choice_of(*game, start, move);
    const Claim claim{0, wins, Strategy::of({{least_key(*game, start), choice}})};
    const BookOptions options{.positions = 10,
                              .agent = [&] { return std::make_unique<FirstMoveFancier>(*game); },
                              .claims = {&claim, 1}};
    return make_book(*game, options, WorkerPool(1)).move_at(*game, start);
  };
  CHECK(book_of(moves[0], false) == moves[0]);
  CHECK(!book_of(moves[1], false));
  CHECK(book_of(moves[1], true) == moves[1]);
}

}  // namespace
}  // namespace tablier::testing
