#pragma once

#include "engine/adapter.hpp"

namespace tablier::four_in_a_row {

// A cell is 7 * column + row. The seventh row stays empty, so that no line wraps round.
constexpr Bits kFloor = 0x40810204081;
constexpr Bits kCells = kFloor * 0x3f;
constexpr Bits column_of(int column) { return Bits{0x3f} << (7 * column); }

/// The cells where one more disc would make a line of four with `discs`.
constexpr Bits completing(Bits discs) {
  Bits cells = 0;
  for (const int step : {1, 6, 7, 8}) {
    const Bits behind = (discs << step) & (discs << (2 * step));
    const Bits ahead = (discs >> step) & (discs >> (2 * step));
    cells |= behind & ((discs << (3 * step)) | (discs >> step));
    cells |= ahead & ((discs >> (3 * step)) | (discs << step));
  }
  return cells & kCells;
}

/// Discs drop into seven columns of six, and the first line of four wins. A move is a column.
struct Rules {
  struct Position {
    std::array<Bits, 2> discs;

    Bits filled() const { return discs[0] | discs[1]; }
    Bits landings() const { return (filled() + kFloor) & kCells; }
    Bits threats(Seat seat) const { return completing(discs[seat]) & ~filled(); }
    bool won_by(Seat seat) const { return (completing(discs[seat]) & discs[seat]) != 0; }
    Seat turn() const { return count(filled()) % 2; }
    char letter(int cell) const { return ".xo"[has(discs[0], cell) + (2 * has(discs[1], cell))]; }
  };
  static constexpr Kind kKind = Kind::Deterministic;

  explicit Rules(Spec& /*spec*/) {}
  static int seats() { return 2; }
  static Position initial() { return {}; }

  static Actor actor(const Position& position) {
    const bool over = position.won_by(0) || position.won_by(1) || position.landings() == 0;
    return over ? kNobody : position.turn();
  }
  static void moves(const Position& position, MoveList& out) {
    for (const int cell : Each(position.landings())) out.push({static_cast<Bits>(cell / 7)});
  }
  static void play(Position& position, Move move) {
    position.discs[position.turn()] |= position.landings() & column_of(move.bits);
  }
  static Result result(const Position& position) {
    if (position.won_by(0)) return Result::won_by(0);
    return position.won_by(1) ? Result::won_by(1) : Result{};
  }
  static std::uint64_t key(const Position& position) {
    return scramble(scramble(position.discs[0]) + position.discs[1]);
  }

  static Strengths strengths(const Position& position) {
    Strengths strengths{};
    for (const Seat seat : {0, 1}) {
      strengths[seat] = (0.4F * count(position.threats(seat))) +
                        (0.2F * count(position.discs[seat] & column_of(3)));
    }
    if ((position.threats(position.turn()) & position.landings()) != 0) {
      strengths[position.turn()] += 8;
    }
    return strengths;
  }
  /// The discs on the board and those still to be dropped.
  static void census(const Position& position, Census& census) {
    census.push(count(position.discs[0]) + count(position.discs[1]) +
                count(kCells & ~position.filled()));
  }

  static std::string move_text(const Position& /*position*/, Move move) {
    return std::to_string(move.bits + 1);
  }
  /// The columns between slashes, each from the bottom up: `//o/xx///`.
  static std::string position_text(const Position& position) {
    std::vector<std::string> columns(7);
    for (const int cell : Each(position.filled())) columns[cell / 7] += position.letter(cell);
    return join(columns, "/");
  }
  static Position parse_position(std::string_view text) {
    const std::vector<std::string_view> columns = split(text, '/');
    if (columns.size() != 7) refuse("write seven columns between slashes, as in //o/xx///");
    Position position{};
    for (int column = 0; column < 7; ++column) {
      for (const char disc : columns[column]) {
        const Bits cell = position.landings() & column_of(column);
        if (cell == 0) refuse("column {} has more than six discs", column + 1);
        if (disc != 'x' && disc != 'o') refuse("column {} may hold only x and o", column + 1);
        position.discs[disc == 'x' ? 0 : 1] |= cell;
      }
    }
    if (count(position.discs[0]) - count(position.discs[1]) != position.turn()) {
      refuse("x starts, so it has as many discs as o, or one more");
    }
    return position;
  }
  static std::string board_text(const Position& position) {
    std::string text;
    for (int row = 5; row >= 0; --row) {
      for (int column = 0; column < 7; ++column) {
        text += {position.letter((7 * column) + row), column < 6 ? ' ' : '\n'};
      }
    }
    return text + "1 2 3 4 5 6 7\n";
  }
};

/// What a network sees: each side's discs and threats, the mover's first.
struct Features {
  static constexpr std::string_view kName = "four-in-a-row-1";

  static void position(const Rules& /*rules*/, const Rules::Position& position, Seat seat,
                       PositionWriter& out) {
    for (const Seat side : {seat, 1 - seat}) {
      out.flags(position.discs[side], 48);
      out.flags(position.threats(side), 48);
      out.thermometer(count(position.threats(side) & position.landings()), 2);
    }
  }
  static void move(const Rules& /*rules*/, const Rules::Position& position, Move move,
                   MoveWriter& out) {
    const Bits cell = position.landings() & column_of(move.bits);
    out.one_hot(lowest(cell), 48);
    for (const Seat side : {position.turn(), 1 - position.turn()}) {
      out.flag((position.threats(side) & cell) != 0);
      out.flag((position.threats(side) & (cell << 1)) != 0);
    }
  }
};

}  // namespace tablier::four_in_a_row
