// The kernels in plain C++. No multiply-add may be fused here.

#include <algorithm>
#include <cmath>

#include "agents/network/kernel_set.hpp"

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

namespace portable {
namespace {

using Parts = std::array<float, kSumParts>;

float folded(const Parts& parts) {
  return ((parts[0] + parts[4]) + (parts[2] + parts[6])) +
         ((parts[1] + parts[5]) + (parts[3] + parts[7]));
}

int count_changes(const std::uint64_t* now, std::span<const std::uint64_t> last) {
  int changes = 0;
  for (const std::uint64_t word : last) changes += count(word ^ *now++);
  return changes;
}

void multiply_sparse(int positions, std::span<const Lanes> in, const Lanes* strips,
                     std::span<std::int32_t> out) {
  const auto at = [](const Lanes* lanes, std::size_t i) {
    return lanes[i / Lanes::kSize].at[i % Lanes::kSize];
  };
  const std::size_t inputs = in.size() * Lanes::kSize / positions;
  const std::size_t outputs = out.size() / positions;
  std::ranges::fill(out, 0);
  for (std::size_t done = 0; done < out.size(); done += kStrip) {
    for (std::size_t input = 0; input < inputs; ++input) {
      const int value = at(in.data(), (done / outputs * inputs) + input);
      const Lanes* row = strips + (((done % outputs * inputs) + (input * kStrip)) / Lanes::kSize);
      for (int i = 0; value != 0 && i < kStrip; ++i) out[done + i] += value * at(row, i);
    }
  }
}

void rescale(std::span<const std::int32_t> products, const Rescaling& how, float* out) {
  for (std::size_t i = 0; i < products.size(); ++i) {
    const float output = (static_cast<float>(products[i]) * how.unit) + how.bias[i];
    out[i] = std::clamp(output, how.least, kLargestOutput);
  }
}

float largest(std::span<const float> numbers) { return std::max(std::ranges::max(numbers), 0.0F); }

void quantise(std::span<const float> numbers, float scale, Lanes* out) {
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    out[i / Lanes::kSize].at[i % Lanes::kSize] =
        static_cast<std::int16_t>(std::lrint(std::clamp(numbers[i] * scale, -32767.0F, 32767.0F)));
  }
}

void dot_rows(std::span<const float> in, const float* weights, const float* bias,
              std::span<float> out) {
  for (float& output : out) {
    Parts parts{};
    for (std::size_t i = 0; i < in.size(); ++i) parts[i % kSumParts] += in[i] * *weights++;
    output = folded(parts) + *bias++;
  }
}

void score_moves(std::span<const MoveFeatures> moves, const float* rows,
                 std::span<const float> query, float* logits) {
  for (const MoveFeatures& features : moves) {
    Parts parts{};
    for (std::size_t i = 0; i < query.size(); ++i) {
      float sum = 0;
      for (const std::size_t row : features) sum += rows[(row * query.size()) + i];
      parts[i % kSumParts] += std::max(sum, 0.0F) * query[i];
    }
    *logits++ = folded(parts);
  }
}

constexpr KernelSet kSet{"portable",    list_changes,    update,     multiply,
                         count_changes, multiply_sparse, rescale,    largest,
                         quantise,      dot_rows,        score_moves};

}  // namespace
}  // namespace portable

const KernelSet& portable_set() { return portable::kSet; }

}  // namespace tablier::kernels
