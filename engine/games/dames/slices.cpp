#include <fmt/format.h>

#include <algorithm>

#include "engine/games/common/subsets.hpp"
#include "engine/games/dames/rules.hpp"
#include "engine/sliced_index.hpp"

namespace tablier::dames {
namespace {

/// Numbers positions with White to move by four sets, each ranked by itself: the enemy's men and
/// kings, then the mover's. A number whose sets overlap is unused.
class MaterialSlices final : public SlicedIndex {
 public:
  explicit MaterialSlices(const GameOf<Rules>& game)
      : SlicedIndex({.name = "dames", .covers = "endgames", .whole_game = false}), game_(game) {
    for (int code = 0; code < kCodes; ++code) {
      const Counts counts{code % 8, code / 8 % 8, code / 64 % 8, code / 512};
      const int own = counts[2] + counts[3];
      if (own > 0 && own < pieces_of(counts) && pieces_of(counts) <= kLargestSlice)
        counts_.push_back(counts);
    }
    std::ranges::stable_sort(counts_, {}, [](const Counts& counts) {
      return std::pair(pieces_of(counts), counts[0] + counts[2]);
    });
    numbers_.fill(kNone);
    for (int number = 0; const Counts& counts : counts_) numbers_[code_of(counts)] = number++;
    for (const Counts& counts : counts_) slices_.push_back(slice_of(counts));
  }

  std::optional<Place> find(const State& state, int pieces) const override {
    const auto& position = state.as<Position>();
    if (count(position.own | position.enemy) > pieces || position.enemy == 0) return std::nullopt;
    return place_of(position);
  }

  std::optional<State> state(Place place) const override {
    const std::optional<Position> position = Reader(*this, place.slice).at(place.number);
    return position ? std::optional(game_.state_of(*position)) : std::nullopt;
  }

  void survey(Place first, Solved solved, std::span<std::uint16_t> cells) const override {
    const Reader reader(*this, first.slice);
    MoveList moves;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::optional<Position> position = reader.at(first.number + i);
      cells[i] = position ? cell_of(*position, solved, moves) : Cell::kUnused;
    }
  }

  void predecessors(int slice, std::span<const std::uint64_t> numbers,
                    std::vector<Predecessor>& out) const override {
    const Reader reader(*this, slice);
    for (const std::uint64_t number : numbers) {
      const Position now = reader.at(number).value_or(Position{});
      // Turned, the side that has just moved is White.
      const Squares moved = turned(now.enemy);
      const Squares waiting = turned(now.own);
      const Squares kings = turned(now.kings);
      const Squares empty = kAllSquares ^ moved ^ waiting;
      const std::uint64_t row = with_side(0, waiting, kings, 0);
      for (const int to : Each(moved)) {
        const bool king = has(kings, to);
        for (const int from :
             Each(king ? king_reach(to, empty) : ((bit(to) << 5) | (bit(to) << 6)) & empty)) {
          const Squares ends = bit(from) | bit(to);
          const Squares crowned = king ? kings ^ ends : kings;
          if (can_capture(moved ^ ends, waiting, crowned)) continue;
          out.push_back({with_side(row, moved ^ ends, crowned, 2), 1});
        }
      }
    }
  }

 private:
  static constexpr int kLargestSlice = 6;
  static constexpr int kCodes = 4096;
  static constexpr std::array<Squares, 4> kRanges{rows(0, 8), kAllSquares, rows(1, 9), kAllSquares};
  using Counts = std::array<int, 4>;

  class Reader {
   public:
    Reader(const MaterialSlices& index, int slice) : counts_(index.counts_[slice]) {
      for (int sort = 0; sort < 4; ++sort) {
        subsets_[sort] = &index.subsets_.get(
            counts_[sort], [&] { return subsets_of(kSquareCount, counts_[sort]); });
      }
    }

    std::optional<Position> at(std::uint64_t number) const {
      std::array<Squares, 4> sets{};
      for (int sort = 3; sort >= 0; --sort) {
        sets[sort] = scatter((*subsets_[sort])[number % ways(sort, counts_[sort])], kRanges[sort]);
        number /= ways(sort, counts_[sort]);
      }
      const Position position{.own = sets[2] | sets[3],
                              .enemy = sets[0] | sets[1],
                              .kings = sets[1] | sets[3],
                              .turn = 0,
                              .quiet = 0,
                              .standoff = 0};
      return count(position.own | position.enemy) == pieces_of(counts_) ? std::optional(position)
                                                                        : std::nullopt;
    }

   private:
    Counts counts_;
    std::array<const std::vector<Bits>*, 4> subsets_{};
  };

  static int pieces_of(const Counts& counts) {
    return counts[0] + counts[1] + counts[2] + counts[3];
  }
  static int code_of(const Counts& counts) {
    return counts[0] + (8 * counts[1]) + (64 * counts[2]) + (512 * counts[3]);
  }
  static std::uint64_t ways(int sort, int members) {
    return kChoose[count(kRanges[sort])][members];
  }

  /// Appends the ranks of one side's men and kings to a number.
  static std::uint64_t with_side(std::uint64_t number, Squares side, Squares kings, int sort) {
    number =
        (number * ways(sort, count(side & ~kings))) + rank_of(gather(side & ~kings, kRanges[sort]));
    return (number * ways(1, count(side & kings))) + rank_of(gather(side & kings, kAllSquares));
  }

  Place place_of(Position position) const {
    if (position.turn == 1) {
      for (Squares* set : {&position.own, &position.enemy, &position.kings}) *set = turned(*set);
    }
    const Squares kings = position.kings;
    const Counts counts{count(position.enemy & ~kings), count(position.enemy & kings),
                        count(position.own & ~kings), count(position.own & kings)};
    return {numbers_[code_of(counts)],
            with_side(with_side(0, position.enemy, kings, 0), position.own, kings, 2)};
  }

  std::uint16_t cell_of(const Position& position, Solved solved, MoveList& moves) const {
    Exits exits;
    const bool may_crown = (position.own & ~position.kings & kNextToCrown) != 0;
    if (!may_crown && !can_capture(position.own, position.enemy, position.kings)) {
      return exits.cell(Rules::count_moves(position));
    }
    moves.clear();
    Rules::moves(position, moves);
    int quiet = 0;
    for (const Move move : moves) {
      Position next = position;
      Rules::play(next, move);
      if (next.own == position.enemy && count(next.kings) == count(position.kings)) {
        ++quiet;
        continue;
      }
      const auto fate = [&](Place place) { return fate_in(solved[place.slice], place.number); };
      if (exits.add(next.own == 0 ? Fate::Lost : fate(place_of(next)))) break;
    }
    return exits.cell(quiet);
  }

  Slice slice_of(const Counts& counts) const {
    const auto [enemy_men, enemy_kings, men, kings] = counts;
    Slice slice{.name = fmt::format("{}m{}k-{}m{}k", men, kings, enemy_men, enemy_kings),
                .pieces = pieces_of(counts),
                .size = 1,
                .twin = numbers_[code_of({men, kings, enemy_men, enemy_kings})]};
    for (int sort = 0; sort < 4; ++sort) slice.size *= ways(sort, counts[sort]);
    for (int crowned = 0; crowned <= std::min(men, 1); ++crowned) {
      for (int men_left = 0; men_left <= enemy_men; ++men_left) {
        for (int kings_left = 0; kings_left <= enemy_kings; ++kings_left) {
          const int next =
              numbers_[code_of({men - crowned, kings + crowned, men_left, kings_left})];
          if (next != kNone && next != slice.twin) slice.needs.push_back(next);
        }
      }
    }
    return slice;
  }

  static constexpr Squares kNextToCrown = rows(1, 1);

  const GameOf<Rules>& game_;
  std::vector<Counts> counts_;
  std::array<int, kCodes> numbers_{};
  ByMembers<std::vector<Bits>> subsets_;
};

}  // namespace

std::shared_ptr<const SlicedIndex> make_slices(const GameOf<Rules>& game) {
  return std::make_shared<MaterialSlices>(game);
}

}  // namespace tablier::dames
