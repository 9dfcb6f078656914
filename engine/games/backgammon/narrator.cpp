#include "engine/games/backgammon/rules.hpp"
#include "engine/games/common/telling.hpp"

namespace tablier {
namespace backgammon {
namespace {

class BoardNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    const Position& before = at(scene.before);
    const Position after = within_game(scene.before, scene.move);
    if (after.phase == Phase::Resigned) {
      scene.say_of(1 - after.turn, "{side} resigned {kind}.", {{"kind", kind_of(after)}});
    } else if (before.phase == Phase::Play) {
      tell_play(scene, before, after);
    } else if (!scene.by_chance()) {
      tell_cube(scene, before.cube.value);
    }
    if (!after.ended() || !after.conditions.match()) return;
    scene.say_of(after.turn, "{side} won {points}.",
                 {{"points", counted_points(points_won(after))}});
    if (scene.after.over()) return;
    const auto [white, black] = score_of(after);
    scene.say_of(-1, "That makes {totals}.", {{"totals", tally({white, black})}});
    if (at(scene.after).conditions.crawford) {
      scene.say_of(-1, "Next is the Crawford game, in which nobody may double.");
    }
  }

  std::optional<paint::Picture> closing(const State& before, Move move, Seat viewer,
                                        bool /*sees_all*/) const override {
    const Position after = within_game(before, move);
    if (!after.ended() || !after.conditions.match()) return std::nullopt;
    return painter().picture(state_of(after), viewer, {});
  }

  Message decision(const State& last, const Result& result) const override {
    const Position& position = at(last);
    if (position.conditions.match()) {
      return {"{won, plural, one {# point} other {# points}} to {lost}, in a match to {length}.",
              {{"won", score_of(position)[position.turn]},
               {"lost", score_of(position)[1 - position.turn]},
               {"length", position.conditions.length}}};
    }
    const Message::Argument won{"points", counted_points(result.points[position.turn])};
    if (position.phase == Phase::Dropped) {
      return {"{points}: {side} dropped the double.", {won, {"side", name(1 - position.turn)}}};
    }
    const Message::Arguments facts{won, {"kind", kind_of(position)}, {"cube", position.cube.value}};
    if (position.cube.value > 1) return {"{points}: {kind}, with the cube at {cube}.", facts};
    if (points_won(position) == degree_of_win(position)) return {"{points}: {kind}.", facts};
    return {"{points}: by the Jacoby rule, {kind} counts no more until the cube is turned.", facts};
  }

  Message points(const State& last, const Result& result) const override {
    const int lost = std::max(result.points[0], result.points[1]);
    if (lost <= 0 || at(last).conditions.match()) return {};
    const int cube = at(last).cube.value;
    return {cube > 1 ? "That costs {points}, with the cube at {cube}." : "That costs {points}.",
            {{"points", counted_points(lost)}, {"cube", cube}}};
  }

  Message objection(const State& view, IdleSpot spot) const override {
    if (!spot.own) return {};
    const Position& position = at(view);
    if (position.phase != Phase::Play) return Message("Roll the dice first.");
    if (spot.id != kBar && position.own().on[kBar] > 0) {
      return Message("A man on the bar must come in first.");
    }
    const auto [high, low] = position.roll;
    const Points starts = starts_of(position.own(), position.enemy(), high) |
                          starts_of(position.own(), position.enemy(), low);
    if (has(starts, spot.id)) {
      return Message("You must play as much of the roll as you can, and this man would not.");
    }
    if (spot.id > high)
      return Message("The other side holds each point that this man could reach.");
    return Message("This man has no open point to go to, and may not bear off with these dice.");
  }

 private:
  static Message counted_points(int number) {
    return {"{points, plural, one {# point} other {# points}}", {{"points", number}}};
  }

  static Message kind_of(const Position& ended) {
    const std::array kinds{Message("a single game"), Message("a gammon"), Message("a backgammon")};
    return kinds[degree_of_win(ended) - 1];
  }

  Position within_game(const State& before, Move move) const {
    Position position = at(before);
    rules_.play_in_game(position, move);
    return position;
  }

  static void tell_play(Scene& scene, const Position& before, const Position& after) {
    if (scene.move == kPass) telling::no_move(scene);
    if (const int hits = Rules::gain(before, scene.move); hits > 0) {
      scene.say("{side} hit {hits, plural, one {a man} other {# men}} to the bar.",
                {{"hits", hits}});
    }
    if (const int off = after.men[scene.mover].on[kOff] - before.own().on[kOff]; off > 0) {
      scene.say("{side} bore off {off, plural, one {a man} other {# men}}.", {{"off", off}});
    }
  }

  static void tell_cube(Scene& scene, int cube) {
    const Message::Arguments stake{{"cube", cube * (scene.move == kBeaver ? 4 : 2)}};
    if (scene.move == kDouble) scene.say("{side} doubled to {cube}.", stake);
    if (scene.move == kTake) scene.say("{side} took, and owns the cube at {cube}.", stake);
    if (scene.move == kBeaver) scene.say("{side} beavered, and owns the cube at {cube}.", stake);
    if (scene.move == kDrop) scene.say("{side} dropped.");
  }
};

}  // namespace
}  // namespace backgammon

std::unique_ptr<Narrator> backgammon_narrator(const Game& game) {
  return std::make_unique<backgammon::BoardNarrator>(game);
}

}  // namespace tablier
