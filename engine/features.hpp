#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <stdexcept>
#include <string>

#include "engine/state.hpp"
#include "engine/support/bits.hpp"

namespace tablier {

inline constexpr int kMaxInputs = 16384;

/// A position's features as a bit set. The difference of two is an exclusive or, which is all that
/// a network needs to update its first layer instead of summing it again, in any game.
using FeatureBits = std::array<Bits, (kMaxInputs / 64) + 1>;

/// A move's features as indices.
using MoveFeatures = FixedList<std::uint16_t, 64>;

/// Lays features out block after block, so that a game names no offsets. Every position, and every
/// move, must write the same blocks with the same sizes: the total is the network's input width.
template <class Sink>
class BlockWriter {
 public:
  explicit BlockWriter(Sink& sink) : sink_(sink) {}

  /// One feature for each of the low `size` bits, up to 64.
  void flags(Bits set, int size) {
    put(sink_, set & first_bits(size), size);
    size_ += size;
  }

  void flag(bool on) { flags(on ? 1 : 0, 1); }

  /// One of `size` features. A larger value takes the last, and a negative one takes none.
  void one_hot(int value, int size) {
    put_one(sink_, std::min(value, size - 1), size);
    size_ += size;
  }

  /// The first `value` of `size` features, up to 64: near numbers share most of their weights.
  void thermometer(int value, int size) {
    put(sink_, first_bits(std::min(std::max(value, 0), size)), size);
    size_ += size;
  }

  int size() const { return size_; }

 private:
  // Whether a feature is there is seldom predictable, so these avoid branching on it. With sizes
  // known when compiling, a small block's word is known too, and stays in a register.

  void put_one(FeatureBits& words, int index, int size) const {
    const Bits present = index >= 0 ? 1 : 0;
    if (size <= 64) {
      put(words, present << (index & 63), size);
    } else {
      const unsigned place = size_ + std::max(index, 0);
      words[place / 64] |= present << (place % 64);
    }
  }

  void put_one(MoveFeatures& list, int index, int /*size*/) const {
    put_if(list, size_ + index, index >= 0);
  }

  static void put_if(MoveFeatures& list, int index, bool present) {
    const int before = list.size();
    if (before == MoveFeatures::kCapacity) [[unlikely]] {
      check_absent(present);
      return;
    }
    list[before] = static_cast<std::uint16_t>(index);
    list.truncate(before + static_cast<int>(present));
  }

  [[gnu::cold, gnu::noinline]] static void check_absent(bool present) {
    if (present) throw std::length_error("a move has too many features");
  }

  void put(FeatureBits& words, Bits set, int size) const {
    const int shift = size_ % 64;
    words[size_ / 64] |= set << shift;
    if (shift + size > 64) words[(size_ / 64) + 1] |= set >> (64 - shift);
  }

  void put(MoveFeatures& list, Bits set, int size) const {
    constexpr int kFew = 6;
    if (size <= kFew) {
#pragma GCC unroll 6
      for (int index = 0; index < size; ++index) put_if(list, size_ + index, has(set, index));
    } else {
      for (const int index : Each(set)) put_if(list, size_ + index, true);
    }
  }

  Sink& sink_;
  int size_ = 0;
};

using PositionWriter = BlockWriter<FeatureBits>;
using MoveWriter = BlockWriter<MoveFeatures>;

/// What a network must agree on with a feature set.
struct FeatureShape {
  std::string name;
  int inputs = 0;
  int move_inputs = 0;
  int extras = 0;  ///< Targets beside the value, for each seat.

  int words() const { return (inputs + 63) / 64; }
};

/// One feature set of one game, with its type erased.
class Encoder {
 public:
  virtual ~Encoder() = default;

  const FeatureShape& shape() const { return shape_; }

  /// Overwrites the first `shape().words()` words with the position as `seat` sees it.
  /// Returns the width of the blocks written, which is always `shape().inputs`.
  virtual int encode(const State& state, Seat seat, FeatureBits& out) const = 0;

  /// The same for a legal move of the seat that acts. Returns `shape().move_inputs`.
  virtual int encode(const State& state, Move move, MoveFeatures& out) const = 0;

  /// The same for several moves, into as many lists. What they have in common is worked out once.
  virtual void encode_moves(const State& state, std::span<const Move> moves,
                            MoveFeatures* out) const {
    for (const Move move : moves) encode(state, move, *out++);
  }

  /// The `shape().extras` further targets of `seat` in a finished game, each from 0 to 1.
  virtual void extras(const State& state, const Result& result, Seat seat,
                      std::span<float> out) const = 0;

  /// For a two-seat dice game whose payoff is a half plus a weighted sum of the seat's leads in the
  /// extras, as with gammons: those weights. Empty in other games. A network's value is then that
  /// sum and not its value output, because a sigmoid fits each probability well but their blend
  /// badly.
  std::span<const float> extra_worths() const { return extra_worths_; }

 protected:
  FeatureShape shape_;
  std::span<const float> extra_worths_;
};

}  // namespace tablier
