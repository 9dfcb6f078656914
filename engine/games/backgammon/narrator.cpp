#include "engine/games/backgammon/rules.hpp"
#include "engine/games/common/telling.hpp"

namespace tablier {
namespace backgammon {
namespace {

class BoardNarrator final : public NarratorOf<Rules> {
 public:
  using NarratorOf::NarratorOf;

  void tell(Scene& scene) const override {
    if (scene.by_chance()) return;
    const Position& before = at(scene.before);
    if (before.phase != Phase::Play) {
      tell_cube(scene, 2 * before.cube.value);
      return;
    }
    if (scene.move == kPass) telling::no_move(scene);
    if (const int hits = Rules::gain(before, scene.move); hits > 0) {
      scene.say("{side} hit {hits, plural, one {a man} other {# men}} to the bar.",
                {{"hits", hits}});
    }
    const int off = at(scene.after).men[scene.mover].on[kOff] - before.own().on[kOff];
    if (off > 0) {
      scene.say("{side} bore off {off, plural, one {a man} other {# men}}.", {{"off", off}});
    }
  }

  Message decision(const State& last, const Result& result) const override {
    const Position& position = at(last);
    const Message won = counted_points(result.points[position.turn]);
    if (position.phase == Phase::Dropped) {
      return {"{points}: {side} dropped the double.",
              {{"points", won}, {"side", name(1 - position.turn)}}};
    }
    constexpr std::array kKinds{"a single game", "a gammon", "a backgammon"};
    return {position.cube.value > 1 ? "{points}: {kind}, with the cube at {cube}."
                                    : "{points}: {kind}.",
            {{"points", won},
             {"kind", Message(kKinds[degree_of_win(position) - 1])},
             {"cube", position.cube.value}}};
  }

  Message points(const State& last, const Result& result) const override {
    const int lost = std::max(result.points[0], result.points[1]);
    if (lost <= 0) return {};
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

  static void tell_cube(Scene& scene, int doubled) {
    if (scene.move == kDouble) scene.say("{side} doubled to {cube}.", {{"cube", doubled}});
    if (scene.move == kTake)
      scene.say("{side} took, and owns the cube at {cube}.", {{"cube", doubled}});
    if (scene.move == kDrop) scene.say("{side} dropped.");
  }
};

}  // namespace
}  // namespace backgammon

std::unique_ptr<Narrator> backgammon_narrator(const Game& game) {
  return std::make_unique<backgammon::BoardNarrator>(game);
}

}  // namespace tablier
