#include <limits>

#include "engine/adapter.hpp"
#include "engine/games/dames/patterns.hpp"

namespace tablier {
namespace dames {
namespace {

/// What a side's pieces are worth, in men.
template <int Forward>
float worth(Squares own, Squares enemy, Squares kings) {
  constexpr Squares kCentre = squares_where(
      [](int row, int column) { return row >= 3 && row <= 6 && column >= 2 && column <= 7; });
  constexpr Squares kEdges =
      squares_where([](int /*row*/, int column) { return column == 0 || column == 9; });
  constexpr Squares kHome = kCrowningRows[Forward > 0 ? 0 : 1] & ~kEdges;
  const Squares empty = kAllSquares ^ own ^ enemy;
  const Squares men = own & ~kings;
  const int crowned = count(own & kings);
  // Early on a side wants moves in reserve and its back row; later it wants to be ahead.
  const float late = 1 - (count(own | enemy) / (2.0F * kMostPieces));
  return count(men) + (crowned > 0 ? 1.2F + (1.6F * crowned) : 0) +
         (((0.05F * late) - 0.01F) * tempo<Forward>(men)) +
         (0.1F * (1 - late) * count(men & kHome)) + (0.04F * count(men & kCentre)) -
         (0.03F * count(men & kEdges)) - (0.008F * std::abs(lean<Forward>(men))) +
         (0.02F * trios(men)) + (0.03F * count(safe_steps<Forward>(men, enemy, empty))) +
         (runners<Forward>(men, enemy, empty) != 0 ? 0.8F : 0);
}

/// The mover's lead in log-odds, once the captures that are forced have been made.
float settled_lead(const Position& position, int plies) {
  if (plies > 0 && can_capture(position.own, position.enemy, position.kings)) {
    MoveList captures;
    Rules::moves(position, captures);
    float best = -std::numeric_limits<float>::infinity();
    for (const Move capture : captures) {
      Position next = position;
      Rules::play(next, capture);
      best = std::max(best, -settled_lead(next, plies - 1));
    }
    return best;
  }
  const Squares white = position.pieces(0);
  const Squares black = position.pieces(1);
  const float lead =
      worth<-1>(white, black, position.kings) - worth<1>(black, white, position.kings);
  // Three pieces seldom catch a king.
  const bool drawish =
      count(lead > 0 ? white : black) <= 3 && ((lead > 0 ? black : white) & position.kings) != 0;
  return (position.turn == 0 ? lead : -lead) * (drawish ? 0.1F : 1.1F);
}

}  // namespace

Strengths Rules::strengths(const Position& position) {
  constexpr int kMostCapturePlies = 4;
  Strengths strengths{};
  strengths[position.turn] = settled_lead(position, kMostCapturePlies);
  return strengths;
}

int Rules::count_with_kings(Squares own, Squares enemy, Squares kings, Seat turn) {
  const Position position{
      .own = own, .enemy = enemy, .kings = kings, .turn = turn, .quiet = 0, .standoff = 0};
  const Squares empty = position.empty();
  const Squares jumpers = Jumps(position).jumpers();
  const Squares takers = capturing_kings(kings, enemy, empty);
  if ((jumpers | takers) != 0) return count_captures(jumpers, takers, enemy, empty);
  const int forward = forward_of(position);
  int steps =
      count(shift(own ^ kings, forward) & empty) + count(shift(own ^ kings, forward + 1) & empty);
  for (const int king : Each(kings)) steps += count(king_reach(king, empty));
  return steps;
}

void Rules::census(const Position& position, Census& census) {
  for (const Seat seat : {0, 1}) census.push(count(position.pieces(seat)));
}

std::unique_ptr<PositionIndex> make_index(const Game& game);

}  // namespace dames

std::unique_ptr<Painter> dames_painter(const Game& game);
std::unique_ptr<GameLayout> dames_layout(const Game& game);
std::unique_ptr<Narrator> dames_narrator(const Game& game);

GameEntry dames_game() {
  return {.name = "dames",
          .aliases = {"draughts"},
          .title = "International draughts, on 100 squares",
          .load = adapt<dames::Rules, dames::PatternFeatures, dames::Features>,
          .painter = dames_painter,
          .index = dames::make_index,
          .layout = dames_layout,
          .narrator = dames_narrator};
}

}  // namespace tablier
