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
    Reader reader(*this, first.slice);
    FarExits far;
    MoveList moves;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      cells[i] = Cell::kUnused;
      if (const std::optional<Position> position = reader.at(first.number + i))
        fill(cells[i], *position, solved, far, moves);
      if (far.enough()) far.settle();
    }
    far.settle();
  }

  /// Neighbouring numbers share the side that has just moved, so its ways back are listed once.
  /// Turned, that side is White.
  void predecessors(int slice, std::span<const std::uint64_t> numbers,
                    std::vector<Predecessor>& out) const override {
    Reader reader(*this, slice);
    const std::uint64_t row_size = ways(0, counts_[slice][0]) * ways(1, counts_[slice][1]);
    std::vector<WayBack> ways_back;
    std::pair<Squares, Squares> listed_for;
    for (const std::uint64_t number : numbers) {
      const Position now = reader.at(number).value_or(Position{});
      if (const std::pair moved(now.enemy, now.enemy & now.kings); moved != listed_for) {
        listed_for = moved;
        list_ways_back(turned(moved.first), turned(moved.second), ways_back);
      }
      const Squares waiting = turned(now.own);
      const std::uint64_t row = with_side(0, waiting, turned(now.kings), 0) * row_size;
      for (const auto [path, column] : ways_back) {
        if ((path & waiting) == 0) out.push_back({row + column, 1});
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

    std::optional<Position> at(std::uint64_t number) {
      const std::uint64_t row_size = ways(3, counts_[3]);
      if (number < row_ || number >= row_ + row_size) {
        std::uint64_t rest = number / row_size;
        row_ = rest * row_size;
        for (int sort = 2; sort >= 0; --sort) {
          sets_[sort] = set_of(sort, rest % ways(sort, counts_[sort]));
          rest /= ways(sort, counts_[sort]);
        }
      }
      sets_[3] = set_of(3, number - row_);
      const Position position{.own = sets_[2] | sets_[3],
                              .enemy = sets_[0] | sets_[1],
                              .kings = sets_[1] | sets_[3],
                              .turn = 0,
                              .quiet = 0,
                              .standoff = 0};
      return count(position.own | position.enemy) == pieces_of(counts_) ? std::optional(position)
                                                                        : std::nullopt;
    }

   private:
    Squares set_of(int sort, std::uint64_t rank) const {
      return scatter((*subsets_[sort])[rank], kRanges[sort]);
    }

    Counts counts_;
    std::array<const std::vector<Bits>*, 4> subsets_{};
    std::uint64_t row_ = ~std::uint64_t{0};  ///< The first number with the first three of `sets_`.
    std::array<Squares, 4> sets_{};
  };

  /// A quiet move of White's, taken back.
  struct WayBack {
    Squares path;          ///< Where Black must have no piece.
    std::uint64_t column;  ///< The rank of White's pieces before it.
  };

  static void list_ways_back(Squares white, Squares kings, std::vector<WayBack>& out) {
    out.clear();
    const Squares empty = kAllSquares ^ white;
    for (const int to : Each(white)) {
      const bool king = has(kings, to);
      for (const int direction : std::span(kDirections).subspan(king ? 0 : 2)) {
        Squares path = 0;
        for (Squares from = shift(bit(to), direction) & empty; from != 0;
             from = king ? shift(from, direction) & empty : 0) {
          const Squares ends = from | bit(to);
          path |= from;
          out.push_back({path, with_side(0, white ^ ends, king ? kings ^ ends : kings, 2)});
        }
      }
    }
  }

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

  void fill(std::uint16_t& cell, const Position& position, Solved solved, FarExits& far,
            MoveList& moves) const {
    const auto leave_to = [&](const Position& next) {
      const Place place = place_of(next);
      far.add(solved[place.slice], place.number, cell);
    };
    if (can_capture(position.own, position.enemy, position.kings)) {
      moves.clear();
      Rules::moves(position, moves);
      cell = Cell::kNoMove;
      for (const Move move : moves) {
        Position next = position;
        Rules::play(next, move);
        if (next.own == 0) {
          cell = Cell::kWinsByExit;
          break;
        }
        leave_to(next);
      }
      return;
    }
    int quiet = Rules::count_moves(position);
    for (const int from : Each(position.own & ~position.kings & kNextToCrown)) {
      for (const int to : Each(neighbours(bit(from)) & kCrowningRows[0] & position.empty())) {
        --quiet;
        leave_to({.own = position.enemy,
                  .enemy = position.own ^ bit(from) ^ bit(to),
                  .kings = position.kings | bit(to),
                  .turn = 1,
                  .quiet = 0,
                  .standoff = 0});
      }
    }
    cell = Cell::with_quiet(Cell::kNoMove, quiet);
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
