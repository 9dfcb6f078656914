#include "train/learner/kernels.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <span>

#include "agents/network/kernel_set.hpp"

// Tiles are arrays of vectors, whose size must be known. Without FMA, vectors would gain nothing.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS \
  (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3 | HWY_SSE4 | HWY_AVX3_DL)
// The portable loops too, for the test that all agree.
#ifndef HWY_COMPILE_ONLY_STATIC
#define HWY_COMPILE_ALL_ATTAINABLE
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "train/learner/kernels.cpp"
#include <hwy/foreach_target.h>
// The line above must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace tablier::learning {
namespace HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, kLine>;
using Vector = hn::Vec<Floats>;
constexpr Floats kFloats;
constexpr int kLanes = hn::MaxLanes(kFloats);

HWY_INLINE Vector load(const float* numbers) { return hn::LoadU(kFloats, numbers); }
HWY_INLINE void store(Vector vector, float* numbers) { hn::StoreU(vector, kFloats, numbers); }
HWY_INLINE Vector all(float number) { return hn::Set(kFloats, number); }

/// `one × other + plus`, rounded once.
HWY_INLINE Vector fused(Vector one, Vector other, Vector plus) {
#if HWY_NATIVE_FMA
  return hn::MulAdd(one, other, plus);
#else
  float numbers[3][kLanes];
  store(one, numbers[0]);
  store(other, numbers[1]);
  store(plus, numbers[2]);
  for (int i = 0; i < kLanes; ++i) {
    numbers[0][i] = std::fma(numbers[0][i], numbers[1][i], numbers[2][i]);
  }
  return load(numbers[0]);
#endif
}

/// What belongs to a rare feature decays towards the denormal numbers, which are very slow.
HWY_INLINE Vector flushed(Vector vector) {
  return hn::IfThenZeroElse(hn::Lt(hn::Abs(vector), all(1e-30F)), vector);
}

constexpr int kStripVectors = kStrip / kLanes;

void sum_rows(const Bags& bags, const float* table, const float* bias, Rows out) {
  for (std::int64_t bag = 0; bag < bags.count; ++bag) {
    // Two sums, so that an addition need not wait for the one before it.
    Vector even[kStripVectors];
    Vector odd[kStripVectors];
    const std::int16_t* place = bags.places + bags.offsets[bag];
    const std::int16_t* end = bags.places + bags.offsets[bag + 1];
    const bool spare = (end - place) % 2 != 0;
    const float* first = spare ? table + (*place++ * kStrip) : bias;
#pragma GCC unroll 8
    for (int i = 0; i < kStripVectors; ++i) {
      even[i] = load(first + (i * kLanes));
      odd[i] = spare ? load(bias + (i * kLanes)) : hn::Zero(kFloats);
    }
    for (; place != end; place += 2) {
      const float* one = table + (place[0] * kStrip);
      const float* other = table + (place[1] * kStrip);
#pragma GCC unroll 8
      for (int i = 0; i < kStripVectors; ++i) {
        even[i] = hn::Add(even[i], load(one + (i * kLanes)));
        odd[i] = hn::Add(odd[i], load(other + (i * kLanes)));
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < kStripVectors; ++i)
      store(hn::Add(even[i], odd[i]), out[bag] + (i * kLanes));
  }
}

void add_to_rows(const Bags& bags, Rows in, float* table, float* bias) {
  constexpr int kAhead = 8;
  for (std::int64_t bag = 0; bag < bags.count; ++bag) {
    const float* later = in[std::min(bag + kAhead, bags.count - 1)];
    __builtin_prefetch(later);
    __builtin_prefetch(later + kLine);
    Vector added[kStripVectors];
#pragma GCC unroll 8
    for (int i = 0; i < kStripVectors; ++i) {
      added[i] = load(in[bag] + (i * kLanes));
      store(hn::Add(load(bias + (i * kLanes)), added[i]), bias + (i * kLanes));
    }
    const std::int16_t* end = bags.places + bags.offsets[bag + 1];
    for (const std::int16_t* place = bags.places + bags.offsets[bag]; place != end; ++place) {
      float* row = table + (*place * kStrip);
#pragma GCC unroll 8
      for (int i = 0; i < kStripVectors; ++i) {
        store(hn::Add(load(row + (i * kLanes)), added[i]), row + (i * kLanes));
      }
    }
  }
}

/// The part of a product that stays in registers. `part` begins at the tile's corner.
template <int kRows, int kVectors>
HWY_INLINE void multiply_tile(const Product& part) {
  Vector sums[kRows][kVectors];
#pragma GCC unroll 12
  for (int i = 0; i < kRows * kVectors; ++i) {
    const float* out = part.out[i / kVectors] + (i % kVectors * kLanes);
    sums[i / kVectors][i % kVectors] = part.adds ? load(out) : hn::Zero(kFloats);
  }
  const std::ptrdiff_t down = part.transposed ? 1 : part.left.stride;
  const std::ptrdiff_t along = part.transposed ? part.left.stride : 1;
  const float* left = part.left.at;
  const float* right = part.right.at;
  for (std::ptrdiff_t k = 0; k < part.depth; ++k) {
    Vector loaded[kVectors];
#pragma GCC unroll 2
    for (int i = 0; i < kVectors; ++i) loaded[i] = load(right + (i * kLanes));
#pragma GCC unroll 6
    for (int row = 0; row < kRows; ++row) {
      const Vector factor = all(left[row * down]);
#pragma GCC unroll 2
      for (int i = 0; i < kVectors; ++i) sums[row][i] = fused(factor, loaded[i], sums[row][i]);
    }
    left += along;
    right += part.right.stride;
  }
#pragma GCC unroll 12
  for (int i = 0; i < kRows * kVectors; ++i) {
    store(sums[i / kVectors][i % kVectors], part.out[i / kVectors] + (i % kVectors * kLanes));
  }
}

/// Does whole bands of `kRows` rows from `row` on, and returns the first row that is left.
template <int kRows>
std::ptrdiff_t multiply_bands(const Product& block, std::ptrdiff_t row) {
  for (Product tile = block; row + kRows <= block.rows; row += kRows) {
    tile.left.at = block.transposed ? block.left.at + row : block.left[row];
    for (int column = 0; column < block.columns; column += 2 * kLanes) {
      tile.right.at = block.right.at + column;
      tile.out.at = block.out[row] + column;
      if (kLanes < kLine || column + (2 * kLanes) <= block.columns) {
        multiply_tile<kRows, 2>(tile);
      } else {
        multiply_tile<kRows, 1>(tile);
      }
    }
  }
  return row;
}

/// In blocks of `right` that stay in the nearest cache.
void multiply(const Product& whole) {
  constexpr std::ptrdiff_t kDepth = 96;
  constexpr int kBlockNumbers = 4096;
  const std::ptrdiff_t blocks = std::max<std::ptrdiff_t>(1, (whole.depth + kDepth - 1) / kDepth);
  const std::ptrdiff_t depth = std::max<std::ptrdiff_t>(1, (whole.depth + blocks - 1) / blocks);
  const int columns = static_cast<int>(kBlockNumbers / depth) / kStrip * kStrip;
  for (int column = 0; column < whole.columns; column += columns) {
    for (std::ptrdiff_t k = 0; k < whole.depth; k += depth) {
      Product block = whole;
      block.left.at = whole.transposed ? whole.left[k] : whole.left.at + k;
      block.right = whole.right.from(k, column);
      block.out = whole.out.from(0, column);
      block.columns = std::min(columns, whole.columns - column);
      block.depth = std::min(depth, whole.depth - k);
      block.adds = whole.adds || k > 0;
      multiply_bands<1>(block, multiply_bands<4>(block, multiply_bands<6>(block, 0)));
    }
  }
}

/// A number of `left` that is not 0, and the row of `right` that it meets.
struct Term {
  float factor;
  const float* row;
};

/// Does whole tiles of `kVectors` from `column` on, and returns the first column that is left.
template <int kVectors>
HWY_INLINE int add_terms(std::span<const Term> terms, bool adds, int column, int end, float* out) {
  for (; column + (kVectors * kLanes) <= end; column += kVectors * kLanes) {
    Vector sums[kVectors];
#pragma GCC unroll 8
    for (int i = 0; i < kVectors; ++i) sums[i] = adds ? load(out + column + (i * kLanes)) : all(0);
    for (const auto [factor, row] : terms) {
#pragma GCC unroll 8
      for (int i = 0; i < kVectors; ++i) {
        sums[i] = fused(all(factor), load(row + column + (i * kLanes)), sums[i]);
      }
    }
#pragma GCC unroll 8
    for (int i = 0; i < kVectors; ++i) store(sums[i], out + column + (i * kLanes));
  }
  return column;
}

void multiply_sparse(const Product& whole) {
  constexpr std::ptrdiff_t kDepth = 128;
  const std::ptrdiff_t down = whole.transposed ? 1 : whole.left.stride;
  const std::ptrdiff_t along = whole.transposed ? whole.left.stride : 1;
  Term found[kDepth];
  for (std::ptrdiff_t first = 0; first < whole.depth; first += kDepth) {
    const std::ptrdiff_t end = std::min(first + kDepth, whole.depth);
    const bool adds = whole.adds || first > 0;
    for (std::ptrdiff_t row = 0; row < whole.rows; ++row) {
      std::size_t size = 0;
      for (std::ptrdiff_t k = first; k < end; ++k) {
        const float factor = whole.left.at[(row * down) + (k * along)];
        found[size] = {factor, whole.right[k]};
        size += std::bit_cast<std::uint32_t>(factor) << 1 != 0 ? 1 : 0;
      }
      const int done = add_terms<8>({found, size}, adds, 0, whole.columns, whole.out[row]);
      add_terms<1>({found, size}, adds, done, whole.columns, whole.out[row]);
    }
  }
}

void take_step(const AdamStep& step, std::size_t count, const float* gradient, float* weights,
               float* first, float* second) {
  const Vector size = all(-step.size);
  const Vector shrink = all(step.shrink);
  for (std::size_t i = 0; i < count; i += kLanes) {
    const Vector push = load(gradient + i);
    const Vector mean = flushed(fused(all(AdamStep::kFirstDecay), load(first + i),
                                      hn::Mul(all(1 - AdamStep::kFirstDecay), push)));
    const Vector square =
        flushed(fused(all(AdamStep::kSecondDecay), load(second + i),
                      hn::Mul(hn::Mul(all(1 - AdamStep::kSecondDecay), push), push)));
    store(mean, first + i);
    store(square, second + i);
    const Vector direction = hn::Div(mean, hn::Add(hn::Sqrt(square), all(AdamStep::kEpsilon)));
    store(flushed(fused(size, direction, hn::Mul(shrink, load(weights + i)))), weights + i);
  }
}

void blend(Rows out, float kept, Rows in, float added, int rows) {
  for (int row = 0; row < rows; ++row) {
    for (int i = 0; i < out.stride; i += kLanes) {
      const Vector old = hn::Mul(all(kept), load(out[row] + i));
      store(flushed(fused(all(added), load(in[row] + i), old)), out[row] + i);
    }
  }
}

}  // namespace HWY_NAMESPACE
}  // namespace tablier::learning
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace tablier::learning {

HWY_EXPORT(sum_rows);
HWY_EXPORT(add_to_rows);
HWY_EXPORT(multiply);
HWY_EXPORT(multiply_sparse);
HWY_EXPORT(take_step);
HWY_EXPORT(blend);

void follow_inference_kernels() {
  [[maybe_unused]] static const bool followed = [] {
    const std::string_view chosen = kernels::chosen_set().name;
    if (chosen == kernels::available_sets().front().name) return true;
    // A target is a bit, and the lower the faster.
    std::int64_t better = 0;
    for (std::int64_t left = hwy::SupportedTargets(); left != 0; left &= left - 1) {
      if (chosen == hwy::TargetName(left & -left)) break;
      better |= left & -left;
    }
    hwy::DisableTargets(better & ~(HWY_SCALAR | HWY_EMU128));
    return true;
  }();
}

void sum_rows(const Bags& bags, const float* table, const float* bias, Rows out) {
  HWY_DYNAMIC_DISPATCH(sum_rows)(bags, table, bias, out);
}

void add_to_rows(const Bags& bags, Rows in, float* table, float* bias) {
  HWY_DYNAMIC_DISPATCH(add_to_rows)(bags, in, table, bias);
}

void multiply(const Product& product) { HWY_DYNAMIC_DISPATCH(multiply)(product); }

void multiply_sparse(const Product& product) { HWY_DYNAMIC_DISPATCH(multiply_sparse)(product); }

void blend(Rows out, float kept, Rows in, float added, int rows) {
  HWY_DYNAMIC_DISPATCH(blend)(out, kept, in, added, rows);
}

void take_step(const AdamStep& step, std::size_t count, const float* gradient, float* weights,
               float* first, float* second) {
  HWY_DYNAMIC_DISPATCH(take_step)(step, count, gradient, weights, first, second);
}

}  // namespace tablier::learning
#endif
