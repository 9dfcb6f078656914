#include "engine/games/puluc/rules.hpp"
#include "engine/position_index.hpp"
#include "engine/support/code_numbers.hpp"
#include "engine/support/progress.hpp"

namespace tablier::puluc {
namespace {

using Code = DiceIndex::Code;

/// A position as the mover sees it, down to the order of the pieces in each stack.
struct Piles {
  /// Two bits a piece, the top one lowest: `kMine` or `kTheirs`.
  using Pile = std::uint32_t;
  static constexpr Pile kMine = 1;
  static constexpr Pile kTheirs = 2;
  static constexpr Pile kAllMine = 0x55555;

  std::array<int, 2> homes{};
  std::array<Pile, kOff> cells{};

  static constexpr int size(Pile pile) { return count(pile); }
  static constexpr Pile exchanged(Pile pile) {
    return ((pile & kAllMine) << 1) | ((pile >> 1) & kAllMine);
  }

  /// From the lowest bit: three bits for each home, nine that mark the occupied cells, and then two
  /// for each piece, which say whose it is and whether it is the last of its pile.
  Code code() const {
    Code code = homes[0] | (homes[1] << 3);
    int used = 6 + kCells;
    for (int cell = 1; cell <= kCells; ++cell) {
      if (cells[cell] == 0) continue;
      code |= bit(5 + cell) | (Code{cells[cell] & kAllMine} << used);
      used += 2 * size(cells[cell]);
      code |= bit(used - 1);
    }
    return code;
  }

  static Piles of(Code code) {
    Piles piles{.homes = {static_cast<int>(code % 8), static_cast<int>((code >> 3) % 8)}};
    Code rest = code >> (6 + kCells);
    for (const int cell : Each((code >> 5) & (first_bits(kCells) << 1))) {
      const int used = lowest(rest & (kAllMine << 1)) + 1;
      piles.cells[cell] = ((rest & kAllMine) | ((~rest & kAllMine) << 1)) & first_bits(used);
      rest >>= used;
    }
    return piles;
  }

  /// After a move, as the next mover sees it.
  Piles after(Hop hop) const {
    const Pile moved = hop.from == kHome ? kMine : cells[hop.from];
    Piles next{.homes = {homes[1], homes[0] - (hop.from == kHome ? 1 : 0)}};
    for (int cell = 1; cell <= kCells; ++cell) {
      if (cell != hop.from) next.cells[facing(cell)] = exchanged(cells[cell]);
    }
    if (hop.to == kOff) {
      next.homes[1] += size(moved & kAllMine);
    } else {
      next.cells[facing(hop.to)] = exchanged(moved | (cells[hop.to] << (2 * size(moved))));
    }
    return next;
  }

  Position position() const {
    Position position{};
    for (const Seat seat : {0, 1}) position.sides[seat].put(kHome, homes[seat], 0);
    for (int cell = 1; cell <= kCells; ++cell) {
      const int mine = size(cells[cell] & kAllMine);
      const int theirs = size(cells[cell]) - mine;
      if (cells[cell] % 4 == kMine) position.sides[0].put(cell, mine, theirs);
      if (cells[cell] % 4 == kTheirs) position.sides[1].put(facing(cell), theirs, mine);
    }
    return position;
  }

  /// The order below a stack's top never matters, so a table takes one: the captives lowest.
  static Piles of(const Side& own, const Side& enemy) {
    const auto pile = [](Stack stack) {
      const Pile above = kAllMine & first_bits(2 * stack.own);
      return above | static_cast<Pile>((kAllMine & first_bits(2 * stack.captives))
                                       << ((2 * stack.own) + 1));
    };
    Piles piles{.homes = {own.stacks[kHome].own, enemy.stacks[kHome].own}};
    for (const int cell : Each(own.held & ~bit(kHome))) piles.cells[cell] = pile(own.stacks[cell]);
    for (const int cell : Each(enemy.held & ~bit(kHome))) {
      piles.cells[facing(cell)] = exchanged(pile(enemy.stacks[cell]));
    }
    return piles;
  }

  bool lost() const {
    return homes[0] == 0 &&
           std::ranges::none_of(cells, [](Pile pile) { return pile % 4 == kMine; });
  }
};

class Stacks final : public DiceIndex {
 public:
  explicit Stacks(const Game& game)
      : DiceIndex({.name = fmt::format("puluc-{}", rules_of<Rules>(game).pieces()),
                   .covers = "the whole game"}),
        game_(dynamic_cast<const GameOf<Rules>&>(game)) {}

  Aim aim() const override { return Aim::Win; }
  std::vector<Code> roots() const override { return {code(game_.initial(), 0)}; }

  Code code(const State& state, Seat seat) const override {
    const std::array<Side, 2>& sides = state.as<Position>().sides;
    return Piles::of(sides[seat], sides[1 - seat]).code();
  }

  State state(Code code, Code /*other*/) const override {
    return game_.state_of(Piles::of(code).position());
  }

  /// Positions that differ in the order of a stack differ on the board, so each counts.
  std::optional<std::uint64_t> count_positions() const override {
    std::vector<Code> codes{0};
    CodeNumbers numbers(codes);
    numbers.number(roots().front());
    Progress progress("counting", "positions", 0);
    FixedList<Code, 64> reached;
    for (std::size_t done = 1; done < codes.size(); ++done) {
      const Piles piles = Piles::of(codes[done]);
      Position position = piles.position();
      reached.clear();
      for (position.thrown = 1; position.thrown <= 5; ++position.thrown) {
        for (const int from : Each(Rules::movable(position))) {
          const Piles next = piles.after(Hop::from_move(Rules::move_from(position, from)));
          if (next.lost()) continue;
          reached.push(next.code());
          numbers.prefetch(reached[reached.size() - 1]);
        }
      }
      for (const Code next : reached) numbers.number(next);
      if (done % 4096 == 0) progress.update(static_cast<double>(done));
    }
    return codes.size() - 1;
  }

 private:
  const GameOf<Rules>& game_;
};

}  // namespace

std::unique_ptr<PositionIndex> make_index(const Game& game) {
  return std::make_unique<Stacks>(game);
}

}  // namespace tablier::puluc
