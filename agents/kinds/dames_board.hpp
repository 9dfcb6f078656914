#pragma once

#include "engine/game.hpp"
#include "engine/games/dames/rules.hpp"
#include "engine/walks.hpp"

namespace tablier {

/// Dames for alpha-beta, with its rules inlined and its threats known; see `alphabeta::AnyBoard`.
class DamesBoard {
  using Position = dames::Position;
  using Rules = dames::Rules;

 public:
  explicit DamesBoard(const Game& game)
      : rules_(rules_of<Rules>(game)), max_plies_(game.info().max_plies) {}

  static void moves(const State& state, MoveList& out) {
    out.clear();
    Rules::moves(state.as<Position>(), out);
  }

  [[gnu::always_inline]] void play(const State& from, Move move, State& to) const {
    Position position = from.as<Position>();
    Rules::play(position, move);
    new (to.bytes.data()) Position(position);
    to.key = Rules::key(position);
    to.plies = from.plies + 1;
    to.reversible = static_cast<std::uint16_t>(Rules::reversible(position));
    const Actor actor = Rules::actor(position);
    to.ending = walks::ending_of(rules_, position, actor, to.plies >= max_plies_);
    to.acts = static_cast<std::int8_t>(to.ending == Ending::None ? actor : kNobody);
  }

  static int gain(const State& state, Move move) { return Rules::gain(state.as<Position>(), move); }

  static bool may_gain(const State& state) {
    const auto& position = state.as<Position>();
    return dames::can_capture(position.own, position.enemy, position.kings);
  }

  static bool threatened(const State& state) {
    const auto& position = state.as<Position>();
    return dames::can_capture(position.enemy, position.own, position.kings);
  }

  static bool tense(const State& state) { return may_gain(state) || threatened(state); }

  static std::uint64_t table_key(const State& state) {
    constexpr int kNearTheLimit = dames::kQuietLimit - 20;
    const auto& position = state.as<Position>();
    if (position.kings == 0) return state.key;
    const int standoff = Rules::standoff_limit(position) != 0 ? position.standoff : 0;
    return state.key + scramble((standoff * 64) + std::max(position.quiet - kNearTheLimit, 0));
  }

 private:
  const Rules& rules_;
  int max_plies_;
};

}  // namespace tablier
