#pragma once

#include <cstddef>

#include "train/learner/adam.hpp"
#include "train/learner/matrix.hpp"

/// The loops in which the learner spends its time, chosen for the processor when they are first
/// called. Each number is summed in one fixed order, with fused multiply-adds, so all processors
/// give the same bits.
namespace tablier::learning {

/// Rules out the instruction sets that are better than inference's, which a user may limit.
void follow_inference_kernels();

/// `out[bag] = bias + the rows of table that the bag names`. All are `kStrip` wide.
void sum_rows(const Bags& bags, const float* table, const float* bias, Rows out);

/// The way back: adds `in[bag]` to the bias, and to each row that the bag names.
void add_to_rows(const Bags& bags, Rows in, float* table, float* bias);

/// `out = left × right`, where `left` may be read transposed.
struct Product {
  Rows left;
  Rows right;
  Rows out;
  std::ptrdiff_t rows = 0;
  int columns = 0;           ///< A multiple of `kLine`.
  std::ptrdiff_t depth = 0;  ///< The rows of `right`.
  bool transposed = false;
  bool adds = false;  ///< Whether it adds to `out`.
};
void multiply(const Product& product);
/// The same bits, sooner if `left` is mostly zeros and `right` is wide.
void multiply_sparse(const Product& product);

/// `out = kept × out + added × in`, in so many rows as long as the stride of `out`.
void blend(Rows out, float kept, Rows in, float added, int rows);

/// Changes the weights and both of Adam's moments. The count is a multiple of `kLine`.
void take_step(const AdamStep& step, std::size_t count, const float* gradient, float* weights,
               float* first, float* second);

}  // namespace tablier::learning
