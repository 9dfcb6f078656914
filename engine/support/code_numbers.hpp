#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "engine/support/bits.hpp"
#include "engine/support/error.hpp"
#include "engine/support/random.hpp"

namespace tablier {

/// Gives each new code of up to 38 bits the next number. A slot of the hash table holds both.
class CodeNumbers {
 public:
  using Code = std::uint64_t;

  /// `codes` gets each code at its number. It must start with one entry, as no code has number 0.
  explicit CodeNumbers(std::vector<Code>& codes) : codes_(codes), slots_(1 << 10) {}

  void prefetch(Code code) const { __builtin_prefetch(&slots_[home(code)]); }

  std::uint32_t number(Code code) {
    std::uint64_t& slot = slot_of(code);
    if (slot != 0) return slot >> kBits;
    if (code >> kBits != 0 || codes_.size() >> (64 - kBits) != 0) {
      fail("the game has more positions than the solver can number");
    }
    slot = code | (Code{codes_.size()} << kBits);
    codes_.push_back(code);
    if (2 * codes_.size() > slots_.size()) {
      for (const std::uint64_t old : std::exchange(slots_, decltype(slots_)(2 * slots_.size()))) {
        if (old != 0) slot_of(old & first_bits(kBits)) = old;
      }
    }
    return codes_.size() - 1;
  }

 private:
  static constexpr int kBits = 38;

  std::size_t home(Code code) const { return scramble(code) & (slots_.size() - 1); }

  std::uint64_t& slot_of(Code code) {
    std::size_t at = home(code);
    while (slots_[at] != 0 && (slots_[at] & first_bits(kBits)) != code) {
      at = (at + 1) & (slots_.size() - 1);
    }
    return slots_[at];
  }

  std::vector<Code>& codes_;
  std::vector<std::uint64_t> slots_;
};

}  // namespace tablier
