#include "engine/games/toc/obstacles.hpp"

namespace tablier::toc {
namespace {

const char* fresh_obstacle(int rank) {
  if (rank == kJack) return "The fresh piece on {hole} cannot be swapped.";
  if (rank == kFive) return "The fresh piece on {hole} cannot be pushed, passed or taken.";
  return "The fresh piece on {hole} bars the way.";
}

}  // namespace

Message obstacle(const Course& course, const Board& board, Seat colour, int rank) {
  if (board.on_ring(colour) == 0) {
    return Message("You have no piece on the ring. Only an ace, a king or a joker starts one.");
  }
  if (rank == kFive && board.side(colour ^ 1) == 0)
    return Message("No opponent is on the ring to push.");
  if (rank == kJack && count_holes(board.on_ring()) == 1) {
    return Message("No other piece is on the ring to swap with.");
  }
  // A piece is to blame if the card could be played without it, or were it not fresh.
  const auto playable_without = [&](Seat owner, Holes holes) {
    Board other = board;
    other.colours[owner] &= ~holes;
    return course.playable(other, colour, bit(rank)) != 0;
  };
  for (Seat owner = 0; owner < course.seats(); ++owner) {
    if (!board.fresh(owner)) continue;
    const int start = course.start(owner);
    if (playable_without(owner, Board::kFresh) ||
        (owner != colour && playable_without(owner, Board::kFresh | hole(start)))) {
      return {fresh_obstacle(rank), {{"hole", start}}};
    }
  }
  for (const int index : EachHole(board.on_ring() & ~course.fresh_holes(board))) {
    const Seat owner = board.owner(index);
    // Off the board, a piece of one's own could be started again.
    if (owner == colour && has(kStarters, rank)) continue;
    if (playable_without(owner, hole(index))) {
      return {"The piece on {hole} bars the way: only a king may pass it.", {{"hole", index}}};
    }
  }
  return Message(rank == kJack ? "Fresh pieces cannot be swapped."
                               : "Other pieces bar every way to play this card.");
}

}  // namespace tablier::toc
