#include <set>

#include "engine/legality.hpp"
#include "tests/search/searchers/searching.hpp"

namespace tablier::toys {
namespace {

Names searchers_for(const Game& game) {
  Names names{"greedy", "mcts", "puct", "gumbel"};
  if (suits_alphabeta(game)) names.emplace_back("alphabeta");
  if (suits_expectimax(game)) names.emplace_back("expectimax");
  if (suits_ismcts(game)) names.insert(names.end(), {"ismcts", "guided ismcts"});
  return names;
}

/// Plays a few moves, checking each line. Gives all that the searcher said, as numbers.
std::vector<double> opinions(const Game& game, Searcher& one, std::uint64_t seed) {
  constexpr int kPlies = 8;
  one.reset(seed);
  Playthrough playthrough(game);
  ChanceSampler luck(1);
  std::vector<double> said;
  for (luck.settle(playthrough); playthrough.state().plies < kPlies; luck.settle(playthrough)) {
    const Analysis analysis = one.search(Turn(playthrough), {.nodes = 30, .depth = 3}, 2);
    for (const Candidate& candidate : analysis.candidates) {
      REQUIRE((candidate.value >= 0 && candidate.value <= 1));
      REQUIRE(candidate.line.front() == candidate.move);
      State state = playthrough.state();
      for (const Move move : candidate.line) {
        check_legal(game, state, move, "a move of a line");
        game.play(state, move, state);
      }
      said.insert(said.end(), {candidate.value, static_cast<double>(candidate.move.bits)});
    }
    playthrough.play(analysis.candidates.front().move);
    if (playthrough.state().over()) break;
  }
  return said;
}

}  // namespace

TEST_CASE("searchers: in every game, lines are legal and follow from the seed alone") {
  for (const GameEntry& entry : all_games()) {
    const GamePtr game = load_game(std::string(entry.name) + ":max-plies=60");
    for (const std::string& name : searchers_for(*game)) {
      INFO(name, " in ", game->info().spec);
      const auto used = searcher(name, *game);
      opinions(*game, *used, 1);
      CHECK(opinions(*game, *used, 2) == opinions(*game, *searcher(name, *game), 2));
    }
  }
}

TEST_CASE("searchers: told to stop before they start, they still have a move") {
  const std::atomic<bool> stop = true;
  for (const char* spec : {"dames", "pachisi", "dominoes", "shuffleboard:max-plies=60"}) {
    const GamePtr game = load_game(spec);
    Playthrough playthrough(*game);
    ChanceSampler(1).settle(playthrough);
    Turn turn(playthrough);
    turn.stop = &stop;
    for (const std::string& name : searchers_for(*game)) {
      INFO(name, " in ", game->info().spec);
      const Analysis analysis = searcher(name, *game)->search(turn, {.seconds = 1000}, 1);
      CHECK(analysis.nodes < 100);
      CHECK_NOTHROW(check_legal(*game, turn.view, analysis.candidates.at(0).move, "the move"));
    }
  }
}

TEST_CASE("searchers: two deals that look alike to a seat give the same move") {
  for (const GameEntry& entry : all_games()) {
    const GamePtr game = load_game(std::string(entry.name) + ":max-plies=60");
    if (game->secrets() == nullptr) continue;
    Playthrough dealt(*game);
    ChanceSampler luck(3);
    Rng rng;
    for (luck.settle(dealt); dealt.state().plies < 3; luck.settle(dealt)) {
      dealt.play(game->random_move(dealt.state(), rng));
    }
    const Playthrough alike(*game, game->secrets()->sample_world(Turn(dealt).view, rng));
    REQUIRE(game->position_text(alike.state()) != game->position_text(dealt.state()));
    for (const std::string& name : searchers_for(*game)) {
      INFO(name, " in ", game->info().spec);
      const Candidate one = analysis_by(name, dealt, {.nodes = 100}).candidates[0];
      const Candidate other = analysis_by(name, alike, {.nodes = 100}).candidates[0];
      CHECK(one.move == other.move);
      CHECK(one.value == other.value);
    }
  }
}

TEST_CASE("ismcts: it goes on when its memory is full") {
  const GamePtr game = load_game("dominoes");
  Playthrough playthrough(*game);
  ChanceSampler(1).settle(playthrough);
  const Analysis analysis =
      searcher("ismcts", *game, 1)->search(Turn(playthrough), {.nodes = 40'000}, 1);
  CHECK(analysis.candidates[0].visits == 40'000);
}

TEST_CASE("greedy: ties are broken at random") {
  const GamePtr game = load_game("moulin");
  const auto greedy = make_one_ply(*game, std::make_unique<Flat>(0));
  std::set<Move> chosen;
  for (int i = 0; i < 300; ++i) {
    chosen.insert(greedy->search(Turn(Playthrough(*game)), {.depth = 1}, 1).candidates[0].move);
  }
  CHECK(chosen.size() == 24);
}

TEST_CASE("alphabeta: a compulsory capture is played out before anything is judged") {
  // 33-28 gives a man to 22, and 38 then takes the taker and 24, which is all that Black has.
  const GamePtr game = load_game("dames");
  const Playthrough playthrough(*game, game->parse_position("W:W33,38,42,44:B22,24"));
  const Candidate best = analysis_by("alphabeta", playthrough, {.depth = 1}).candidates[0];
  CHECK(game->move_text(playthrough.state(), best.move) == "33-28");
  CHECK(best.value == 1);
}

}  // namespace tablier::toys
