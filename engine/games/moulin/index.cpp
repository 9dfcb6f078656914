#include "engine/games/common/placement_index.hpp"
#include "engine/games/moulin/rules.hpp"

namespace tablier::moulin {
namespace {

// Placements number the points without gaps.
Bits packed(Bits men) { return gather(men, kAllPoints); }
Points unpacked(Bits men) { return scatter(men, kAllPoints); }

struct Endgames {
  using Rules = moulin::Rules;

  static Position position(Placements::Sides sides, Material material = {}) {
    return {.own = {unpacked(sides.own), material.own_hand},
            .enemy = {unpacked(sides.enemy), material.enemy_hand},
            .turn = 0,
            .quiet = 0};
  }

  static Placements::Sides on_board(const Position& position) {
    return {packed(position.own.men), packed(position.enemy.men)};
  }
  static Placements::Sides sides(const Position& position) {
    return position.own.hand + position.enemy.hand > 0 ? Placements::Sides{} : on_board(position);
  }
  static Material material(const Position& position) {
    return {count(position.own.men), count(position.enemy.men), position.own.hand,
            position.enemy.hand};
  }

  static int most_taken(Material material) {
    const bool has_mill = material.after(0).enemy >= 3 && material.enemy > 0;
    return has_mill && material.enemy + material.enemy_hand > 3 ? 1 : 0;
  }
  static bool only_quiet(const Rules& rules, const Position& position) {
    return position.own.hand == 0 && rules.threats(position.own, position.free()) == 0;
  }

  static void unplay(const Rules& rules, Placements::Sides sides, const auto& add) {
    const Position now = position(sides);
    // A man that came into a mill would have removed one.
    for (const int to : Each(now.enemy.men & ~in_mills(now.enemy.men))) {
      const Points origins = rules.goes_anywhere(now.enemy) ? kAllPoints : neighbours(bit(to));
      for (const int from : Each(origins & now.free())) {
        add({.own = packed(now.enemy.men ^ bit(from) ^ bit(to)), .enemy = sides.own});
      }
    }
  }
};

}  // namespace

std::unique_ptr<PositionIndex> make_index(const Game& game) {
  const bool flying = rules_of<Rules>(game).goes_anywhere({.men = 7, .hand = 0});
  return std::make_unique<PlacementIndex<Endgames>>(
      IndexInfo{.name = flying ? "moulin" : "moulin-no-flying",
                .covers = "endgames of three or four men each",
                .whole_game = false},
      game,
      Placements::Shape{.points = count(kAllPoints),
                        .each = {3, 4},
                        .most = 8,
                        .symmetries = kSymmetries,
                        .image = [](Bits set, int symmetry) {
                          return packed(image_of(unpacked(set), symmetry));
                        }});
}

}  // namespace tablier::moulin
