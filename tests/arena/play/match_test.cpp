#include <cmath>
#include <set>

#include "engine/support/text.hpp"
#include "tests/arena/play/scripted.hpp"

namespace tablier::testing::match_test {
namespace {

/// The seatings of a table's first set, such as "ABAB BABA".
std::string first_set(int players, int seats, const Teams& teams = kNoTeams) {
  GameInfo game;
  game.seats = seats;
  game.teams = teams;
  Matchup table;
  for (int player = 0; player < players; ++player) table.players.push_back(player);
  std::vector<std::string> games(players);
  for (int number = 0; number < players; ++number) {
    const Seating seating = table.seating(game, number);
    for (Seat seat = 0; seat < seats; ++seat)
      games[number] += static_cast<char>('A' + seating[seat]);
  }
  return join(games, " ");
}

/// The outcomes of chance that each seat met in a game.
std::array<std::vector<std::string>, kMaxSeats> luck_by_seat(const Game& game,
                                                             const PlayedGame& played) {
  std::array<std::vector<std::string>, kMaxSeats> luck;
  Playthrough again(game);
  for (const std::string_view token : words(played.moves)) {
    if (again.state().actor() == kChance) luck[game.mover(again.state())].emplace_back(token);
    again.play(token);
  }
  return luck;
}

TEST_CASE("match: agents fill the seats in turn, and each takes every seat once in a set") {
  CHECK(first_set(2, 2) == "AB BA");
  CHECK(first_set(2, 3) == "ABA BAB");
  CHECK(first_set(3, 4) == "ABCA BCAB CABC");
  CHECK(first_set(2, 6) == "ABABAB BABABA");
  CHECK(first_set(2, 4, kFacingTeams) == "ABAB BABA");
  CHECK(first_set(2, 4, {0, 0, 1, 1}) == "AABB BBAA");
  CHECK(first_set(4, 4, kFacingTeams) == "ABCD BCDA CDAB DABC");
}

TEST_CASE("match: exactly as many games as asked, even if the last set is short") {
  const Match match = match_of("dominoes:players=3", {"random", "random", "random"}, {.games = 7});
  CHECK(match.summary.games == 7);
  CHECK(match.games.back().number == 6);
  CHECK(match.games.back().set == 2);
  CHECK(refusal([] { match_of("moulin", {"random", "random", "random"}, {}); }) ==
        Mentions{"2 seats"});
}

TEST_CASE("match: in every game, the same games on one thread and on several, and they replay") {
  for (const GameEntry& entry : all_games()) {
    CAPTURE(entry.name);
    const MatchOptions options{.games = 6, .openings = {.sort = Openings::Sort::Random}};
    const Match alone = match_of(entry.name, {"random", "random"}, options, 1);
    const Match shared = match_of(entry.name, {"random", "random"}, options, 3);
    const GamePtr game = load_game(entry.name);
    for (int number = 0; number < 6; ++number) {
      CHECK(alone.games.at(number).moves == shared.games.at(number).moves);
      Playthrough again(*game);
      again.play_all(alone.games[number].moves);
      REQUIRE(again.state().over());
      CHECK(game->result(again.state()).place == alone.games[number].result.place);
    }
    CHECK(alone.summary.agents[0].score.value + alone.summary.agents[1].score.value ==
          doctest::Approx(1));
  }
}

TEST_CASE("match: an agent that is kept between games plays as a new one would") {
  const MatchOptions options{.games = 8};
  const Match alone = match_of("dominoes", {"mcts:sims=20", "greedy"}, options, 1);
  const Match shared = match_of("dominoes", {"mcts:sims=20", "greedy"}, options, 8);
  for (int i = 0; i < 8; ++i) CHECK(alone.games[i].moves == shared.games[i].moves);
}

TEST_CASE("match: the games of a set share each seat's dice, however they are played") {
  const GamePtr game = load_game("pachisi:players=2");
  const Match match = match_of("pachisi:players=2", {"random", "greedy"}, {.games = 3});
  for (const Seat seat : {0, 1}) {
    std::array<std::vector<std::string>, 3> throws;
    for (int i = 0; i < 3; ++i) {
      throws[i] = luck_by_seat(*game, match.games[i])[seat];
      throws[i].resize(20);
    }
    CHECK(throws[0] == throws[1]);
    CHECK(throws[0] != throws[2]);
  }
  CHECK(match.games[0].moves != match.games[1].moves);
}

TEST_CASE("match: a bot's random draws don't change the later deals") {
  const Match one = match_of("dominoes", {"random", "random"}, {.games = 6});
  const Match other = match_of("dominoes", {"mcts:sims=5", "greedy"}, {.games = 6});
  std::set<std::string_view> deals;
  for (int i = 0; i < 6; ++i) {
    CHECK(words(one.games[i].moves)[0] == words(other.games[i].moves)[0]);
    deals.insert(words(one.games[i].moves)[0]);
  }
  CHECK(deals.size() == 3);
}

TEST_CASE("match: forty games of deterministic bots are two, unless the openings vary") {
  const GamePtr game = load_game("moulin");
  const auto bot = [&](const char* name, bool first) {
    return scripted_player(game, name, [game, first](const Turn& turn, Move& move) {
      MoveList moves;
      game->moves(turn.view, moves);
      move = moves[first ? 0 : moves.size() - 1];
    });
  };
  const std::vector<Player> bots{bot("first", true), bot("last", false)};
  CHECK(play_match(game, bots, {.games = 40}, WorkerPool(1)).summary.distinct_games == 2);
  CHECK(play_match(game, bots, {.games = 40}, WorkerPool(1)).summary.repetitive);
  const MatchOptions varied{.games = 40, .openings = Openings::varied(*game)};
  CHECK(play_match(game, bots, varied, WorkerPool(1)).summary.distinct_games == 40);
  // Like bots play one game twice in each set, which misleads nobody.
  const MatchSummary twins = play_match(game, {bots[0], bots[0]}, varied, WorkerPool(1)).summary;
  CHECK(twins.distinct_games == 20);
  CHECK(!twins.repetitive);
}

TEST_CASE("match: 95% margins hold when the games of a set share their luck") {
  const GamePtr game = load_game("moulin");
  const std::vector<Player> players = load_players(game, {"random", "random"});
  constexpr int kMatches = 2000;
  Rng rng(1);
  int covered = 0;
  for (int match = 0; match < kMatches; ++match) {
    MatchTally tally(*game, players);
    for (int set = 0; set < 100; ++set) {
      // In half the sets the deal wins for the first seat; in the rest, the first agent wins 70%.
      const bool dealt = rng.below(2) == 0;
      for (const int turn : {0, 1}) {
        const Seat winner = dealt ? 0 : rng.uniform() < 0.7 ? turn : 1 - turn;
        tally.add({.number = (2 * set) + turn,
                   .set = set,
                   .seating = {turn, 1 - turn},
                   .result = Result::won_by(winner)});
      }
    }
    covered += std::abs(tally.score(0).value - 0.6) <= *tally.score(0).margin ? 1 : 0;
  }
  CHECK(covered >= 0.93 * kMatches);
  CHECK(covered <= 0.97 * kMatches);
}

TEST_CASE("match: an SPRT ends, either way, against a bot that never wins") {
  const GamePtr game = load_game("moulin");
  const Player loser = scripted_player(game, "loser", [](auto&, auto&) { throw Forfeit("no"); });
  const Player random = load_player(game, "random");
  const MatchOptions options{.games = 5000, .sprt = Sprt{.elo0 = 0, .elo1 = 20}};
  const auto verdict = [&](const std::vector<Player>& players) {
    const MatchSummary summary = play_match(game, players, options, WorkerPool(2)).summary;
    CHECK(summary.games < 5000);
    CHECK(*summary.agents[0].score.margin > 0);
    return options.sprt->verdict(options.sprt->llr(SetScores::of_pairs(*summary.pairs)));
  };
  CHECK(verdict({random, loser}) == SprtVerdict::AcceptH1);
  CHECK(verdict({loser, random}) == SprtVerdict::AcceptH0);
  CHECK(refusal([&] { match_of("pachisi", {"random", "random"}, options); }) ==
        Mentions{"4 sides"});
}

TEST_CASE("openings: random ones differ, and leave every deterministic game open") {
  for (const GameEntry& entry : all_games()) {
    const GamePtr game = load_game(entry.name);
    if (game->chance() != nullptr) continue;
    CAPTURE(entry.name);
    std::set<std::vector<Move>> lines;
    std::array<std::size_t, 2> plies{};
    for (int set = 0; set < 30; ++set) {
      const Playthrough level = load_openings(*game, "random", {}).open(*game, set, set);
      const Playthrough uneven = load_openings(*game, "unbalanced", {}).open(*game, set, set);
      lines.insert(level.moves());
      plies[0] += level.moves().size();
      plies[1] += uneven.moves().size();
      CHECK(!level.state().over());
      CHECK(!uneven.state().over());
    }
    CHECK(lines.size() >= 28);
    CHECK(plies[1] > plies[0]);
  }
}

TEST_CASE("openings: their length can be set, and one that no game survives is refused") {
  const GamePtr game = load_game("dominoes");
  CHECK(load_openings(*game, "", 3).open(*game, 0, 1).state().plies == 3);
  CHECK(refusal([&] { load_openings(*game, "random", 200).open(*game, 0, 1); }) ==
        Mentions{"--opening-plies"});
  CHECK(refusal([&] { load_openings(*game, "initial", 3); }) == Mentions{"random or unbalanced"});
}

TEST_CASE("openings: a file's positions are taken in order, a set for each, and round again") {
  const GamePtr game = load_game("dames");
  const Openings listed{
      .sort = Openings::Sort::Listed,
      .positions = parse_openings(*game, "# Two endings\n W:W31:B20 \n\nB:W32:B19", "book")};
  const Match match = match_of("dames", {"random", "random"}, {.games = 5, .openings = listed});
  std::vector<std::string> starts;
  starts.reserve(match.games.size());
  for (const PlayedGame& played : match.games) starts.push_back(played.start);
  CHECK(join(starts, " ") == "W:W31:B20 W:W31:B20 B:W32:B19 B:W32:B19 W:W31:B20");

  const auto refused = [&](const char* text) {
    return refusal([&] { parse_openings(*game, text, "book"); });
  };
  CHECK(refused("W:W31:B20\n\nW:W55:B1\n") == Mentions{"book:3: "});
  CHECK(refused("B:W50:B") == Mentions{"already over"});
  CHECK(refused("# nothing\n") == Mentions{"book has no positions"});
}

}  // namespace
}  // namespace tablier::testing::match_test
