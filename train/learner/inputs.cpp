#include "train/learner/inputs.hpp"

#include "train/learner/kernels.hpp"

namespace tablier::learning {

Inputs Inputs::part(std::int64_t first, std::int64_t count) const {
  if (const Bags* bags = std::get_if<Bags>(&source_)) {
    return {Bags{bags->places, bags->offsets + first, count}, size_};
  }
  return {std::get<Rows>(source_).from(first), count, size_};
}

void Inputs::times(Rows weights, Rows out) const {
  if (const Bags* bags = std::get_if<Bags>(&source_)) {
    sum_rows(*bags, weights.at, weights[size_], out);
    return;
  }
  multiply({.left = std::get<Rows>(source_),
            .right = weights,
            .out = out,
            .rows = count_,
            .columns = static_cast<int>(weights.stride),
            .depth = columns()});
}

void Inputs::add_transposed_times(Rows deltas, Rows out) const {
  if (const Bags* bags = std::get_if<Bags>(&source_)) {
    add_to_rows(*bags, deltas, out.at, out[size_]);
    return;
  }
  multiply({.left = std::get<Rows>(source_),
            .right = deltas,
            .out = out,
            .rows = columns(),
            .columns = static_cast<int>(out.stride),
            .depth = count_,
            .transposed = true,
            .adds = true});
}

void Inputs::transposed_times_sparse(Rows deltas, Rows out) const {
  const Matrix turned(out.stride, columns());
  multiply_sparse({.left = deltas,
                   .right = std::get<Rows>(source_),
                   .out = turned.rows(),
                   .rows = out.stride,
                   .columns = whole_lines(columns()),
                   .depth = count_,
                   .transposed = true});
  for (int row = 0; row < columns(); ++row) {
    for (int i = 0; i < out.stride; ++i) out[row][i] = turned[i][row];
  }
}

}  // namespace tablier::learning
