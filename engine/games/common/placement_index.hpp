#pragma once

#include "engine/games/common/placement_slices.hpp"

namespace tablier {

/// The endgames of a game whose pieces are all alike. `Parts` has the type `Rules`, and
///   static Position position(Sides)        with seat 0 to move and nothing else to remember
///   static Sides sides(Position)           no pieces at all if more than the board matters
///   static void unplay(rules, Sides, add)  calls `add(Sides)` for each position that has a move to
///                                          this one which takes nothing
template <class Parts>
class PlacementIndex final : public EndgameIndex {
  using Rules = Parts::Rules;
  using Position = Rules::Position;

 public:
  PlacementIndex(IndexInfo info, const Game& game, const Placements::Shape& shape)
      : EndgameIndex(std::move(info)),
        game_(dynamic_cast<const GameOf<Rules>&>(game)),
        shape_(shape),
        placements_(shape) {}

  std::vector<Stage> stages() const override { return placements_.stages(); }

  std::optional<Number> find(const State& state) const override {
    const Placements::Sides sides = Parts::sides(state.as<Position>());
    if (!placements_.covers(sides)) return std::nullopt;
    return placements_.number(sides);
  }

  std::optional<State> state(Number number) const override {
    const auto sides = placements_.sides_if_used(number);
    if (!sides) return std::nullopt;
    return game_.state_of(Parts::position(*sides));
  }

  bool successors(Number number, Numbers& out) const override {
    const auto sides = placements_.sides_if_used(number);
    if (!sides) return false;
    const Position position = Parts::position(*sides);
    MoveList moves;
    game_.rules().moves(position, moves);
    for (const Move move : moves) {
      Position next = position;
      game_.rules().play(next, move);
      if (placements_.covers(Parts::sides(next))) {
        placements_.add(Parts::sides(next), out);
      } else {
        out.push(kFinished);
      }
    }
    return true;
  }

  void predecessors(Number number, Numbers& out) const override {
    Parts::unplay(game_.rules(), placements_.sides(number),
                  [&](Placements::Sides before) { placements_.add(before, out); });
  }

  std::shared_ptr<const SlicedIndex> sliced() const override {
    if (shape_.points > PlacementRows::kMostPoints) return nullptr;
    const IndexInfo whole{.name = info().name, .covers = "all positions", .whole_game = false};
    return std::make_shared<PlacementSlices<Parts>>(whole, game_, shape_);
  }

 private:
  const GameOf<Rules>& game_;
  Placements::Shape shape_;
  Placements placements_;
};

}  // namespace tablier
