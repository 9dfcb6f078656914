#pragma once

#include <array>
#include <cstdint>

#include "engine/history.hpp"
#include "engine/rules.hpp"
#include "engine/support/error.hpp"

/// The hot loops, instantiated on a game's own types so that its rules inline into them.
namespace tablier::walks {

/// Why the game is over at `position`, where the rules say that `actor` acts, repetition aside.
/// The cap waits for chance, so that the last shot lands.
template <GameRules R>
[[gnu::always_inline]] inline Ending ending_of(const R& rules, const typename R::Position& position,
                                               Actor actor, bool at_cap) {
  if (actor == kNobody) return Ending::Rules;
  if constexpr (HasDrawRules<R>) {
    if (rules.drawn(position)) return Ending::DrawRule;
  }
  return at_cap && actor != kChance ? Ending::Cap : Ending::None;
}

template <GameRules R>
[[gnu::always_inline]] inline Move random_move(const R& rules, const typename R::Position& position,
                                               Rng& rng) {
  if constexpr (requires { rules.random_move(position, rng); }) {
    return rules.random_move(position, rng);
  } else if constexpr (HasShots<R>) {
    return rules.shot_space().uniform(rng).to_move();
  } else {
    MoveList moves;
    rules.moves(position, moves);
    return moves[rng.below(moves.size())];
  }
}

/// Finds third occurrences during a playout. A bit for each key's top bits spares most look-ups.
class RepetitionWatch {
 public:
  RepetitionWatch(History& history, int reversible) : history_(history), size_(history.size()) {
    for (const std::uint64_t key : history.recent(reversible)) mark(key);
  }
  RepetitionWatch(const RepetitionWatch&) = delete;
  RepetitionWatch& operator=(const RepetitionWatch&) = delete;
  ~RepetitionWatch() { history_.rewind(size_); }

  bool third_time(std::uint64_t key, int reversible) {
    history_.push_key(key);
    return mark(key) && history_.earlier(reversible) >= 2;
  }

 private:
  /// Whether keys like this one were seen twice before.
  bool mark(std::uint64_t key) {
    const std::size_t word = key >> 58;
    const Bits flag = bit(static_cast<int>((key >> 52) % 64));
    const bool was_twice = (twice_[word] & flag) != 0;
    twice_[word] |= once_[word] & flag;
    once_[word] |= flag;
    return was_twice;
  }

  History& history_;
  std::size_t size_;
  std::array<Bits, 64> once_{};
  std::array<Bits, 64> twice_{};
};

/// Plays an unfinished position to its end at random, counting `plies` up to `max_plies`.
template <GameRules R>
[[gnu::always_inline]] inline Ending playout(const R& rules, typename R::Position& position,
                                             int& plies, int max_plies, History& history,
                                             Rng& rng) {
  const auto run = [&](const auto& repeated) __attribute__((always_inline)) {
    for (Actor actor = rules.actor(position);;) {
      if (actor != kChance) {
        rules.play(position, random_move(rules, position, rng));
        ++plies;
      } else if constexpr (HasChance<R>) {
        rules.play(position, rules.sample(position, rng));
      }
      actor = rules.actor(position);
      const Ending ending = ending_of(rules, position, actor, plies >= max_plies);
      if (ending != Ending::None) return ending;
      if (repeated()) return Ending::Repetition;
    }
  };
  if constexpr (HasDrawRules<R>) {
    RepetitionWatch watch(history, rules.reversible(position));
    return run([&]() __attribute__((always_inline)) {
      return watch.third_time(rules.key(position), rules.reversible(position));
    });
  } else {
    return run([] { return false; });
  }
}

template <GameRules R>
std::uint64_t perft(const R& rules, const typename R::Position& position, int depth);

template <GameRules R>
std::uint64_t perft_through_chance(const R& rules, const typename R::Position& position,
                                   int depth) {
  OutcomeList outcomes;
  if constexpr (ListsOutcomes<R>) rules.outcomes(position, outcomes);
  if (outcomes.empty()) {
    refuse("perft cannot count through a deal or a draw; give a position, and stop short of one");
  }
  std::uint64_t leaves = 0;
  for (const Outcome& outcome : outcomes) {
    typename R::Position next = position;
    rules.play(next, outcome.move);
    leaves += perft(rules, next, depth);
  }
  return leaves;
}

/// For a depth of at least 1.
template <GameRules R>
std::uint64_t perft(const R& rules, const typename R::Position& position, int depth) {
  const Actor actor = rules.actor(position);
  if (actor == kNobody) return 0;
  if constexpr (HasChance<R>) {
    if (actor == kChance) return perft_through_chance(rules, position, depth);
  }
  MoveList moves;
  rules.moves(position, moves);
  if (depth == 1) return moves.size();
  std::uint64_t leaves = 0;
  if constexpr (requires { rules.count_moves(position); }) {
    // A loop of its own, in which no position has its address taken and so all stay in registers.
    if (depth == 2) {
      for (const Move move : moves) {
        typename R::Position next = position;
        rules.play(next, move);
        leaves += rules.count_moves(next);
      }
      return leaves;
    }
  }
  for (const Move move : moves) {
    typename R::Position next = position;
    rules.play(next, move);
    leaves += perft(rules, next, depth - 1);
  }
  return leaves;
}

}  // namespace tablier::walks
