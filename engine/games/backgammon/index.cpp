#include "engine/games/backgammon/rules.hpp"
#include "engine/position_index.hpp"

namespace tablier::backgammon {
namespace {

/// The one-sided bear-off. A code has the men on each home point, four bits to a point.
class BearOff final : public DiceIndex {
 public:
  explicit BearOff(const Game& game)
      : DiceIndex({.name = "backgammon-bear-off",
                   .covers = "one side's bear-off; the turns are for 15 men on the six point",
                   .whole_game = false}),
        game_(dynamic_cast<const GameOf<Rules>&>(game)) {}

  Aim aim() const override { return Aim::FewestTurns; }

  std::vector<Code> roots() const override {
    std::vector<Code> codes;
    fill(0, kHomePoints, kMen, codes);
    return codes;
  }

  Code code(const State& state, Seat seat) const override {
    const Men& men = state.as<Position>().men[seat];
    Code code = 0;
    for (int point = kHomePoints; point > 0; --point) code = (code << 4) | men.on[point];
    return code;
  }

  State state(Code code, Code other) const override {
    return game_.state_of({{men_of(code), men_of(other)}, Roll{}, Cube{}, 0, Phase::Roll});
  }

  /// Both sides are home, and no gammon is possible: either each has borne a man off, or each has
  /// nine men or more left. Nine men take three rolls, and the other side bears off a man within
  /// two.
  bool covers(const State& state) const override {
    const auto& position = state.as<Position>();
    const auto [fewer, more] = std::minmax(position.own().on[kOff], position.enemy().on[kOff]);
    const bool plain = !position.conditions.cube && !position.conditions.match();
    return plain && position.phase == Phase::Roll && (fewer > 0 || kMen - more >= 9) &&
           ((position.own().with(1) | position.enemy().with(1)) & ~kHome) == 0;
  }

  double win_payoff() const override { return 0.5 + (1.0 / 6); }

 private:
  /// Adds up to `men` on the points up to `point` in every way, the most on the highest first.
  static void fill(Code code, int point, int men, std::vector<Code>& out) {
    if (point == 0) {
      if (code != 0) out.push_back(code);
      return;
    }
    for (int here = men; here >= 0; --here) fill((code << 4) | here, point - 1, men - here, out);
  }

  static Men men_of(Code code) {
    Men men{};
    men.on[kOff] = kMen;
    for (int point = 1; point <= kHomePoints; ++point, code >>= 4) {
      men.on[point] = code % 16;
      men.on[kOff] -= code % 16;
    }
    return men;
  }

  const GameOf<Rules>& game_;
};

}  // namespace

std::unique_ptr<PositionIndex> make_index(const Game& game) {
  if (!rules_of<Rules>(game).learned_as().empty()) return nullptr;
  return std::make_unique<BearOff>(game);
}

}  // namespace tablier::backgammon
