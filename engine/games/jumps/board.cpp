#include "engine/games/jumps/board.hpp"

#include <algorithm>

namespace tablier::jumps {
namespace {

/// The point at a place, or -1.
int point_at(const Board& board, Place place) {
  const auto point = std::ranges::find(board.places, place) - board.places.begin();
  return point < board.size ? static_cast<int>(point) : -1;
}

/// The lines that run by `step` from the points of `starts`.
Axis axis_of(const Board& board, Place step, Bits starts) {
  Axis axis;
  for (const int point : Each(starts)) {
    const Place from = board.places[point];
    const int next = point_at(board, {from.x + step.x, from.y + step.y});
    if (next < 0) continue;
    axis.shift = next - point;
    axis.links |= bit(point);
  }
  axis.triples = axis.links & (axis.links >> axis.shift);
  return axis;
}

/// Mirrors across, up and, from the fifth on, in the diagonal. `corner` faces the origin.
void add_symmetries(Board& board, int symmetries, Place corner) {
  board.images.resize(symmetries);
  board.byte_images.resize(symmetries);
  for (int symmetry = 0; symmetry < symmetries; ++symmetry) {
    for (int point = 0; point < board.size; ++point) {
      Place place = board.places[point];
      if ((symmetry & 1) != 0) place.x = corner.x - place.x;
      if ((symmetry & 2) != 0) place.y = corner.y - place.y;
      if ((symmetry & 4) != 0) place = {2 * place.y, place.x / 2};
      board.images[symmetry][point] = point_at(board, place);
      std::array<Bits, 256>& sets = board.byte_images[symmetry][point / 8];
      for (Bits lower = 0; lower < bit(point % 8); ++lower)
        sets[bit(point % 8) | lower] = sets[lower] | bit(board.images[symmetry][point]);
    }
  }
}

}  // namespace

int Board::longest_chain(int point, Bits prey, Bits free) const {
  int longest = 0;
  for (const int next : Each(landings(point, prey, free))) {
    longest = std::max(longest, 1 + longest_chain(next, prey ^ bit((point + next) / 2), free));
  }
  return longest;
}

Board serpent_board(int length, bool outer_lines) {
  Board board{.size = (3 * length) + 1};
  Bits middle = 0;
  for (int i = 0; i < length; ++i) {
    board.names.add((3 * i) + 1, 'a', i + 1);
    board.places[(3 * i) + 1] = {(2 * i) + 1, 2};
    board.start[1] |= bit((3 * i) + 1);
  }
  for (int i = 0; i <= length; ++i) {
    board.names.add(3 * i, 'b', i + 1);
    board.places[3 * i] = {2 * i, 1};
    middle |= bit(3 * i);
    const bool empty_end = length > 8 && i % length == 0;
    if (2 * i != length && !empty_end) board.start[2 * i < length ? 0 : 1] |= bit(3 * i);
  }
  for (int i = 0; i < length; ++i) {
    board.names.add((3 * i) + 2, 'c', i + 1);
    board.places[(3 * i) + 2] = {(2 * i) + 1, 0};
    board.start[0] |= bit((3 * i) + 2);
  }
  board.axes = {axis_of(board, {1, 1}, board.all()), axis_of(board, {1, -1}, board.all()),
                axis_of(board, {2, 0}, outer_lines ? board.all() : middle), Axis{}};
  add_symmetries(board, 4, {2 * length, 2});
  return board;
}

Board alquerque_board() {
  constexpr Bits kColourOfA1 = 0x1555555;
  Board board{.size = 25};
  for (int file = 0; file < 5; ++file) {
    for (int row = 0; row < 5; ++row) {
      board.names.add((5 * row) + file, static_cast<char>('a' + file), row + 1);
      board.places[(5 * row) + file] = {2 * file, row};
    }
  }
  board.axes = {axis_of(board, {2, 0}, board.all()), axis_of(board, {0, 1}, board.all()),
                axis_of(board, {2, 1}, kColourOfA1), axis_of(board, {-2, 1}, kColourOfA1)};
  add_symmetries(board, 8, {8, 4});
  board.start[0] = first_bits(10) | bit(13) | bit(14);
  board.start[1] = board.image(board.start[0], 3);
  return board;
}

}  // namespace tablier::jumps
