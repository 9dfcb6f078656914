#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "engine/games/common/rows.hpp"
#include "engine/sliced_index.hpp"

namespace tablier {

/// The pieces on the board and in hand, the mover's first.
struct Material {
  int own;
  int enemy;
  int own_hand = 0;
  int enemy_hand = 0;

  int pieces() const { return own + enemy + own_hand + enemy_hand; }
  /// After a move that takes so many. A side that has a piece in hand places it.
  Material after(int taken) const {
    const int placed = own_hand > 0 ? 1 : 0;
    return {enemy - taken, own + placed, enemy_hand, own_hand - placed};
  }
  auto operator<=>(const Material&) const = default;
};

/// The slices of a game whose pieces are all alike. `Parts` is as for a `PlacementIndex`, and has
///   static Position position(Sides, Material), Sides on_board(Position), Material
///   material(Position) static int most_taken(Material)            in one move, while the game goes
///   on static bool only_quiet(rules, Position)    whether it is sure to have no exit
template <class Parts>
class PlacementSlices final : public SlicedIndex {
  using Rules = Parts::Rules;
  using Position = Rules::Position;
  using Sides = Placements::Sides;
  using Sets = PlacementRows::Sets;

 public:
  PlacementSlices(IndexInfo info, const GameOf<Rules>& game, const Placements::Shape& shape)
      : SlicedIndex(std::move(info)),
        game_(game),
        rows_(shape.points, shape.symmetries, shape.image) {
    list_materials();
    for (const Material& material : materials_) {
      const bool placing = material.own_hand > 0;
      Slice slice{.name = fmt::format("{}-{}", material.own, material.enemy),
                  .pieces = material.pieces(),
                  .size = rows_.rows(material.enemy) * rows_.row_size(material.own, material.enemy),
                  .twin = placing ? kNone : numbers_.at(material.after(0))};
      if (placing)
        slice.name += fmt::format("-hands-{}-{}", material.own_hand, material.enemy_hand);
      for (int taken = placing ? 0 : 1; taken <= Parts::most_taken(material); ++taken) {
        slice.needs.push_back(numbers_.at(material.after(taken)));
      }
      slices_.push_back(std::move(slice));
    }
  }

  std::optional<Place> find(const State& state, int pieces) const override {
    const auto& position = state.as<Position>();
    const Material material = Parts::material(position);
    if (material.pieces() > pieces) return std::nullopt;
    const auto slice = numbers_.find(material);
    if (slice == numbers_.end()) return std::nullopt;
    const Sides sides = Parts::on_board(position);
    const auto row = rows_.row_of(rows_.sets(material.enemy), sides.enemy, material.own);
    return Place{slice->second, rows_.number(row, rows_.image(sides.own, row.symmetry))};
  }

  std::optional<State> state(Place place) const override {
    const Material material = materials_[place.slice];
    const Numbered found = Reader(rows_, material).at(place.number);
    if (found.orbit == 0) return std::nullopt;
    return game_.state_of(Parts::position(found.sides, material));
  }

  void survey(Place first, Solved solved, std::span<std::uint16_t> cells) const override {
    const Material material = materials_[first.slice];
    Reader reader(rows_, material);
    FarExits far;
    Lookups lookups(*this, material, solved, far);
    MoveList moves;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto [sides, orbit] = reader.at(first.number + i);
      cells[i] = Cell::kUnused;
      if (orbit != 0) fill(cells[i], Parts::position(sides, material), orbit, lookups, moves);
      if (far.enough()) far.settle();
    }
    far.settle();
  }

  void predecessors(int slice, std::span<const std::uint64_t> numbers,
                    std::vector<Predecessor>& out) const override {
    const Material material = materials_[slice];
    Reader reader(rows_, material);
    const Sets& waiting = rows_.sets(material.own);
    for (const std::uint64_t number : numbers) {
      const Numbered found = reader.at(number);
      const auto row = rows_.row_of(waiting, found.sides.own, material.enemy);
      const Sides turned{row.enemy, rows_.image(found.sides.enemy, row.symmetry)};
      Parts::unplay(game_.rules(), turned, [&](Sides before) {
        out.push_back({rows_.number(row, before.own), static_cast<std::uint16_t>(found.orbit)});
      });
    }
  }

 private:
  struct Numbered {
    Sides sides;
    int orbit;
  };

  /// Turns numbers into placements, soonest if they keep to a row.
  class Reader {
   public:
    Reader(const PlacementRows& rows, Material material)
        : rows_(rows),
          own_(rows.sets(material.own)),
          enemies_(rows.sets(material.enemy)),
          row_size_(rows.row_size(material.own, material.enemy)) {}

    Numbered at(std::uint64_t number) {
      if (number - (row_ * row_size_) >= row_size_) row_ = number / row_size_;
      const Bits enemy = enemies_.least[row_];
      const Bits own = scatter(own_.by_rank[number - (row_ * row_size_)], rows_.all() ^ enemy);
      return {{own, enemy}, rows_.orbit(enemies_.stabilisers[row_], own)};
    }

   private:
    const PlacementRows& rows_;
    const Sets& own_;
    const Sets& enemies_;
    std::uint64_t row_size_;
    std::uint64_t row_ = 0;
  };

  /// Finds the fates that the exits of one material lead to.
  class Lookups {
   public:
    Lookups(const PlacementSlices& index, Material material, Solved solved, FarExits& far)
        : rows_(index.rows_),
          far_(far),
          material_(material),
          moved_(material.after(0).enemy),
          sets_(rows_.sets(moved_)) {
      for (int taken = 0; taken <= Parts::most_taken(material); ++taken) {
        by_taken_[taken] = solved[index.numbers_.at(material.after(taken))];
      }
    }

    bool placing() const { return material_.own_hand > 0; }

    /// A capture is a far exit, and counts as won until it is settled.
    Fate of(Sides next, std::uint16_t& cell) {
      const int taken = material_.enemy - count(next.own);
      if (by_taken_[taken] == nullptr) return Fate::Lost;
      if (taken > 0) {
        far_.add(by_taken_[taken], number_of(next, taken), cell);
        return Fate::Won;
      }
      // Many positions of a row reach each placement, and every look elsewhere misses the cache.
      if (next.own != placed_beside_) {
        placed_beside_ = next.own;
        placed_.assign(rows_.row_size(moved_, material_.enemy), kNotYet);
      }
      std::uint8_t& known = placed_[rows_.rank(gather(next.enemy, rows_.all() ^ next.own), moved_)];
      if (known == kNotYet)
        known = static_cast<std::uint8_t>(fate_in(by_taken_[0], number_of(next, 0)));
      return static_cast<Fate>(known);
    }

   private:
    static constexpr std::uint8_t kNotYet = 3;

    std::uint64_t number_of(Sides next, int taken) {
      if (std::pair(next.enemy, taken) != last_) {
        last_ = {next.enemy, taken};
        row_ = rows_.row_of(sets_, next.enemy, material_.enemy - taken);
      }
      return rows_.number(row_, rows_.image(next.own, row_.symmetry));
    }

    const PlacementRows& rows_;
    FarExits& far_;
    Material material_;
    int moved_;
    const Sets& sets_;
    std::array<const std::uint8_t*, kMostChosen + 1> by_taken_{};
    std::pair<Bits, int> last_{0, -1};  ///< What `row_` was found for.
    PlacementRows::Row row_{};
    Bits placed_beside_ = ~Bits{0};
    std::vector<std::uint8_t> placed_;
  };

  void fill(std::uint16_t& cell, const Position& position, int orbit, Lookups& lookups,
            MoveList& moves) const {
    const Rules& rules = game_.rules();
    std::uint16_t exits = Cell::kNoMove;
    if (Parts::only_quiet(rules, position)) {
      cell = Cell::with_quiet(exits, orbit * rules.count_moves(position));
      return;
    }
    moves.clear();
    rules.moves(position, moves);
    int quiet = 0;
    for (const Move move : moves) {
      if (!lookups.placing() && Rules::gain(position, move) == 0) {
        ++quiet;
        continue;
      }
      Position next = position;
      rules.play(next, move);
      exits = Cell::with_exit(exits, lookups.of(Parts::on_board(next), cell));
      if (exits == Cell::kWinsByExit) break;
    }
    cell = Cell::with_quiet(exits, orbit * quiet);
  }

  /// All that the start could lead to.
  void list_materials() {
    std::set<Material> found;
    for (std::vector open{Parts::material(game_.rules().initial())}; !open.empty();) {
      const Material material = open.back();
      open.pop_back();
      if (!found.insert(material).second) continue;
      for (int taken = 0; taken <= Parts::most_taken(material); ++taken)
        open.push_back(material.after(taken));
    }
    materials_.assign(found.begin(), found.end());
    std::ranges::stable_sort(materials_, {}, [](const Material& material) {
      return std::pair(material.pieces(), material.own_hand + material.enemy_hand);
    });
    for (int number = 0; const Material& material : materials_) numbers_[material] = number++;
  }

  const GameOf<Rules>& game_;
  PlacementRows rows_;
  std::vector<Material> materials_;
  std::map<Material, int> numbers_;
};

}  // namespace tablier
