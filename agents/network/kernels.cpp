#include "agents/network/kernels.hpp"

#include <algorithm>
#include <cstring>

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace tablier::kernels {

void portable::update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
                      Lanes* activations) {
  for (std::size_t lane = 0; lane < sums.size(); ++lane) {
    Lanes sum = sums[lane];
    for (const Change change : changes) {
      const Lanes& row = table[(change.feature * sums.size()) + lane];
      for (int i = 0; i < Lanes::kSize; ++i) {
        sum.at[i] = static_cast<std::int16_t>(sum.at[i] + (change.sign * row.at[i]));
      }
    }
    sums[lane] = sum;
    for (int i = 0; i < Lanes::kSize; ++i) {
      const int clamped = std::clamp<int>(sum.at[i], 0, kSumOne);
      constexpr int kDivisor = kSumOne * kSumOne / kActivationOne;
      activations[lane].at[i] =
          static_cast<std::int16_t>(((clamped * clamped) + (kDivisor / 2)) / kDivisor);
    }
  }
}

void portable::multiply(std::span<const Lanes> in, const Lanes* weights,
                        std::span<std::int32_t> out) {
  std::ranges::fill(out, 0);
  for (std::size_t block = 0; block < out.size(); block += Lanes::kSize) {
    for (const Lanes& inputs : in) {
      for (int pair = 0; pair < Lanes::kSize; pair += 2) {
        for (int half = 0; half < Lanes::kSize; half += 8, ++weights) {
          for (int i = 0; i < 8; ++i) {
            out[block + half + i] += (inputs.at[pair] * weights->at[2 * i]) +
                                     (inputs.at[pair + 1] * weights->at[(2 * i) + 1]);
          }
        }
      }
    }
  }
}

#ifdef __AVX2__
namespace {

__m256i load(const Lanes& lanes) {
  return _mm256_load_si256(reinterpret_cast<const __m256i*>(&lanes));
}

void store(Lanes& lanes, __m256i value) {
  _mm256_store_si256(reinterpret_cast<__m256i*>(&lanes), value);
}

/// Updates as many lanes as stay in registers.
template <int kLanes>
void update_tile(Lanes* sums, const Lanes* table, std::size_t row_lanes,
                 std::span<const Change> changes, Lanes* activations) {
  __m256i tile[kLanes];
#pragma GCC unroll 8
  for (int i = 0; i < kLanes; ++i) tile[i] = load(sums[i]);
  for (const Change& change : changes) {
    const Lanes* row = table + (change.feature * row_lanes);
    const __m256i sign = _mm256_set1_epi16(change.sign);
#pragma GCC unroll 8
    for (int i = 0; i < kLanes; ++i) {
      tile[i] = _mm256_add_epi16(tile[i], _mm256_mullo_epi16(sign, load(row[i])));
    }
  }
  static_assert(kSumOne * kSumOne * 128 / 32768 == kActivationOne);
#pragma GCC unroll 8
  for (int i = 0; i < kLanes; ++i) {
    store(sums[i], tile[i]);
    const __m256i clamped = _mm256_min_epi16(_mm256_max_epi16(tile[i], _mm256_setzero_si256()),
                                             _mm256_set1_epi16(kSumOne));
    store(activations[i],
          _mm256_mulhrs_epi16(_mm256_slli_epi16(clamped, 4), _mm256_slli_epi16(clamped, 3)));
  }
}

/// Does `kBlocks` blocks at once, so that each pair of inputs is loaded less often.
template <int kBlocks>
void multiply_blocks(std::span<const Lanes> in, const Lanes* weights, std::int32_t* out) {
  const std::size_t pairs = in.size() * Lanes::kSize / 2;
  __m256i sums[2 * kBlocks] = {};
#pragma GCC unroll 4
  for (std::size_t pair = 0; pair < pairs; ++pair) {
    std::int32_t two = 0;
    std::memcpy(&two, reinterpret_cast<const char*>(in.data()) + (4 * pair), 4);
    const __m256i inputs = _mm256_set1_epi32(two);
#pragma GCC unroll 4
    for (int i = 0; i < 2 * kBlocks; ++i) {
      const Lanes& row = weights[(2 * ((i / 2 * pairs) + pair)) + (i % 2)];
      sums[i] = _mm256_add_epi32(sums[i], _mm256_madd_epi16(inputs, load(row)));
    }
  }
#pragma GCC unroll 4
  for (int i = 0; i < 2 * kBlocks; ++i) {
    _mm256_storeu_si256(reinterpret_cast<__m256i*>(out) + i, sums[i]);
  }
}

}  // namespace

void update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
            Lanes* activations) {
  std::size_t lane = 0;
  for (; lane + 8 <= sums.size(); lane += 8) {
    update_tile<8>(&sums[lane], table + lane, sums.size(), changes, activations + lane);
  }
  for (; lane + 4 <= sums.size(); lane += 4) {
    update_tile<4>(&sums[lane], table + lane, sums.size(), changes, activations + lane);
  }
  if (lane < sums.size()) {
    update_tile<2>(&sums[lane], table + lane, sums.size(), changes, activations + lane);
  }
}

void multiply(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out) {
  std::size_t done = 0;
  for (; done + 32 <= out.size(); done += 32) {
    multiply_blocks<2>(in, weights + (done * in.size()), &out[done]);
  }
  if (done < out.size()) multiply_blocks<1>(in, weights + (done * in.size()), &out[done]);
}

#else

void update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
            Lanes* activations) {
  portable::update(sums, table, changes, activations);
}

void multiply(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out) {
  portable::multiply(in, weights, out);
}

#endif

}  // namespace tablier::kernels
