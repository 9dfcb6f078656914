// The products of the later layers. vector_kernels.cpp includes this once for each instruction set.

/// Sums of the products of neighbouring pairs of 16-bit numbers. NEON keeps them in two halves.
template <class D>
struct PairSums {
  using Ints = hn::Repartition<std::int32_t, D>;

  // GCC would compile a defaulted constructor for another instruction set.
  HWY_INLINE PairSums() {}  // NOLINT(modernize-use-equals-default)

  HWY_INLINE void clear() { first = second = hn::Zero(Ints()); }
  HWY_INLINE void add(hn::Vec<D> one, hn::Vec<D> other) {
    first = hn::ReorderWidenMulAccumulate(Ints(), one, other, first, second);
  }
  HWY_INLINE void store(std::int32_t* out) const {
    hn::StoreU(hn::RearrangeToOddPlusEven(first, second), Ints(), out);
  }

  hn::Vec<Ints> first;
  hn::Vec<Ints> second;
};

/// Does `kBlocks` blocks of 16 outputs at once, so that each pair of inputs is spread less often.
template <int kBlocks>
HWY_INLINE void multiply_blocks(std::span<const Lanes> in, const Lanes* weights,
                                std::int32_t* out) {
  const Shorts d;
  const PairSums<Shorts>::Ints ints;
  constexpr int kPairSize = 2 * Lanes::kSize;
  constexpr int kVectors = kPairSize / kWidth<Shorts>;
  const std::size_t pairs = in.size() * Lanes::kSize / 2;
  // Two sums take turns where there would be too few to hide the latency of a fused multiply-add.
  constexpr int kTurns = kBlocks * kVectors < 4 ? 2 : 1;
  PairSums<Shorts> sums[kTurns][kBlocks * kVectors];
#pragma GCC unroll 8
  for (int i = 0; i < kTurns * kBlocks * kVectors; ++i) sums[i % kTurns][i / kTurns].clear();
  for (std::size_t pair = 0; pair < pairs; pair += 4) {
    // One load and four shuffles leave more of the loads to the weights.
    const auto four = hn::BitCast(ints, hn::LoadDup128(d, shorts(in.data()) + (2 * pair)));
    const hn::Vec<PairSums<Shorts>::Ints> spread[4]{hn::Broadcast<0>(four), hn::Broadcast<1>(four),
                                                    hn::Broadcast<2>(four), hn::Broadcast<3>(four)};
#pragma GCC unroll 4
    for (int k = 0; k < 4; ++k) {
#pragma GCC unroll 8
      for (int i = 0; i < kBlocks * kVectors; ++i) {
        const std::int16_t* row = shorts(weights) + (((i / kVectors * pairs) + pair) * kPairSize);
        sums[k % kTurns][i].add(
            hn::BitCast(d, spread[k]),
            hn::LoadU(d, row + (k * kPairSize) + (i % kVectors * kWidth<Shorts>)));
      }
    }
  }
#pragma GCC unroll 8
  for (int i = 0; i < kBlocks * kVectors; ++i) {
    if constexpr (kTurns == 2) {
      sums[0][i].first = hn::Add(sums[0][i].first, sums[1][i].first);
      sums[0][i].second = hn::Add(sums[0][i].second, sums[1][i].second);
    }
    sums[0][i].store(out + (i * kWidth<Shorts> / 2));
  }
}

void multiply(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out) {
  std::size_t done = 0;
  for (; done + 32 <= out.size(); done += 32) {
    multiply_blocks<2>(in, weights + (done * in.size()), &out[done]);
  }
  if (done < out.size()) multiply_blocks<1>(in, weights + (done * in.size()), &out[done]);
}

/// The inputs that are not 0 in some position, in pairs: the last may be made up with one that is.
template <int kPositions>
struct Terms {
  HWY_INLINE Terms(const std::int16_t* in, std::size_t inputs) {
    using D = hn::CappedTag<std::int16_t, Lanes::kSize>;
    const D d;
    int next = 0;
    for (std::size_t first = 0; first < inputs; first += 64) {
      Bits wanted = 0;
      for (std::size_t done = 0; done < 64 && first + done < inputs; done += kWidth<D>) {
        auto any = hn::Zero(d);
#pragma GCC unroll 4
        for (int i = 0; i < kPositions; ++i) {
          any = hn::Or(any, hn::LoadU(d, in + (i * inputs) + first + done));
        }
        Bits flags = 0;
        hn::StoreMaskBits(d, hn::Ne(any, hn::Zero(d)), reinterpret_cast<std::uint8_t*>(&flags));
        wanted |= flags << done;
      }
      for (const int index : Each(wanted)) {
#pragma GCC unroll 4
        for (int i = 0; i < kPositions; ++i) values[i][next] = in[(i * inputs) + first + index];
        starts[next++] = static_cast<std::uint16_t>((first + index) * kStrip);
      }
    }
    starts[next] = 0;
    for (int i = 0; i < kPositions; ++i) values[i][next] = 0;
    size = next;
  }

  static_assert((kMostSparseInputs - 1) * kStrip <= UINT16_MAX);
  int size;
  std::array<std::uint16_t, kMostSparseInputs + 2> starts;  ///< Of their rows, in a strip.
  // The padding also keeps the positions in different sets of the cache.
  std::array<std::array<std::int16_t, kMostSparseInputs + 160>, kPositions> values;
};

/// Some vectors of outputs from `first` on. Interleaving two inputs' rows gives pairs of weights.
template <int kPositions, int kVectors>
HWY_INLINE void multiply_terms(const Terms<kPositions>& terms, const std::int16_t* strips,
                               std::size_t inputs, std::size_t first, std::span<std::int32_t> out) {
  const Shorts d;
  constexpr int kStep = kWidth<Shorts>;
  const std::int16_t* start = strips + (first / kStrip * kStrip * inputs) + (first % kStrip);
  PairSums<Shorts> sums[kVectors * kPositions][2];
#pragma GCC unroll 16
  for (int i = 0; i < 2 * kVectors * kPositions; ++i) sums[i / 2][i % 2].clear();
  for (int term = 0; term < terms.size; term += 2) {
#pragma GCC unroll 4
    for (int i = 0; i < kVectors; ++i) {
      const std::int16_t* rows =
          start + (i * kStep / kStrip * kStrip * inputs) + (i * kStep % kStrip);
      const auto one = hn::LoadU(d, rows + terms.starts[term]);
      const auto other = hn::LoadU(d, rows + terms.starts[term + 1]);
      const auto lower = hn::InterleaveLower(d, one, other);
      const auto upper = hn::InterleaveUpper(d, one, other);
#pragma GCC unroll 4
      for (int position = 0; position < kPositions; ++position) {
        std::int32_t two = 0;
        std::memcpy(&two, &terms.values[position][term], sizeof(two));
        const auto pair = hn::BitCast(d, hn::Set(PairSums<Shorts>::Ints(), two));
        sums[(position * kVectors) + i][0].add(pair, lower);
        sums[(position * kVectors) + i][1].add(pair, upper);
      }
    }
  }
  // Of each eight outputs, interleaving has put four in one vector and four in the other.
#pragma GCC unroll 8
  for (int i = 0; i < kVectors * kPositions; ++i) {
    std::int32_t halves[2][kStep / 2];
    sums[i][0].store(halves[0]);
    sums[i][1].store(halves[1]);
    std::int32_t* to = &out[(i / kVectors * (out.size() / kPositions)) + first];
#pragma GCC unroll 8
    for (int four = 0; four < kStep / 4; ++four) {
      std::memcpy(to + (i % kVectors * kStep) + (4 * four), &halves[four % 2][four / 2 * 4], 16);
    }
  }
}

template <int kPositions>
HWY_INLINE void multiply_strips(std::span<const Lanes> in, const Lanes* strips,
                                std::span<std::int32_t> out) {
  // Eight sums stay in registers.
  constexpr int kVectors = std::min(4 / kPositions, 2 * kStrip / kWidth<Shorts>);
  const std::size_t inputs = in.size() * Lanes::kSize / kPositions;
  const Terms<kPositions> terms(shorts(in.data()), inputs);
  for (std::size_t done = 0; done < out.size() / kPositions; done += kVectors * kWidth<Shorts>) {
    multiply_terms<kPositions, kVectors>(terms, shorts(strips), inputs, done, out);
  }
}

void multiply_sparse(int positions, std::span<const Lanes> in, const Lanes* strips,
                     std::span<std::int32_t> out) {
  static_assert(kBatch == 4);
  switch (positions) {
    case 1: multiply_strips<1>(in, strips, out); break;
    case 2: multiply_strips<2>(in, strips, out); break;
    case 3: multiply_strips<3>(in, strips, out); break;
    default: multiply_strips<4>(in, strips, out); break;
  }
}
