#include "train/learner/shampoo.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "train/learner/kernels.hpp"

namespace tablier::learning {
namespace {

/// A square whose rows have a spare line, which keeps a column out of one set of the cache.
Matrix square_matrix(int size, float diagonal = 0) {
  Matrix matrix(size, size + kLine);
  for (int i = 0; i < size; ++i) matrix[i][i] = diagonal;
  return matrix;
}

Matrix square_product(const Matrix& left, const Matrix& right, Team& team) {
  constexpr int kBand = 96;
  const auto size = static_cast<int>(left.height());
  Matrix out = square_matrix(size);
  team.run((size + kBand - 1) / kBand, [&](int band) {
    multiply({.left = left.rows().from(band * kBand),
              .right = right.rows(),
              .out = out.rows().from(band * kBand),
              .rows = std::min(kBand, size - (band * kBand)),
              .columns = size,
              .depth = size});
  });
  return out;
}

/// `factor × matrix + diagonal × identity`, without what would decay to slow denormal numbers.
Matrix shifted(const Matrix& matrix, float factor, float diagonal) {
  const auto size = static_cast<int>(matrix.height());
  Matrix out = square_matrix(size, diagonal);
  for (int row = 0; row < size; ++row) {
    std::transform(matrix[row], matrix[row] + size, out[row], out[row], [&](float one, float sum) {
      sum += factor * one;
      return std::abs(sum) < 1e-12F ? 0 : sum;
    });
  }
  return out;
}

}  // namespace

// Newton and Schulz's coupled iteration needs only products, so it too gives the same bits on all
// processors. The eigenvalues of `inverse × root` lie between `least` and 1, and each round has
// the gain that raises `least` most.
Matrix inverse_root(const Matrix& covariance, float damping, Team& team) {
  const auto size = static_cast<int>(covariance.height());
  double trace = 0;
  for (int i = 0; i < size; ++i) trace += covariance[i][i];
  Matrix inverse = square_matrix(size, 1);
  if (!(trace > 1e-30)) return inverse;
  double least = damping / (size + damping);
  Matrix root = shifted(covariance, static_cast<float>((1 - least) / trace), least);
  for (bool first = true; least < 0.99; first = false) {
    // The margin allows for rounding, which could push the largest eigenvalue past the turn.
    constexpr double kMost = 1.02;
    const double gain = std::sqrt(3 / (kMost + std::sqrt(kMost * least) + least));
    const auto linear = static_cast<float>(1.5 * gain);
    const auto cubic = static_cast<float>(-0.5 * gain * gain * gain);
    const Matrix turn = first ? shifted(root, cubic, linear)
                              : shifted(square_product(inverse, root, team), cubic, linear);
    least *= (linear + (cubic * least)) * (linear + (cubic * least));
    root = square_product(root, turn, team);
    inverse = first ? turn : square_product(turn, inverse, team);
  }
  return inverse;
}

Shampoo::Shampoo(int inputs, int columns)
    : inputs_(inputs),
      columns_(columns),
      left_(square_matrix(whole_lines(inputs))),
      right_(square_matrix(columns)),
      half_whitened_(inputs, columns + kLine),
      direction_(inputs, columns + kLine),
      squares_(strips_in(columns)) {}

void Shampoo::observe(const Inputs& inputs, Rows deltas, Team& team) {
  if (inputs.count() == 0) return;
  team.run(strips_in(inputs_), [&](int strip) {
    const int first = strip * kStrip;
    const int width = strip_width(strip, inputs_);
    const Matrix units(inputs_, kStrip);
    for (int i = 0; i < width; ++i) units[first + i][i] = 1;
    const Matrix picked(inputs.count(), kStrip);
    inputs.times(units.rows(), picked.rows());
    const Matrix sums(inputs_, kStrip);
    inputs.add_transposed_times(picked.rows(), sums.rows());
    for (int row = 0; row < inputs_; ++row) {
      for (int i = 0; i < width; ++i) left_[row][first + i] += sums[row][i];
    }
  });
  team.run(strips_in(columns_), [&](int strip) {
    multiply({.left = deltas,
              .right = deltas.from(0, strip * kStrip),
              .out = right_.rows().from(0, strip * kStrip),
              .rows = columns_,
              .columns = strip_width(strip, columns_),
              .depth = inputs.count(),
              .transposed = true,
              .adds = true});
  });
}

void Shampoo::settle(Team& team) {
  constexpr float kDamping = 0.01F;
  left_ = inverse_root(left_, kDamping, team);
  right_ = inverse_root(right_, kDamping, team);
}

void Shampoo::whiten_inputs(int strip, Rows momentum) {
  multiply({.left = left_.rows(),
            .right = momentum,
            .out = half_whitened_.rows().from(0, strip * kStrip),
            .rows = inputs_,
            .columns = strip_width(strip, columns_),
            .depth = inputs_});
}

void Shampoo::whiten_outputs(int strip) {
  const Rows out = direction(strip);
  const int width = strip_width(strip, columns_);
  multiply({.left = half_whitened_.rows(),
            .right = right_.rows().from(0, strip * kStrip),
            .out = out,
            .rows = inputs_,
            .columns = width,
            .depth = columns_});
  std::array<float, kStrip> squares{};
  for (int row = 0; row < inputs_; ++row) {
    for (int i = 0; i < width; ++i) squares[i] += out[row][i] * out[row][i];
  }
  squares_[strip] = std::accumulate(squares.begin(), squares.end(), 0.0F);
}

float Shampoo::scale() const {
  // The spread of a running mean of pure noise, as a share of the noise's.
  constexpr double kUsualSize = 0.23;
  const double squares = std::accumulate(squares_.begin(), squares_.end(), 1e-30);
  return static_cast<float>(kUsualSize * std::sqrt(1.0 * inputs_ * columns_ / squares));
}

}  // namespace tablier::learning
