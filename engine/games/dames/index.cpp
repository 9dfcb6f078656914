#include <algorithm>

#include "engine/games/common/subsets.hpp"
#include "engine/games/dames/rules.hpp"
#include "engine/sliced_index.hpp"

namespace tablier::dames {

std::shared_ptr<const SlicedIndex> make_slices(const GameOf<Rules>& game);

namespace {

/// Numbers positions with White to move by four sets, each ranked by itself: the mover's men and
/// kings, then the enemy's. A number whose sets overlap is unused.
class Endgames final : public EndgameIndex {
 public:
  explicit Endgames(const Game& game)
      : EndgameIndex({.name = "dames", .covers = "endgames", .whole_game = false}),
        game_(dynamic_cast<const GameOf<Rules>&>(game)) {
    for (int members = 0; members < kMost; ++members) {
      subsets_[members] = subsets_of(kSquareCount, members);
    }
    Number next = 0;
    for (int pieces = 2; pieces <= kMost; ++pieces) {
      for (int material = 0; material < kMaterials; ++material) {
        const int own = members_of(material, 0) + members_of(material, 1);
        const int enemy = members_of(material, 2) + members_of(material, 3);
        if (own == 0 || enemy == 0 || own + enemy != pieces) continue;
        starts_[material] = next;
        blocks_.push_back({.material = material, .start = next});
        Number size = 1;
        for (int sort = 0; sort < 4; ++sort) size *= ways(sort, members_of(material, sort));
        next += size;
      }
      stages_.push_back({.pieces = pieces, .end = next});
    }
  }

  std::vector<Stage> stages() const override { return stages_; }

  std::optional<Number> find(const State& state) const override {
    const auto& position = state.as<Position>();
    if (count(position.own | position.enemy) > kMost || position.enemy == 0) return std::nullopt;
    return number_of(position);
  }

  std::optional<State> state(Number number) const override {
    const std::optional<Position> position = position_of(number);
    if (!position) return std::nullopt;
    return game_.state_of(*position);
  }

  bool successors(Number number, Numbers& out) const override {
    const std::optional<Position> position = position_of(number);
    if (!position) return false;
    MoveList moves;
    Rules::moves(*position, moves);
    for (const Move move : moves) {
      Position next = *position;
      Rules::play(next, move);
      out.push(next.own == 0 ? kFinished : number_of(next));
    }
    return true;
  }

  void predecessors(Number number, Numbers& out) const override {
    const Position now = *position_of(number);
    const auto unplay = [&](int to, Squares origins, bool was_king) {
      for (const int from : Each(origins & now.empty())) {
        const Position before{.own = now.enemy ^ bit(from) ^ bit(to),
                              .enemy = now.own,
                              .kings = (now.kings & ~bit(to)) | (was_king ? bit(from) : 0),
                              .turn = 1,
                              .quiet = 0,
                              .standoff = 0};
        if (!must_capture(before)) out.push(number_of(before));
      }
    };
    for (const int to : Each(now.enemy & now.kings)) unplay(to, king_reach(to, now.empty()), true);
    for (const int to : Each(now.enemy & (~now.kings | kCrowningRows[1]))) {
      unplay(to, (bit(to) >> 5) | (bit(to) >> 6), false);
    }
  }

  std::shared_ptr<const SlicedIndex> sliced() const override { return make_slices(game_); }

 private:
  static constexpr int kMost = 4;
  /// A material gives the size of each of the four sets in two bits.
  static constexpr int kMaterials = 256;
  static constexpr std::array<Squares, 4> kRanges{rows(1, 9), kAllSquares, rows(0, 8), kAllSquares};

  /// The positions of one material.
  struct Block {
    int material;
    Number start;
  };

  static int members_of(int material, int sort) { return (material >> (2 * sort)) % 4; }
  static Number ways(int sort, int members) { return kChoose[count(kRanges[sort])][members]; }

  static bool must_capture(const Position& position) {
    return (Jumps(position).jumpers() |
            capturing_kings(position.own & position.kings, position.enemy, position.empty())) != 0;
  }

  Number number_of(Position position) const {
    if (position.turn == 1) {
      for (Squares* set : {&position.own, &position.enemy, &position.kings}) *set = turned(*set);
    }
    const std::array<Squares, 4> sets{position.own & ~position.kings, position.own & position.kings,
                                      position.enemy & ~position.kings,
                                      position.enemy & position.kings};
    int material = 0;
    Number rank = 0;
#pragma GCC unroll 4
    for (int sort = 0; sort < 4; ++sort) {
      material |= count(sets[sort]) << (2 * sort);
      rank = (rank * ways(sort, count(sets[sort]))) + rank_of(gather(sets[sort], kRanges[sort]));
    }
    return starts_[material] + rank;
  }

  std::optional<Position> position_of(Number number) const {
    const Block& block = *(std::ranges::upper_bound(blocks_, number, {}, &Block::start) - 1);
    Number rank = number - block.start;
    std::array<Squares, 4> sets{};
    Squares occupied = 0;
    for (int sort = 3; sort >= 0; --sort) {
      const int members = members_of(block.material, sort);
      sets[sort] = scatter(subsets_[members][rank % ways(sort, members)], kRanges[sort]);
      rank /= ways(sort, members);
      if ((occupied & sets[sort]) != 0) return std::nullopt;
      occupied |= sets[sort];
    }
    return Position{.own = sets[0] | sets[1],
                    .enemy = sets[2] | sets[3],
                    .kings = sets[1] | sets[3],
                    .turn = 0,
                    .quiet = 0,
                    .standoff = 0};
  }

  const GameOf<Rules>& game_;
  std::array<std::vector<Bits>, kMost> subsets_;
  std::array<Number, kMaterials> starts_{};
  std::vector<Block> blocks_;
  std::vector<Stage> stages_;
};

}  // namespace

std::unique_ptr<PositionIndex> make_index(const Game& game) {
  return std::make_unique<Endgames>(game);
}

}  // namespace tablier::dames
