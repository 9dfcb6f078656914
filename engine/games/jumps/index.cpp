#include "engine/games/common/placement_index.hpp"
#include "engine/games/jumps/rules.hpp"
#include "engine/support/error.hpp"

namespace tablier::jumps {
namespace {

template <class R>
struct Endgames {
  using Rules = R;

  static Position position(Placements::Sides sides, Material /*material*/ = {}) {
    return {.own = sides.own, .enemy = sides.enemy, .huffable = 0, .turn = 0, .quiet = 0};
  }
  static Placements::Sides sides(const Position& position) {
    return {position.own, position.enemy};
  }

  static Placements::Sides on_board(const Position& position) { return sides(position); }
  static Material material(const Position& position) {
    return {count(position.own), count(position.enemy)};
  }

  static int most_taken(Material material) { return material.enemy - 1; }
  static bool only_quiet(const Rules& rules, const Position& position) {
    return rules.board().jumpers(position.own, position.enemy, rules.free(position)) == 0;
  }

  /// A step was legal only if the enemy had no jump. So it came from no point with a jump, and
  /// left no landing. If another piece can jump now, it was the landing that it stood on.
  static void unplay(const Rules& rules, Placements::Sides sides, const auto& add) {
    const Board& board = rules.board();
    const Bits free = board.all() ^ sides.own ^ sides.enemy;
    const Bits with_jump = board.jumpers(board.all(), sides.own, free);
    const Bits landings = board.jumpers(board.all(), sides.own, sides.enemy);
    const Bits jumpers = with_jump & sides.enemy;
    const Bits origins = free & ~with_jump;
    const Bits near = jumpers | board.neighbours(jumpers != 0 ? origins & landings : origins);
    for (const int to : Each(sides.enemy & near & ~landings)) {
      const bool blocked = (jumpers & ~bit(to)) != 0;
      for (const int from :
           Each(board.neighbours(bit(to)) & (blocked ? origins & landings : origins))) {
        const Bits ends = bit(from) | bit(to);
        if (blocked && board.jumpers(sides.enemy ^ ends, sides.own, free ^ ends) != 0) continue;
        add({.own = sides.enemy ^ ends, .enemy = sides.own});
      }
    }
  }
};

template <class R>
std::unique_ptr<PositionIndex> endgames_of(const Game& game, const std::string& name, int most) {
  const Board& board = rules_of<R>(game).board();
  return std::make_unique<PlacementIndex<Endgames<R>>>(
      IndexInfo{.name = name, .covers = "endgames", .whole_game = false}, game,
      Placements::Shape{
          .points = board.size,
          .each = {1, most - 1},
          .most = most,
          .symmetries = static_cast<int>(board.images.size()),
          .image = [&](Bits set, int symmetry) { return board.image(set, symmetry); }});
}

}  // namespace

std::unique_ptr<PositionIndex> awithlaknannai_index(const Game& game) {
  const Rules& rules = rules_of<Awithlaknannai>(game);
  if (rules.duty() == Duty::RiskHuff) return nullptr;
  const bool kolowis = rules.board().size == kMostPoints;
  const bool outer_lines = has(rules.board().axes[2].links, 1);
  const std::string name = fmt::format("awithlaknannai{}{}", kolowis ? "-kolowis" : "",
                                       outer_lines ? "" : "-no-outer-lines");
  return endgames_of<Awithlaknannai>(game, name, kolowis ? 5 : 8);
}

std::unique_ptr<PositionIndex> alquerque_index(const Game& game) {
  return endgames_of<Alquerque>(game, "alquerque", 8);
}

}  // namespace tablier::jumps
