#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace tablier::learning {

/// Widths are multiples of a cache line's floats.
inline constexpr int kLine = 16;
/// The columns of a layer that are learned together, unless only one line is left.
inline constexpr int kStrip = 2 * kLine;

constexpr int whole_lines(int numbers) { return (numbers + kLine - 1) / kLine * kLine; }
constexpr int strips_in(int columns) { return (columns + kStrip - 1) / kStrip; }
constexpr int strip_width(int strip, int columns) {
  return std::min(kStrip, columns - (strip * kStrip));
}

/// Numbers in rows, which somebody else owns.
struct Rows {
  float* at = nullptr;
  std::ptrdiff_t stride = 0;

  float* operator[](std::ptrdiff_t row) const { return at + (row * stride); }
  Rows from(std::ptrdiff_t row, int column = 0) const { return {(*this)[row] + column, stride}; }
};

/// Zeroed rows, each of which starts a cache line.
class Matrix {
 public:
  Matrix() = default;
  Matrix(std::ptrdiff_t rows, int columns)
      : stride_(whole_lines(columns)), lines_(rows * stride_ / kLine) {}

  std::ptrdiff_t height() const { return stride_ > 0 ? std::ssize(lines_) * kLine / stride_ : 0; }
  Rows rows() const { return {reinterpret_cast<float*>(lines_.data()), stride_}; }
  float* operator[](std::ptrdiff_t row) const { return rows()[row]; }

 private:
  struct alignas(64) Line {
    std::array<float, kLine> numbers;
  };

  int stride_ = 0;
  mutable std::vector<Line> lines_;
};

/// A matrix of zeros and ones: for each of its rows, the places of the ones.
struct Bags {
  const std::int16_t* places = nullptr;
  const std::int64_t* offsets = nullptr;  ///< One more than there are bags.
  std::int64_t count = 0;
};

}  // namespace tablier::learning
