#include "engine/actions/layout.hpp"

#include "engine/actions/batch.hpp"
#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/conformance.hpp"
#include "tests/support/example_game.hpp"

namespace tablier::testing {
namespace {

enum class LayoutFlaw : std::uint8_t { None, Missing, DeadEnd, Blind, Short, Lopsided };

/// A layout for four in a row, in which a move is a column and then the action 7.
template <LayoutFlaw kFlaw>
class ColumnsLayout final : public GameLayout {
 public:
  explicit ColumnsLayout(const Game& game)
      : GameLayout(game, {.actions = 8, .planes = 1, .grid = {7}}) {}

  static std::unique_ptr<GameLayout> make(const Game& game) {
    return std::make_unique<ColumnsLayout>(game);
  }

  Action action_image(Action action, int /*symmetry*/, Seat /*seat*/) const override {
    return kFlaw == LayoutFlaw::Lopsided ? 7 - action : action;
  }

 private:
  void spell(const State& state, Actions path, Continuations& out) const override {
    for (const Move move : legal_moves(state)) {
      if (kFlaw == LayoutFlaw::Missing && move.bits == 3) continue;
      out.add(path, move, {static_cast<Action>(move.bits), 7});
    }
    if (kFlaw == LayoutFlaw::DeadEnd && path.empty()) out.allow(7);
  }

  void draw(const State& /*view*/, Seat /*seat*/, Actions path, PlaneWriter& out) const override {
    if (kFlaw == LayoutFlaw::Short) return;
    const Plane chosen = out.plane();
    if (!path.empty() && kFlaw != LayoutFlaw::Blind) chosen.set(path[0] % 7);
  }
};

template <LayoutFlaw kFlaw>
std::string layout_faults() {
  GameEntry entry = four_in_a_row_game();
  entry.layout = ColumnsLayout<kFlaw>::make;
  std::string faults;
  for (const Fault& fault : conformance_faults(*load_game(entry, entry.name), 0.05)) {
    faults += fault.detail + "\n";
  }
  return faults;
}

}  // namespace

TEST_CASE("layouts: a game from outside may bring its own, and the conformance suite judges it") {
  CHECK(layout_faults<LayoutFlaw::None>().empty());
  CHECK(layout_faults<LayoutFlaw::Missing>() == Mentions{"exactly the legal moves"});
  CHECK(layout_faults<LayoutFlaw::DeadEnd>() == Mentions{"end in a move or go on"});
  CHECK(layout_faults<LayoutFlaw::Blind>() == Mentions{"the part of a move so far"});
  CHECK(layout_faults<LayoutFlaw::Short>() == Mentions{"fewer planes"});
  CHECK(layout_faults<LayoutFlaw::Lopsided>() == Mentions{"legal actions to the legal actions"});
}

TEST_CASE("layouts: every built-in game has one") {
  for (const GameEntry& entry : all_games())
    CHECK(layout_for(*load_game(entry.name))->observation_size() > 0);
}

TEST_CASE("layouts: a game without one is batched by its moves, and refuses actions") {
  GameEntry entry = four_in_a_row_game();
  entry.layout = nullptr;
  GameBatch batch(load_game(entry, entry.name), 2, 1);
  batch.step(batch.random_moves());
  CHECK(refusal([&] { batch.action_masks(); }) == Mentions{"give its entry a layout"});
  CHECK(batch.playthrough(1).state().plies == 1);
}

TEST_CASE("layouts: the actions play exactly the legal moves where random play seldom goes") {
  const std::vector<std::array<const char*, 3>> cases{
      {"dames", "B:W27,28,38,39,42:BK25", ""},
      {"dames", "W:WK2:B7,8,17,18", ""},
      {"alquerque", "W:Wa1,c3:Bb1,c2,b3,a2", ""},
      {"awithlaknannai:huffing=true", "W:Wa1,c8:Bb2,c3", "c8-c7"},
      {"awithlaknannai:huffing=true", "W:Wa1:Bb2,c3", "a1xc2"},
      {"chaupar:players=2", "pieces=38,40,40,84/0,0,10,10", "@631"},
      {"chaupar:players=2", "pieces=83,84,84,84/0,0,0,44", "@642"},
      {"chaupar:players=2", "pieces=82,84,84,84/0,0,0,44", "@642"},
      {"chaupar:players=2", "pieces=20,84,84,84/0,0,0,44", "@642"},
      {"backgammon", "start", "@31 8/5,6/5 @11"},
  };
  for (const auto& [spec, position, played] : cases) {
    const GamePtr game = load_game(spec);
    Playthrough line(*game, game->parse_position(position));
    line.play_all(played);
    Rng rng;
    const conformance::Visit visit{*game, line.state(), {}, rng};
    CHECK_NOTHROW(conformance::check_actions(visit));
    CHECK_NOTHROW(conformance::check_layout_symmetries(visit));
  }
}

}  // namespace tablier::testing
