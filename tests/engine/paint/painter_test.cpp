#include "engine/paint/painter.hpp"

#include <algorithm>
#include <set>

#include "engine/catalogue.hpp"
#include "engine/playthrough.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

bool lies_within(const paint::Picture& picture, paint::Point point) {
  return point.x >= 0 && point.x <= picture.width && point.y >= 0 && point.y <= picture.height;
}

/// Whether a player could tell each choice from the others, and find its spots.
bool can_be_told_apart(const paint::Picture& picture, const std::vector<paint::Choice>& choices) {
  std::set<std::tuple<int, int, std::string>> gestures;
  return std::ranges::all_of(choices, [&](const paint::Choice& choice) {
    const auto& [from, to, label, code] = choice.part;
    const auto drawn = [&](int id) { return id == paint::kNoSpot || picture.spot(id) != nullptr; };
    return drawn(from) && drawn(to) && (to != paint::kNoSpot || !label.empty()) &&
           gestures.emplace(from, to, label).second;
  });
}

/// Enters a move by random choices, as the page would offer them.
Move enter_at_random(const Game& game, const Painter& painter, const State& view, Rng& rng) {
  const std::vector<paint::Way> ways = painter.ways(view);
  std::set<Move> enterable;
  for (const paint::Way& way : ways) enterable.insert(way.move);
  const std::vector<Move> legal = paint::legal_moves(game, view);
  REQUIRE((enterable == std::set(legal.begin(), legal.end())));
  for (std::vector<paint::Part> entered;;) {
    const std::vector<paint::Choice> choices = paint::choices_after(ways, entered);
    REQUIRE_FALSE(choices.empty());
    REQUIRE(can_be_told_apart(painter.picture(view, view.actor(), entered), choices));
    const paint::Choice& choice = choices[rng.below(static_cast<int>(choices.size()))];
    if (choice.completes) return *choice.completes;
    entered.push_back(choice.part);
  }
}

void check_painter(const std::string& spec) {
  CAPTURE(spec);
  const GamePtr game = load_game(spec);
  const std::unique_ptr<Painter> painter = paint::painter_for(*game);
  Playthrough played(*game);
  ChanceSampler luck(1);
  Rng rng(1);
  for (;;) {
    const State state = played.state();
    INFO(game->position_text(state));
    const Seat viewer = rng.below(game->seats());
    const paint::Picture picture = painter->picture(game->view(state, viewer), viewer, {});
    REQUIRE(std::ranges::all_of(
        picture.pieces, [&](const paint::Piece& piece) { return lies_within(picture, piece.at); }));
    if (state.over() || state.plies == 250) return;
    if (state.actor() == kChance) {
      played.play(luck.sample(*game, state));
    } else if (game->shots() != nullptr) {
      played.play(game->shots()->propose(state, rng));
    } else {
      played.play(enter_at_random(*game, *painter, game->view(state, state.actor()), rng));
    }
  }
}

/// The position after the move that is entered as these hops between spots, or "" if none is.
std::string entered_move(std::string_view spec, std::string_view position, std::string_view chance,
                         const std::vector<std::pair<int, int>>& hops) {
  const GamePtr game = load_game(spec);
  Playthrough played(*game, game->parse_position(position));
  played.play_all(chance);
  const auto same = [](const paint::Part& part, std::pair<int, int> hop) {
    return std::pair(part.from, part.to) == hop;
  };
  for (const paint::Way& way : paint::painter_for(*game)->ways(played.state())) {
    if (std::ranges::equal(way.parts, hops, same))
      return game->position_text(game->after(played.state(), way.move));
  }
  return "";
}

TEST_CASE("painters: under every option, exactly the legal moves can be entered") {
  for (const GameEntry& entry : all_games()) {
    check_painter(std::string(entry.name));
    const GamePtr game = load_game(entry.name);
    for (const Option& option : game->info().options) {
      for (const std::string& value : option.choices) {
        if (value != option.fallback)
          check_painter(fmt::format("{}:{}={}", entry.name, option.key, value));
      }
    }
  }
}

TEST_CASE("painters: the dice of a throw may be played in any legal order") {
  const auto backgammon = [](const std::vector<std::pair<int, int>>& hops) {
    return entered_move("backgammon", "start", "@65", hops);
  };
  CHECK_FALSE(backgammon({{13, 7}, {13, 8}}).empty());
  CHECK(backgammon({{13, 7}, {13, 8}}) == backgammon({{13, 8}, {13, 7}}));
  CHECK(backgammon({{13, 7}, {7, 2}}) == backgammon({{13, 8}, {8, 2}}));
  CHECK_FALSE(backgammon({{24, 18}, {18, 13}}).empty());
  CHECK(backgammon({{24, 19}, {19, 13}}).empty());  // The enemy holds 19.
  CHECK(backgammon({{13, 7}}).empty());

  const auto chaupar = [](const std::vector<std::pair<int, int>>& hops) {
    return entered_move("chaupar", "start", "@621", hops);
  };
  CHECK_FALSE(chaupar({{9, 10}, {9, 15}, {9, 11}}).empty());
  CHECK(chaupar({{9, 10}, {9, 15}, {9, 11}}) == chaupar({{9, 15}, {9, 11}, {9, 10}}));
  CHECK(chaupar({{9, 10}, {10, 12}, {12, 18}}).empty());  // No piece moves in two parts.
}

TEST_CASE("painters: a game without one is played from its text board and its moves") {
  GameEntry entry = find_game("moulin");
  entry.painter = nullptr;
  const GamePtr game = load_game(entry, "moulin");
  const std::unique_ptr<Painter> painter = paint::painter_for(*game);
  CHECK_FALSE(painter->picture(game->initial(), 0, {}).text.empty());
  const auto choices = paint::choices_after(painter->ways(game->initial()), {});
  REQUIRE(choices.size() == 24);
  CHECK(choices[0].completes == game->parse_move(game->initial(), choices[0].part.label));
}

}  // namespace
}  // namespace tablier::testing
