#include "engine/actions/layout.hpp"
#include "engine/games/chaupar/partway.hpp"
#include "engine/games/cross/planes.hpp"

namespace tablier {
namespace chaupar {
namespace {

/// An action is a step, one of the 7 sets of dice, and how many pieces go, from 1 to 3.
class SplitLayout final : public GameLayout {
 public:
  explicit SplitLayout(const Game& game)
      : GameLayout(game, {.actions = kPassAction + 2,
                          .stops = true,
                          .planes = cross::planes_of_board(game.seats()) + 20,
                          .grid = {cross::kPathCells}}),
        rules_(rules_of<Rules>(game)) {}

 private:
  static constexpr Action kPassAction = cross::kPathCells * 21;

  static Partway replay(const Parts& parts, Actions path) {
    Partway at = parts.start();
    for (const Action action : path) {
      const int set = (action % 21 / 3) + 1;
      at = parts.after(at, parts.part(action / 21, set, (action % 3) + 1), set);
    }
    return at;
  }

  static bool leads_to_a_move(const Parts& parts, const Partway& at) {
    bool leads = parts.move_to(at).has_value();
    parts.each_next(at, [&](const Part& part, int set) {
      leads = leads || leads_to_a_move(parts, parts.after(at, part, set));
    });
    return leads;
  }

  void spell(const State& state, Actions path, Continuations& out) const override {
    const auto& position = state.as<Position>();
    const MoveList legal = legal_moves(state);
    if (legal.contains(kPass)) out.add(path, kPass, {kPassAction});
    if (out.move) return;
    const Parts parts(rules_, position, legal);
    const Partway at = replay(parts, path);
    if (!path.empty()) out.move = parts.move_to(at);
    // Of two equal dice, the first goes first.
    const Dice& dice = position.dice;
    const int twins = (dice[0] == dice[1] ? 1 : 0) | (dice[1] == dice[2] ? 2 : 0);
    parts.each_next(at, [&](const Part& part, int set) {
      if (((set >> 1) & twins & at.free & ~set) != 0) return;
      if (!leads_to_a_move(parts, parts.after(at, part, set))) return;
      out.allow((21 * part.from) + (3 * (set - 1)) + part.size - 1);
    });
  }

  void draw(const State& view, Seat seat, Actions path, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const Seat colour = rules_.colour(position, seat);
    cross::Board board = position.pieces;
    Partway at{.own = board[colour], .unmoved = board[colour]};
    if (!path.empty()) at = replay(Parts(rules_, position, {}), path);
    board[colour] = at.own;
    for (const int piece : Each(at.taken)) {
      board[piece / 4].shift(position.pieces[piece / 4].steps[piece % 4], kCentre, 1);
    }
    cross::draw_board(rules_.table(), board, colour, out);
    const Plane moved = out.plane();
    for (const int step : at.own.steps) {
      moved.set(step, at.own.count_on(step) - at.unmoved.count_on(step), cross::kPieces);
    }
    for (int die = 0; die < 3; ++die) {
      out.one_hot(has(at.free, die) ? position.dice[die] - 1 : -1, 6);
    }
    out.flag(colour != seat);
  }

  const Rules& rules_;
};

}  // namespace
}  // namespace chaupar

std::unique_ptr<GameLayout> chaupar_layout(const Game& game) {
  return std::make_unique<chaupar::SplitLayout>(game);
}

}  // namespace tablier
