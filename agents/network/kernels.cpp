#include "agents/network/kernels.hpp"

#include <algorithm>
#include <cstring>

#include "engine/support/bits.hpp"

#ifdef __AVX2__
#include <immintrin.h>
#endif

namespace tablier::kernels {

Change* portable::list_changes(const std::uint64_t* now, std::span<std::uint64_t> last,
                               Change* out) {
  for (std::size_t word = 0; word < last.size(); ++word) {
    for (const int index : Each(now[word] ^ last[word])) {
      *out++ = {.feature = static_cast<std::uint16_t>((word * 64) + index),
                .sign = static_cast<std::int16_t>((((now[word] >> index) & 1) * 2) - 1)};
    }
    last[word] = now[word];
  }
  return out;
}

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

/// For each byte, the places of its bits, a byte each.
constexpr std::array<std::uint64_t, 256> kPlaces = [] {
  std::array<std::uint64_t, 256> places{};
  for (int byte = 0; byte < 256; ++byte) {
    for (int place = 7; place >= 0; --place) {
      if (((byte >> place) & 1) != 0) places[byte] = (places[byte] << 8) | place;
    }
  }
  return places;
}();

/// Brings four words up to date, keeps their differences, and flags the bytes that had none.
std::uint64_t compare_words(const std::uint64_t* now, std::uint64_t* last, std::uint8_t* changed) {
  const __m256i words = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(now));
  const __m256i old = _mm256_loadu_si256(reinterpret_cast<const __m256i*>(last));
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(last), words);
  _mm256_storeu_si256(reinterpret_cast<__m256i*>(changed), _mm256_xor_si256(words, old));
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(words, old)));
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
      tile[i] = _mm256_add_epi16(tile[i], _mm256_sign_epi16(load(row[i]), sign));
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

// A byte at a time, writing eight changes and keeping those that are real: a branch for each change
// would be mispredicted, and cost more than the change.
Change* list_changes(const std::uint64_t* now, std::span<std::uint64_t> last, Change* out) {
  static_assert(sizeof(Change) == 4 && kWordsAtOnce == 8);
  constexpr int kComes = 2 << 16;  // Added to a change, it turns the sign from -1 to 1.
  constexpr int kGoes = -(1 << 16);
  for (std::size_t word = 0; word < last.size(); word += kWordsAtOnce) {
    alignas(32) std::array<std::uint8_t, 64> changed;
    const std::uint64_t same = compare_words(now + word, &last[word], changed.data()) |
                               (compare_words(now + word + 4, &last[word + 4], &changed[32]) << 32);
    const auto* bytes = reinterpret_cast<const char*>(now + word);
    for (const int byte : Each(~same)) {
      const std::uint64_t bits = changed[byte];
      const __m256i places =
          _mm256_cvtepu8_epi32(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(&kPlaces[bits])));
      const __m256i present = _mm256_srlv_epi32(_mm256_set1_epi8(bytes[byte]), places);
      const __m256i comes =
          _mm256_and_si256(_mm256_slli_epi32(present, 17), _mm256_set1_epi32(kComes));
      const __m256i first = _mm256_set1_epi32(kGoes + static_cast<int>(word * 64) + (byte * 8));
      _mm256_storeu_si256(reinterpret_cast<__m256i*>(out),
                          _mm256_add_epi32(_mm256_add_epi32(first, places), comes));
      out += count(bits);
    }
  }
  return out;
}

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

Change* list_changes(const std::uint64_t* now, std::span<std::uint64_t> last, Change* out) {
  return portable::list_changes(now, last, out);
}

void update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
            Lanes* activations) {
  portable::update(sums, table, changes, activations);
}

void multiply(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out) {
  portable::multiply(in, weights, out);
}

#endif

}  // namespace tablier::kernels
