#include <map>

#include "engine/games/chaupar/rules.hpp"
#include "engine/games/cross/painting.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace chaupar {
namespace {

int sum_of(const Dice& dice, int set) {
  int sum = 0;
  for (const int die : Each(set)) sum += dice[die];
  return sum;
}

/// Finds every split of the dice, in every order, that ends where one of the legal moves does.
/// A part's code is how many pieces it moves.
class Splits {
 public:
  Splits(const Rules& rules, const Position& position, const std::vector<Move>& legal)
      : dice_(position.dice),
        enemies_(rules.enemies_of(position, rules.colour(position, position.turn))) {
    const cross::Pieces own = position.pieces[rules.colour(position, position.turn)];
    for (const Move move : legal) {
      cross::Pieces after = own;
      for (const Part& part : parts_of(move)) after.shift(part.from, part.to, part.size);
      if (move == kPass) ways.push_back({move, {{.label = "Pass"}}});
      if (move != kPass) ends_[{after.word(), taken_by(move)}] = move;
    }
    extend(own, own, 7, 0);
  }

  std::vector<paint::Way> ways;

 private:
  /// In `unmoved`, a piece that has moved stands off the path.
  void extend(const cross::Pieces& own, const cross::Pieces& unmoved, int free, Bits taken) {
    constexpr int kMoved = kFinished + 1;
    if (const auto end = ends_.find({own.word(), taken}); end != ends_.end())
      ways.push_back({end->second, parts_});
    for (int set = free; set > 0; set = (set - 1) & free) {
      for (int i = 0; i < cross::kPieces; ++i) {
        const int from = unmoved.steps[i];
        const int to = (from % kFinished) + sum_of(dice_, set);
        if (from == kMoved || !unmoved.leads_stack(i) || to > kFinished) continue;
        const Bits victims = enemies_[to] & ~taken;
        if (from == kFinished && victims == 0) continue;
        for (int size = std::max(count(victims), 1);
             size <= std::min(count(set), unmoved.count_on(from)); ++size) {
          cross::Pieces next = own;
          cross::Pieces rest = unmoved;
          next.shift(from, to, size);
          rest.shift(from, kMoved, size);
          parts_.push_back({from, to, "Move " + counted(size, "piece"), size});
          extend(next, rest, free & ~set, taken | victims);
          parts_.pop_back();
        }
      }
    }
  }

  Dice dice_;
  Rules::Enemies enemies_;
  std::map<std::pair<std::uint32_t, Bits>, Move> ends_;
  std::vector<paint::Part> parts_;
};

/// Dice among `free` that pay for `parts`, as a set; negative if none do.
int dice_spent(const Dice& dice, paint::Parts parts, int free = 7) {
  if (parts.empty()) return 0;
  for (int set = 1; set < 8; ++set) {
    const bool pays = (set & ~free) == 0 && count(set) >= parts[0].code &&
                      sum_of(dice, set) == parts[0].to - (parts[0].from % kFinished);
    const int rest = pays ? dice_spent(dice, parts.subspan(1), free & ~set) : -1;
    if (rest >= 0) return set | rest;
  }
  return -1;
}

class CrossPainter final : public PainterOf<Rules> {
 public:
  explicit CrossPainter(const Game& game)
      : PainterOf(game),
        long_dice_(std::ranges::count(game.info().options, "long", &Option::value) > 0) {}

  paint::Picture picture(const State& view, Seat viewer, paint::Parts entered) const override {
    const Position& position = at(view);
    const Seat colour = rules_.colour(position, position.turn);
    const Rules::Enemies enemies = rules_.enemies_of(position, colour);
    cross::Board board = position.pieces;
    for (const paint::Part& part : entered) {
      board[colour].shift(part.from, part.to, part.code);
      for (const int piece : Each(enemies[part.to])) {
        board[piece / 4].shift(position.pieces[piece / 4].steps[piece % 4], kCentre, 1);
      }
    }
    paint::Picture picture =
        cross::paint_cross(rules_.table(), board, {.viewer = viewer, .moved = colour});
    const paint::Point place = cross::throwing_place(rules_.table(), position.turn, viewer);
    for (int die = 0; die < 3 && position.dice[0] != 0; ++die) {
      picture.pieces.push_back({.form = long_dice_ ? "longDie" : "die",
                                .at = paint::in_row(place, die, 3, 106),
                                .size = long_dice_ ? 70.0 : 84.0,
                                .face = std::to_string(position.dice[die]),
                                .angle = (((die + position.dice[die]) * 7) % 13) - 6.0,
                                .spent = has(dice_spent(position.dice, entered), die)});
    }
    picture.prompt = moves(view) == std::vector{kPass}
                         ? "Nothing can move"
                         : "Move by one die, or by the sum of several";
    return picture;
  }

  std::vector<paint::Way> ways(const State& view) const override {
    return Splits(rules_, at(view), moves(view)).ways;
  }
  paint::Side side(Seat seat) const override { return paint::coloured_side(seat); }

 private:
  bool long_dice_;
};

}  // namespace
}  // namespace chaupar

std::unique_ptr<Painter> chaupar_painter(const Game& game) {
  return std::make_unique<chaupar::CrossPainter>(game);
}

}  // namespace tablier
