#include "train/learner/shampoo.hpp"

#include <algorithm>
#include <cmath>

#include "engine/support/random.hpp"
#include "tests/support/checks.hpp"
#include "train/learner/kernels.hpp"

namespace tablier::learning::shampoo_test {
namespace {

Matrix random_matrix(int rows, int columns, double density, Rng& rng) {
  Matrix matrix(rows, columns);
  for (int row = 0; row < rows; ++row) {
    for (int i = 0; i < columns; ++i) {
      matrix[row][i] = rng.uniform() < density ? static_cast<float>(rng.normal()) : 0;
    }
  }
  return matrix;
}

}  // namespace

TEST_CASE("shampoo: the inverse root divides each direction by the root of its damped variance") {
  // All 32 numbers move together with a variance of 32 x 99 + 1, and apart with one of 1.
  constexpr int kSize = 32;
  const Matrix covariance(kSize, kSize);
  for (int row = 0; row < kSize; ++row) {
    std::fill_n(covariance[row], kSize, 99);
    covariance[row][row] = 100;
  }
  Team alone;
  const Matrix root = inverse_root(covariance, 0.01F, alone);
  for (int row = 1; row < kSize; ++row) {
    const double apart = root[row][row] - root[row][0];
    const double together = apart + (kSize * root[row][0]);
    CHECK(apart / together == doctest::Approx(std::sqrt((3169.0 + 1) / (1 + 1))).epsilon(0.02));
  }
}

TEST_CASE("shampoo: a layer that saw nothing is not whitened") {
  Team alone;
  const Matrix root = inverse_root(Matrix(kLine, kLine), 0.01F, alone);
  CHECK(root[3][3] == 1);
  CHECK(root[3][4] == 0);
}

TEST_CASE("learner: a product that skips zeros has the bits of one that does not") {
  constexpr int kSize = 300;
  constexpr int kColumns = 9 * kLine;
  Rng rng(1);
  const Matrix left = random_matrix(kSize, kSize, 0.2, rng);
  const Matrix right = random_matrix(kSize, kColumns, 1, rng);
  for (const bool transposed : {false, true}) {
    const auto product_by = [&](void (*kernel)(const Product&)) {
      const Matrix out(5, kColumns);
      kernel({left.rows(), right.rows(), out.rows(), 5, kColumns, kSize, transposed});
      return std::vector(out[0], out[5]);
    };
    CHECK((product_by(multiply_sparse) == product_by(multiply)));
  }
}

}  // namespace tablier::learning::shampoo_test
