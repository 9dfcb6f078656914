#include "tests/search/searchers/searching.hpp"

namespace tablier::toys {
namespace {

constexpr Limits kToTheEnd{.nodes = 6000, .depth = 30};

/// Checks the value that each searcher gives, and that its move has that value.
void check_solved(const Game& game, const Names& names) {
  const float truth = exhaustive(game, game.initial())[0];
  for (const std::string& name : names) {
    INFO(name, " in ", game.info().spec);
    const Candidate best = best_by(name, game, kToTheEnd);
    CHECK(best.value == near(truth));
    CHECK(exhaustive(game, game.after(game.initial(), best.move))[0] == near(truth));
  }
}

Names two_seat_searchers() {
  return {"mcts",           "puct", "gumbel", "alphabeta", "full alphabeta", "threaded alphabeta",
          "full expectimax"};
}

}  // namespace

TEST_CASE("searchers: taking one to three, a multiple of four is lost") {
  for (const std::string& name : two_seat_searchers()) {
    for (int size = 5; size <= 12; ++size) {
      INFO(name, " with ", size);
      const Candidate best = best_by(name, *pile(fmt::format("pile={}", size)), kToTheEnd);
      CHECK(best.value == (size % 4 == 0 ? 0 : 1));
      if (size % 4 != 0) CHECK(best.move.bits == size % 4);
    }
  }
}

TEST_CASE("searchers: a seat that moves twice keeps its own value") {
  for (int size = 4; size <= 11; ++size) {
    check_solved(*pile(fmt::format("pile={},again=true", size)), two_seat_searchers());
  }
  for (int seed = 0; seed < 25; ++seed) {
    check_solved(*thicket(fmt::format("seed={},depth=6", seed)), two_seat_searchers());
  }
}

TEST_CASE("searchers: each of three seats plays for itself") {
  for (int seed = 0; seed < 20; ++seed) {
    check_solved(*thicket(fmt::format("seed={},seats=3,payoffs=true,depth=4", seed)),
                 {"mcts", "puct", "gumbel", "full expectimax"});
  }
}

TEST_CASE("searchers: throws count by their probabilities") {
  for (int seed = 0; seed < 20; ++seed) {
    check_solved(
        *dice_thicket(fmt::format("seed={},seats={},payoffs=true,depth=2", seed, 2 + (seed % 2))),
        {"mcts", "puct", "gumbel", "full expectimax"});
  }
}

TEST_CASE("alphabeta: unselective, it gives every move its minimax value at each depth") {
  for (int seed = 0; seed < 10; ++seed) {
    const GamePtr game = thicket(fmt::format("seed={},depth=12", seed));
    for (int depth = 1; depth <= 7; ++depth) {
      const Analysis analysis =
          analysis_by("full alphabeta", Playthrough(*game), {.depth = depth}, 3);
      CHECK(analysis.candidates[0].value ==
            near(exhaustive(*game, game->initial(), depth)[0], 2e-3));
      for (const Candidate& candidate : analysis.candidates) {
        const State next = game->after(game->initial(), candidate.move);
        CHECK(candidate.value == near(exhaustive(*game, next, depth - 1)[0], 2e-3));
        CHECK(std::ssize(candidate.line) == depth);
      }
    }
  }
}

TEST_CASE("expectimax: each depth looks through one more throw, and judges before the next") {
  for (int seed = 0; seed < 6; ++seed) {
    const GamePtr game = dice_thicket(fmt::format("seed={},seats=3,depth=9", seed));
    for (int depth = 1; depth <= 4; ++depth) {
      CHECK(best_by("full expectimax", *game, {.depth = depth}).value ==
            near(exhaustive(*game, game->initial(), depth)[0]));
    }
    CHECK(best_by("greedy", *game, {.depth = 1}).value ==
          near(exhaustive(*game, game->initial(), 1)[0]));
  }
}

TEST_CASE("expectimax: the filter searches fewer moves") {
  const GamePtr game = dice_thicket("depth=9");
  const auto nodes = [&](const char* name) {
    return analysis_by(name, Playthrough(*game), {.depth = 4}, 3).nodes;
  };
  CHECK(nodes("expectimax") * 2 < nodes("full expectimax"));
}

TEST_CASE("searchers: a game that can only repeat is a draw, however it looks") {
  for (const char* name : {"mcts", "gumbel", "alphabeta", "full expectimax"}) {
    INFO(std::string(name));
    CHECK(best_by(name, *ring("size=2"), kToTheEnd).value == near(0.5, 0.01));
  }
}

TEST_CASE("searchers: endless repetition overflows no stack") {
  for (const std::string& name : two_seat_searchers()) {
    INFO(name);
    const GamePtr forced = ring("steps=1,repetition=false,max-plies=100000");
    CHECK(best_by(name, *forced, {.nodes = 5, .depth = 30}).move == Move{1});
    const GamePtr free = ring("repetition=false,max-plies=300");
    CHECK(best_by(name, *free, {.nodes = 2000, .depth = 30}).value >= 0.5);
  }
}

TEST_CASE("alphabeta: a lost seat takes the draw that the game's history offers") {
  const GamePtr game = load_game("dames");
  Playthrough playthrough(*game, game->parse_position("W:WK47,K48,K49,K50:BK1"));
  playthrough.play_all("50-44 1-6 44-50 6-1 50-44 1-6 44-50");
  for (const char* name : {"alphabeta", "greedy", "puct", "gumbel"}) {
    const Candidate best = analysis_by(name, playthrough, {.nodes = 500, .depth = 3}).candidates[0];
    CHECK(game->move_text(playthrough.state(), best.move) == "6-1");
    CHECK(best.value == 0.5);
  }
}

TEST_CASE("ismcts: a seat can't act on a card that it has not seen") {
  for (const char* name : {"ismcts", "guided ismcts"}) {
    for (const char* plot : {"plot=guess", "plot=face-down"}) {
      const Candidate best = best_by(name, *riddle(plot), {.nodes = 3000});
      CHECK(best.move == Move{0});
      CHECK(best.value == near(0.7));
    }
  }
}

TEST_CASE("ismcts: a partner helps, and an opponent does not") {
  for (const char* name : {"ismcts", "guided ismcts"}) {
    const Candidate trusting = best_by(name, *riddle("plot=partner"), {.nodes = 5000});
    CHECK(trusting.move == Move{1});
    CHECK(trusting.value > 0.9);
    CHECK(best_by(name, *riddle("plot=opponent"), {.nodes = 5000}).move == Move{0});
  }
}

}  // namespace tablier::toys
