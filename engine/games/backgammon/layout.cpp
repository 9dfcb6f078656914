#include "engine/actions/layout.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace backgammon {
namespace {

/// The board and the dice after some steps of a play.
struct Partway {
  Men own;
  Men enemy;
  std::array<int, 7> dice{};  ///< How many of each number are left.

  Partway(const Position& position, Seat seat)
      : own(position.men[seat]), enemy(position.men[1 - seat]) {
    if (position.phase != Phase::Play) return;
    const auto [high, low] = position.roll;
    dice[high] = dice[low] = high == low ? 4 : 1;
  }

  Points starts(int die) const { return dice[die] > 0 ? starts_of(own, enemy, die) : 0; }

  Partway after(int from, int die) const {
    Partway next = *this;
    take_step(next.own, next.enemy, Step::by(from, die));
    --next.dice[die];
    return next;
  }

  /// How many more dice can be played.
  int playable() const {
    int most = 0;
    for (int die = 1; die <= 6; ++die) {
      for (const int from : Each(starts(die))) {
        most = std::max(most, 1 + after(from, die).playable());
        // With one number left, any way of going on gets as far.
        if (most > 1 || dice[die] > 1) return most;
      }
    }
    return most;
  }
};

/// An action is a point and a die. A pass and the moves of the cube follow; a beaver takes the
/// number of the pass.
class PointsLayout final : public GameLayout {
 public:
  explicit PointsLayout(const Game& game)
      : GameLayout(
            game,
            {.actions = kPassAction + 5, .planes = is_match(game) ? 22 : 19, .grid = {kBar + 1}}),
        shows_score_(is_match(game)) {}

 private:
  static constexpr Action kPassAction = 6 * kBar;

  static bool is_match(const Game& game) { return rules_of<Rules>(game).conditions().match(); }

  static Partway replay(const Position& position, Seat seat, Actions path) {
    Partway at(position, seat);
    for (const Action action : path) at = at.after((action / 6) + 1, (action % 6) + 1);
    return at;
  }

  Move play_to(const State& state, const Partway& end) const {
    const auto& position = state.as<Position>();
    for (const Move play : legal_moves(state)) {
      Men own = position.own();
      Men enemy = position.enemy();
      for (const Step step : Steps(play)) take_step(own, enemy, step);
      if (own == end.own && enemy == end.enemy) return play;
    }
    fail("some steps make no legal play at {}", game().position_text(state));
  }

  void spell(const State& state, Actions path, Continuations& out) const override {
    const auto& position = state.as<Position>();
    if (position.phase != Phase::Play) {
      for (const Move move : legal_moves(state)) {
        out.add(path, move, {kPassAction + (static_cast<int>(move.bits - kBar) % 5)});
      }
      return;
    }
    if (Partway(position, position.turn).playable() == 0) {
      out.add(path, kPass, {kPassAction});
      return;
    }
    const Partway at = replay(position, position.turn, path);
    const int due = at.playable();
    if (due == 0) out.move = play_to(state, at);
    for (int die = 6; die >= 1; --die) {
      for (const int from : Each(at.starts(die))) {
        if (1 + at.after(from, die).playable() == due) out.allow((6 * (from - 1)) + die - 1);
      }
      // If only one die can be played, it must be the higher.
      if (due == 1 && at.starts(die) != 0) break;
    }
  }

  void draw(const State& view, Seat seat, Actions path, PlaneWriter& out) const override {
    const auto& position = view.as<Position>();
    const Partway at = replay(position, seat, path);
    for (const bool own : {true, false}) {
      const std::array planes{out.plane(), out.plane(), out.plane(), out.plane()};
      for (int point = kOff; point <= kBar; ++point) {
        const int men = own ? at.own.on[point] : at.enemy.on[facing(point)];
        for (int least = 1; least <= std::min(men, 3); ++least) planes[least - 1].set(point);
        planes[3].set(point, men, kMen);
      }
    }
    for (int die = 1; die <= 6; ++die) out.constant(at.dice[die], 4);
    out.constant(lowest(position.cube.value), lowest(kHighestCube));
    for (const Seat side : {seat, 1 - seat}) out.flag(position.cube.owner == side);
    out.flag(position.phase == Phase::MayDouble);
    out.flag(position.phase == Phase::Doubled);
    if (!shows_score_) return;
    const Conditions& match = position.conditions;
    for (const Seat side : {seat, 1 - seat}) out.constant(match.away(side), match.length);
    out.flag(match.crawford);
  }

  bool shows_score_;
};

}  // namespace
}  // namespace backgammon

std::unique_ptr<GameLayout> backgammon_layout(const Game& game) {
  return std::make_unique<backgammon::PointsLayout>(game);
}

}  // namespace tablier
