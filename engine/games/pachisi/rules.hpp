#pragma once

#include "engine/games/cross/board.hpp"
#include "engine/games/dice/hop.hpp"
#include "engine/games/dice/lots.hpp"
#include "engine/rules.hpp"

namespace tablier::pachisi {

using cross::kCentre;
using cross::kFinished;
using dice::Hop;
using dice::kPass;

/// The throws that enter a piece, and that finish one from the last step.
constexpr bool is_grace(int thrown) { return thrown >= 6; }

/// Pieces on step 0 are waiting. Two on any other step short of 84 are a double.
struct Position {
  cross::Board pieces;
  std::uint8_t turn;    ///< The winner, once there is one.
  std::uint8_t thrown;  ///< 0 before the throw.
  std::uint8_t begun;   ///< A bit for each seat that has entered its first piece.
};

/// The race of six cowries round the cross, each for himself. A move is a `Hop` between steps.
class Rules {
 public:
  using Position = pachisi::Position;
  static constexpr Kind kKind = Kind::Dice;

  explicit Rules(Spec& spec)
      : table_{.seats = spec.integer_choice("players", {4, 2, 3},
                                            "How many play, each for themselves.")} {}

  const cross::SeatPlan& table() const { return table_; }
  int seats() const { return table_.seats; }
  static Position initial() { return {}; }

  static Actor actor(const Position& position) {
    if (position.thrown != 0) return position.turn;
    return position.pieces[position.turn].all_finished() ? kNobody : kChance;
  }
  static Seat mover(const Position& position) { return position.turn; }

  static Move sample(const Position& /*position*/, Rng& rng) { return dice::kCowries.sample(rng); }
  static void outcomes(const Position& /*position*/, OutcomeList& out) {
    dice::kCowries.outcomes(out);
  }

  /// How many pieces a move from `step` carries.
  static int carried(const cross::Pieces& own, int step) {
    return step == kCentre ? 1 : own.count_on(step);
  }

  /// How many enemies stand on the cell of the mover's `step`, if they can be met there.
  int enemies_on(const Position& position, int step) const {
    if (!cross::kOpen[step]) return 0;
    int enemies = 0;
    for (Seat other = table_.next(position.turn); other != position.turn;
         other = table_.next(other)) {
      enemies += position.pieces[other].count_on(table_.step_for(other, position.turn, step));
    }
    return enemies;
  }

  void moves(const Position& position, MoveList& out) const {
    const cross::Pieces& own = position.pieces[position.turn];
    const bool grace = is_grace(position.thrown);
    for (int i = 0; i < cross::kPieces; ++i) {
      const int from = own.steps[i];
      const int to = from == kFinished - 1 && grace ? kFinished : from + position.thrown;
      if (!own.leads_stack(i) || to > kFinished) continue;
      if (from == kCentre && !grace && has(position.begun, position.turn)) continue;
      const int size = carried(own, from);
      if (to != kFinished && size + own.count_on(to) > 2) continue;
      const int enemies = enemies_on(position, to);
      if (enemies <= size) out.push(Hop{.from = from, .to = to, .takes = enemies > 0}.to_move());
    }
    if (out.empty()) out.push(kPass);
  }

  void play(Position& position, Move move) const {
    if (position.thrown == 0) {
      position.thrown = move.bits;
      return;
    }
    position.thrown = 0;
    const Hop hop = Hop::from_move(move);
    cross::Pieces& own = position.pieces[position.turn];
    if (move != kPass) {
      own.shift(hop.from, hop.to, carried(own, hop.from));
      position.begun |= bit(position.turn);
    }
    if (hop.takes) {
      send_back(position, hop.to);
    } else if (!own.all_finished()) {
      position.turn = table_.next(position.turn);
    }
  }

  int gain(const Position& position, Move move) const {
    const Hop hop = Hop::from_move(move);
    return hop.takes ? enemies_on(position, hop.to) : 0;
  }

  static Result result(const Position& position) { return Result::won_by(position.turn); }
  Strengths strengths(const Position& position) const;
  void census(const Position& position, Census& census) const {
    cross::take_census(table_, position.pieces, census);
  }

  std::string position_text(const Position& position) const;
  Position parse_position(std::string_view text) const;
  static std::string move_text(const Position& position, Move move) {
    return dice::hop_text(move, position.thrown == 0);
  }
  Move parse_move(const Position& position, std::string_view text) const {
    return dice::parse_hop(*this, position, text);
  }
  std::string board_text(const Position& position) const;

 private:
  void send_back(Position& position, int step) const {
    for (Seat other = table_.next(position.turn); other != position.turn;
         other = table_.next(other)) {
      position.pieces[other].shift(table_.step_for(other, position.turn, step), kCentre, 2);
    }
  }

  cross::SeatPlan table_;
};

}  // namespace tablier::pachisi
