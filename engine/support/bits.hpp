#pragma once

#include <bit>
#include <cstdint>

namespace tablier {

/// A set of up to 64 points, squares or tiles, one to a bit.
using Bits = std::uint64_t;

constexpr Bits bit(int index) { return Bits{1} << index; }
constexpr bool has(Bits set, int index) { return ((set >> index) & 1) != 0; }
constexpr int count(Bits set) { return std::popcount(set); }
constexpr int lowest(Bits set) { return std::countr_zero(set); }
constexpr int highest(Bits set) { return 63 - std::countl_zero(set); }

/// The indices from 0 up to `size`, which may be 64.
constexpr Bits first_bits(int size) { return size >= 64 ? ~Bits{0} : bit(size) - 1; }

/// Which of a word's eight bytes are `least` or more. Each is below 128, and `least` at most that.
constexpr Bits bytes_reaching(Bits bytes, int least) {
  constexpr Bits kEachByte = 0x0101010101010101;
  const Bits flags = (bytes + (kEachByte * (128 - least))) & (kEachByte * 128);
  return (flags * 0x0002040810204081) >> 56;
}

/// The members of a set, lowest first: `for (const int point : Each(men))`.
class Each {
 public:
  constexpr explicit Each(Bits set) : rest_(set) {}
  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return Each(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Each&) const = default;

 private:
  Bits rest_;
};

namespace portable {

constexpr Bits gather(Bits set, Bits mask) {
  Bits packed = 0;
  int next = 0;
  for (const int index : Each(mask)) packed |= ((set >> index) & 1) << next++;
  return packed;
}

constexpr Bits scatter(Bits packed, Bits mask) {
  Bits set = 0;
  int next = 0;
  for (const int index : Each(mask)) set |= ((packed >> next++) & 1) << index;
  return set;
}

}  // namespace portable

// The builtins need no <immintrin.h>, which would add a second to every file.

/// The bits of `set` under `mask`, packed into the low bits.
inline Bits gather(Bits set, Bits mask) {
#ifdef __BMI2__
  return __builtin_ia32_pext_di(set, mask);
#else
  return portable::gather(set, mask);
#endif
}

/// The low bits of `packed`, spread over the places of `mask`: the inverse of `gather`.
inline Bits scatter(Bits packed, Bits mask) {
#ifdef __BMI2__
  return __builtin_ia32_pdep_di(packed, mask);
#else
  return portable::scatter(packed, mask);
#endif
}

/// The member of `set` that has `rank` others below it.
inline int nth(Bits set, int rank) { return lowest(scatter(bit(rank), set)); }

}  // namespace tablier
