#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "agents/catalogue.hpp"
#include "agents/network/evaluator.hpp"
#include "agents/reference/frozen_network.hpp"
#include "agents/reference/ladder.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/networks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

/// A digest of the moves of a rung's games against itself, and of its rating.
std::string pinned_line(const ReferenceLadder& ladder, int number, const Limits& limits = {}) {
  const GamePtr game = load_game(ladder.game);
  const Rung& rung = ladder.rungs[number - 1];
  const auto agent = load_player(game, rung_spec(number)).make();
  const std::vector<std::string_view> openings = split(ladder.openings(), '\n');
  std::string moves;
  int plies = std::clamp(600'000 / (rung.effort + 1), 4, game->chance() != nullptr ? 150 : 400);
  for (int round = 0; plies > 0; ++round) {
    Playthrough playthrough(
        *game, game->parse_position(openings.size() > 2 ? openings[2 + round] : "start"));
    ChanceSampler luck(round);
    agent->reset(round);
    for (luck.settle(playthrough); !playthrough.state().over() && plies-- > 0;
         luck.settle(playthrough)) {
      Turn turn(playthrough);
      turn.limits = limits;
      playthrough.play(agent->choose(turn));
    }
    moves += join(playthrough.tokens(), " ") + "\n";
  }
  const std::array<std::string_view, 3> pieces{moves, ladder.openings(), ladder.network()};
  return fmt::format("{} {} {} {}", ladder.game, number, rung.elo, checksum_of(pieces));
}

}  // namespace

// The one place where our own output is the right answer: the scale is what the rungs played when
// it was calibrated. A new rung adds its line to the file; no line ever changes.
TEST_CASE("reference: every rung plays the games that it was calibrated with") {
  const std::string pinned = read_text_file(source_path("tests/fixtures/ladder-games.txt"));
  std::ptrdiff_t rungs = 0;
  for (const ReferenceLadder& ladder : all_ladders()) {
    for (int number = 1; number <= std::ssize(ladder.rungs); ++number, ++rungs) {
      const std::string line = pinned_line(ladder, number);
      CHECK_MESSAGE(pinned.find(line + "\n") != std::string::npos, "not pinned: ", line);
    }
  }
  CHECK(rungs == std::ranges::count(pinned, '\n'));
}

TEST_CASE("reference: a host's limits don't change a rung") {
  const ReferenceLadder& ladder = *find_ladder("moulin");
  CHECK(pinned_line(ladder, 13, {.seconds = 1e-4, .nodes = 1, .depth = 1}) ==
        pinned_line(ladder, 13));
}

TEST_CASE("reference: every game has a ladder, in steps of at most about 80%, around greedy") {
  for (const GameEntry& entry : all_games()) {
    CAPTURE(entry.name);
    const std::vector<Rung>& rungs = ladder_of(*load_game(entry.name)).rungs;
    CHECK(rungs.front().elo < ReferenceLadder::kGreedyElo);
    CHECK(rungs.back().elo > ReferenceLadder::kGreedyElo - 25);
    for (std::size_t i = 1; i < rungs.size(); ++i) {
      CHECK(rungs[i].elo > rungs[i - 1].elo);
      CHECK(rungs[i].elo - rungs[i - 1].elo <= 400 * std::log10(82.0 / 18));
    }
  }
}

TEST_CASE("reference: the integer network agrees with the same one in floats") {
  for (const ReferenceLadder& ladder : all_ladders()) {
    CAPTURE(ladder.game);
    const GamePtr game = load_game(ladder.game);
    const Network network = parse_network(ladder.network());
    reference::FrozenNetwork frozen(reference::freeze(*game, network));
    const auto exact = network_evaluator(*game, network, Precision::Float);
    double largest = 0;
    for (const State& state : random_decisions(*game, 40)) {
      const Values values = exact->values(state);
      for (Seat seat = 0; seat < game->seats(); ++seat) {
        const double value = 1.0 * frozen.value(state, seat) / reference::kValueOne;
        largest = std::max(largest, std::abs(value - values[seat]));
      }
    }
    CHECK(largest < 0.02);
  }
}

TEST_CASE("reference: options without a ladder, and rungs past its end, are refused") {
  const auto refused = [](const char* game, const char* agent) {
    return refusal([&] { load_player(load_game(game), agent); });
  };
  CHECK(refused("pachisi:players=3", "reference:rung=1") == Mentions{"Use plain pachisi, or"});
  CHECK(refused("puluc", "reference:rung=99") == Mentions{"from 1 to "});
  CHECK(refused("puluc", "reference") == Mentions{"`tablier ladder puluc` lists"});
  CHECK(refused("puluc", "reference:rung=1,slips=5") == Mentions{"or else"});
}

}  // namespace tablier::testing
