#include "engine/games/common/subsets.hpp"
#include "engine/games/hounds/rules.hpp"
#include "engine/position_index.hpp"

namespace tablier::hounds {
namespace {

/// A code is a lane: its holes, in bit 0 whether a new peg has this throw, and its waiting pegs.
class Lanes final : public DiceIndex {
 public:
  explicit Lanes(const Game& game)
      : DiceIndex({.name = "hounds-and-jackals", .covers = "one side, from five pegs waiting"}),
        game_(dynamic_cast<const GameOf<Rules>&>(game)) {}

  Aim aim() const override { return Aim::FewestTurns; }

  std::vector<Code> roots() const override {
    std::vector<Code> codes;
    for (int pegs = 0; pegs <= kPegs; ++pegs) {
      for (const Bits holes : subsets_of(kExit - 1, pegs)) {
        for (Code waiting = kPegs - pegs; waiting > 0; --waiting) {
          codes.push_back((holes << 1) | (waiting << kExit));
        }
        if (pegs > 0) codes.push_back(holes << 1);
      }
    }
    return codes;
  }

  Code code(const State& state, Seat seat) const override {
    const auto& position = state.as<Position>();
    const Lane& lane = position.lanes[seat];
    const bool entered = position.entered && seat == position.turn;
    return lane.holes | (entered ? 1 : 0) | (static_cast<Code>(lane.waiting) << kExit);
  }

  State state(Code code, Code other) const override {
    return game_.state_of({.lanes = {lane_of(code), lane_of(other)},
                           .turn = 0,
                           .thrown = 0,
                           .entered = has(code, 0)});
  }

 private:
  static Lane lane_of(Code code) {
    return {.holes = static_cast<std::uint32_t>(code & first_bits(kExit) & ~bit(0)),
            .waiting = static_cast<std::int32_t>(code >> kExit)};
  }

  const GameOf<Rules>& game_;
};

}  // namespace

std::unique_ptr<PositionIndex> make_index(const Game& game) {
  return std::make_unique<Lanes>(game);
}

}  // namespace tablier::hounds
