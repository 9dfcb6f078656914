#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/actions/layout.hpp"
#include "search/turn.hpp"

namespace tablier {

struct ActionShare {
  Action action;
  float probability;
};

/// A searched position. Where a move takes several actions, each has a row.
struct LabelRow {
  /// What copies as bytes.
  struct Facts {
    State state;
    ActionPath path{};  ///< The actions of the move that come before this row's.
    Action action = 0;
    Move move{};
    float value = 0;
    Values result{};  ///< By seat.
    std::int32_t game = 0;
  };

  Facts facts;
  std::string text{};
  std::string view{};  ///< Only in a game with secrets.
  std::string move{};
  /// Only in a position's first row: the moves that have a share, between spaces, and their shares.
  std::string moves{};
  std::vector<float> move_policy{};
  std::vector<ActionShare> policy{};  ///< Of every action that is legal after `path`.
};

/// The rows of one position, still without their game and result. `layout` may be null. Where the
/// chosen move has several ways, `rng` picks one.
std::vector<LabelRow> label_rows(const Game& game, const GameLayout* layout, const State& state,
                                 const Analysis& analysis, Rng& rng);

/// Rows to and from the bytes that a worker delivers.
void pack_row(std::string& bytes, const LabelRow& row);
LabelRow unpack_row(std::string_view& bytes);

}  // namespace tablier
