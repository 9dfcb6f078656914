#include "engine/games/lontu_holo/rules.hpp"
#include "engine/position_index.hpp"
#include "engine/support/error.hpp"

namespace tablier::lontu_holo {
namespace {

/// A side is a ring, once for all its rotations, and its level is one less than its batches.
class Rings final : public PairIndex {
 public:
  explicit Rings(int seeds)
      : PairIndex({.name = fmt::format("lontu-holo-{}", seeds), .covers = "the whole game"}),
        rings_((seeds / kBatch) - 1) {
    for (int level = 0; level < levels(); ++level) {
      const int total = kBatch * (level + 1);
      // A least rotation has no hole emptier than its last.
      for (int fewest = 0; fewest * kHoles <= total; ++fewest) {
        fill(kOneInEach * fewest, kHoles - 2, total - (fewest * kHoles), rings_[level]);
      }
    }
  }

  int levels() const override { return static_cast<int>(rings_.size()); }
  int sides(int level) const override { return static_cast<int>(rings_[level].size()); }

  std::optional<Pair> find(const State& state) const override {
    const auto& position = state.as<Position>();
    if (total(position.own) % kBatch != 0) return std::nullopt;
    return Pair{.level = level_of(position.own),
                .own = side_of(position.own),
                .enemy = side_of(position.enemy)};
  }

  FixedList<Change, 8> changes(int level, int side) const override {
    FixedList<Change, 8> list;
    for (const int hole : Each(holes_of(rings_[level][side]).filled)) {
      const Sown sown = sow(rings_[level][side], hole);
      list.push({.side = sown.ring == 0 ? 0 : side_of(sown.ring), .gives = sown.gives});
    }
    return list;
  }

  FixedList<int, 8> receipts(int level, int side) const override {
    FixedList<int, 8> list;
    for (int hole = 0; hole < kHoles; ++hole) {
      list.push(side_of(rings_[level][side] + heap(hole, kBatch)));
    }
    return list;
  }

 private:
  /// Adds `seeds` to the holes up to `hole` in every way, in rising order.
  static void fill(Ring ring, int hole, int seeds, std::vector<Ring>& out) {
    if (hole == 0) {
      if (least_turn(ring + seeds) == 0) out.push_back(ring + seeds);
      return;
    }
    for (int here = 0; here <= seeds; ++here) {
      fill(ring + heap(hole, here), hole - 1, seeds - here, out);
    }
  }

  static int level_of(Ring ring) { return (total(ring) / kBatch) - 1; }

  int side_of(Ring ring) const {
    const std::vector<Ring>& rings = rings_[level_of(ring)];
    const auto found = std::ranges::lower_bound(rings, turned(ring, least_turn(ring)));
    return static_cast<int>(found - rings.begin());
  }

  std::vector<std::vector<Ring>> rings_;
};

}  // namespace

std::unique_ptr<PositionIndex> make_index(const Game& game) {
  return std::make_unique<Rings>(rules_of<Rules>(game).all_seeds());
}

}  // namespace tablier::lontu_holo
