#pragma once

#include <cstdint>

#include "train/learner/loops.hpp"
#include "train/programs/libtorch.hpp"

// The loops of train/learner/loops.hpp, as functions that autograd can differentiate.

namespace tablier::libtorch {

using torch::autograd::AutogradContext;
using torch::autograd::variable_list;

/// The batch outlives its backward pass, so a function may keep its address.
inline void keep_batch(AutogradContext* context, const Samples* batch) {
  context->saved_data["batch"] = reinterpret_cast<std::int64_t>(batch);
}

inline const Samples& kept_batch(AutogradContext* context) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): autograd's store takes no pointers
  return *reinterpret_cast<const Samples*>(context->saved_data["batch"].toInt());
}

struct FirstLayer : torch::autograd::Function<FirstLayer> {
  static at::Tensor forward(AutogradContext* context, const at::Tensor& rows,
                            const at::Tensor& bias, const Samples* batch) {
    at::Tensor first = at::empty({batch->size(), rows.size(1)});
    const at::Tensor slopes = at::empty_like(first);
    loops::first_layer(*batch, rows.size(1), floats(rows), floats(bias), floats(first),
                       floats(slopes));
    keep_batch(context, batch);
    context->save_for_backward({rows, slopes});
    return first;
  }

  static variable_list backward(AutogradContext* context, const variable_list& gradients) {
    const variable_list saved = context->get_saved_variables();
    const at::Tensor sums = (saved[1] * gradients[0]).contiguous();
    const at::Tensor rows = at::zeros_like(saved[0]);
    const at::Tensor bias = at::zeros({rows.size(1)});
    loops::first_layer_backward(kept_batch(context), rows.size(1), floats(sums), floats(rows),
                                floats(bias));
    return {rows, bias, {}};
  }
};

struct MoveLogits : torch::autograd::Function<MoveLogits> {
  static loops::Head head(const variable_list& arrays, std::int64_t most_moves) {
    return {.width = static_cast<int>(arrays[0].size(1)),
            .most_moves = most_moves,
            .rows = floats(arrays[0]),
            .queries = floats(arrays[1]),
            .embeddings = floats(arrays[2])};
  }

  static at::Tensor forward(AutogradContext* context, const at::Tensor& rows,
                            const at::Tensor& queries, const Samples* batch,
                            std::int64_t most_moves) {
    const variable_list arrays{rows, queries, at::empty({std::ssize(batch->policy), rows.size(1)})};
    at::Tensor logits = at::zeros({batch->size(), most_moves});
    loops::move_logits(*batch, head(arrays, most_moves), floats(logits));
    keep_batch(context, batch);
    context->save_for_backward(arrays);
    return logits;
  }

  static variable_list backward(AutogradContext* context, const variable_list& gradients) {
    const variable_list arrays = context->get_saved_variables();
    const at::Tensor logits = gradients[0].contiguous();
    const at::Tensor rows = at::zeros_like(arrays[0]);
    const at::Tensor queries = at::zeros_like(arrays[1]);
    loops::move_logits_backward(kept_batch(context), head(arrays, logits.size(1)), floats(logits),
                                floats(rows), floats(queries));
    return {rows, queries, {}, {}};
  }
};

}  // namespace tablier::libtorch
