// The kernels on floats. vector_kernels.cpp includes this once for each instruction set.

using Floats = hn::CappedTag<float, 16>;
using FloatParts = hn::CappedTag<float, kSumParts>;
constexpr int kPartVectors = kSumParts / kWidth<FloatParts>;

/// A sum of products, in `kSumParts` parts.
struct PartialSums {
  HWY_INLINE PartialSums() {
    for (auto& part : parts) part = hn::Zero(FloatParts());
  }

  /// The `nth` vector of a row of products.
  HWY_INLINE void add(int nth, hn::Vec<FloatParts> one, const float* other) {
    parts[nth % kPartVectors] =
        hn::Add(parts[nth % kPartVectors], hn::Mul(one, hn::LoadU(FloatParts(), other)));
  }

  HWY_INLINE float folded() const {
#if HWY_MAX_BYTES > 16
    const hn::Half<FloatParts> half;
    const auto four = hn::Add(hn::LowerHalf(half, parts[0]), hn::UpperHalf(half, parts[0]));
#else
    const auto four = hn::Add(parts[0], parts[1]);
#endif
    const auto two = hn::Add(four, hn::Shuffle1032(four));
    return hn::GetLane(hn::Add(two, hn::Shuffle2301(two)));
  }

  hn::Vec<FloatParts> parts[kPartVectors];
};

void rescale(std::span<const std::int32_t> products, const Rescaling& how, float* out) {
  const Floats d;
  const auto unit = hn::Set(d, how.unit);
  const auto least = hn::Set(d, how.least);
  const float* bias = how.bias;
  for (std::size_t i = 0; i < products.size(); i += kWidth<Floats>) {
    const auto product = hn::ConvertTo(d, hn::LoadU(hn::RebindToSigned<Floats>(), &products[i]));
    const auto output = hn::Add(hn::Mul(product, unit), hn::LoadU(d, bias + i));
    hn::StoreU(hn::Min(hn::Max(output, least), hn::Set(d, kLargestOutput)), d, out + i);
  }
}

float largest(std::span<const float> numbers) {
  const Floats d;
  auto most = hn::Zero(d);
  for (std::size_t i = 0; i < numbers.size(); i += kWidth<Floats>) {
    most = hn::Max(most, hn::LoadU(d, &numbers[i]));
  }
  return hn::GetLane(hn::MaxOfLanes(d, most));
}

void quantise(std::span<const float> numbers, float scale, Lanes* out) {
  const Floats d;
  const hn::Rebind<std::int16_t, Floats> narrow;
  for (std::size_t i = 0; i < numbers.size(); i += kWidth<Floats>) {
    const auto scaled = hn::Mul(hn::LoadU(d, &numbers[i]), hn::Set(d, scale));
    const auto within = hn::Min(hn::Max(scaled, hn::Set(d, -32767.0F)), hn::Set(d, 32767.0F));
    hn::StoreU(hn::DemoteTo(narrow, hn::NearestInt(within)), narrow, shorts(out) + i);
  }
}

void dot_rows(std::span<const float> in, const float* weights, const float* bias,
              std::span<float> out) {
  constexpr int kStep = kWidth<FloatParts>;
  for (float& output : out) {
    PartialSums sums;
    for (std::size_t done = 0; done < in.size(); done += 16, weights += 16) {
#pragma GCC unroll 4
      for (int i = 0; i < 16 / kStep; ++i) {
        sums.add(i, hn::LoadU(FloatParts(), &in[done + (i * kStep)]), weights + (i * kStep));
      }
    }
    output = sums.folded() + *bias++;
  }
}

void score_moves(std::span<const MoveFeatures> moves, const float* rows,
                 std::span<const float> query, float* logits) {
  const FloatParts d;
  constexpr int kStep = kWidth<FloatParts>;
  constexpr int kVectors = 32 / kStep;
  for (const MoveFeatures& features : moves) {
    PartialSums logit;
    for (std::size_t done = 0; done < query.size(); done += 32) {
      hn::Vec<FloatParts> tile[kVectors];
#pragma GCC unroll 8
      for (auto& sum : tile) sum = hn::Zero(d);
      for (const std::size_t feature : features) {
        const float* row = rows + done + (feature * query.size());
#pragma GCC unroll 8
        for (int i = 0; i < kVectors; ++i) {
          tile[i] = hn::Add(tile[i], hn::LoadU(d, row + (i * kStep)));
        }
      }
#pragma GCC unroll 8
      for (int i = 0; i < kVectors; ++i) {
        logit.add(i, hn::Max(tile[i], hn::Zero(d)), &query[done + (i * kStep)]);
      }
    }
    *logits++ = logit.folded();
  }
}
