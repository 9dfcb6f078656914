#pragma once

#include "engine/games/pucks/shot_rules.hpp"
#include "engine/story/narrator.hpp"

namespace tablier::pucks {

/// What the three puck games tell alike. All of it happens when the hand's noise is played.
template <class R>
class TableNarrator : public NarratorOf<R> {
 public:
  using NarratorOf<R>::NarratorOf;

  std::optional<paint::Picture> closing(const State& before, Move move, Seat viewer,
                                        bool /*sees_all*/) const final {
    Position table = this->at(before);
    if (before.actor() != kChance || table.left[0] + table.left[1] > 1) return std::nullopt;
    this->rules_.land(table, move);
    if (!all_shot(table)) return std::nullopt;
    table.score = this->at(this->game_.after(before, move)).score;
    paint::Picture picture = this->painter().picture(this->state_of(table), viewer, {});
    // With none left to shoot, the picture's pieces are the discs, in their order.
    for (int disc = 0; disc < table.discs; ++disc) {
      const int scored = worth(table, disc);
      if (scored == 0) continue;
      const paint::Piece& piece = picture.pieces[disc];
      picture.circle("gold", piece.at, 0.68 * piece.size);
      if (scored == 1) continue;
      picture.labels.push_back({"+" + std::to_string(scored),
                                piece.at + paint::Point{0, 1.1 * piece.size}, 0.8 * piece.size,
                                "ink"});
    }
    return picture;
  }

 protected:
  /// What a disc scores once all are shot.
  virtual int worth(const Position& table, int disc) const = 0;

  static bool all_shot(const Position& table) { return table.left[0] + table.left[1] == 0; }
};

}  // namespace tablier::pucks
