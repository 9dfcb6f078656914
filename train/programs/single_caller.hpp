#pragma once

#include <string>
#include <vector>

#include "engine/support/stopwatch.hpp"
#include "train/learner/messages.hpp"
#include "train/programs/libtorch.hpp"
#include "train/samples.hpp"

namespace tablier::libtorch {

/// The network for one position a call, as a search would use LibTorch, with every advantage: no
/// autograd, inputs made beforehand, and the fewest operators, in place where they can be.
class SingleCaller {
 public:
  explicit SingleCaller(const Network& network) {
    const auto part = [&](const std::string& name) {
      const NetworkPart found = network.shape.part(name);
      return over(network.weights)
          .narrow(0, found.offset, found.size())
          .view(found.shape())
          .clone();
    };
    const auto layer = [&](const std::string& name) {
      return Layer{part(name + ".weight"), part(name + ".bias")};
    };
    input_ = layer("input");
    for (std::size_t i = 0; i < network.shape.hidden.size(); ++i) {
      hidden_.push_back(layer("hidden." + std::to_string(i)));
    }
    output_ = layer("output");
    query_ = layer("query");
    moves_ = part("moves.weight");
  }

  SingleCalls time(const Samples& batch, double seconds) const {
    std::vector<Input> inputs;
    inputs.reserve(batch.size());
    for (std::int64_t i = 0; i < batch.size(); ++i) inputs.push_back(input_of(batch, i));
    // The pass that gives the answers also warms the caches.
    std::vector<at::Tensor> answers(2 * inputs.size(), at::empty({0}));
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      call(inputs[i], answers[i], answers[inputs.size() + i]);
    }
    const at::Tensor all = at::cat(answers);
    SingleCalls calls{.answers = {floats(all), floats(all) + all.numel()}};
    const Stopwatch watch;
    double done = 0;
    do {
      for (const Input& input : inputs) call(input, answers[0], answers[1]);
      done += static_cast<double>(inputs.size());
    } while (watch.seconds() < seconds);
    calls.calls_per_second = done / watch.seconds();
    return calls;
  }

 private:
  struct Layer {
    at::Tensor weights;
    at::Tensor bias;

    at::Tensor of(const at::Tensor& in) const { return at::addmv(bias, weights, in); }
  };

  struct Input {
    at::Tensor features;
    at::Tensor move_features;  ///< Undefined without moves.
    at::Tensor move_starts;
  };

  static Input input_of(const Samples& batch, std::int64_t i) {
    const auto rows = [](const std::vector<std::int16_t>& all, std::int64_t from, std::int64_t to) {
      return over(all).slice(0, from, to).to(at::kLong);
    };
    Input input;
    input.features = rows(batch.features, batch.feature_offsets[i], batch.feature_offsets[i + 1]);
    const std::int64_t first = batch.move_offsets[i];
    const std::int64_t last = batch.move_offsets[i + 1];
    if (first == last) return input;
    const std::vector<std::int64_t>& starts = batch.move_feature_offsets;
    input.move_features = rows(batch.move_features, starts[first], starts[last]);
    input.move_starts = over(starts).slice(0, first, last) - starts[first];
    return input;
  }

  void call(const Input& input, at::Tensor& outputs, at::Tensor& logits) const {
    const at::Tensor first = input_.weights.index_select(0, input.features).sum(0);
    first.add_(input_.bias).clamp_(0, 1).mul_(first);
    at::Tensor last = first;
    for (const Layer& layer : hidden_) last = layer.of(last).relu_();
    outputs = output_.of(last).sigmoid_();
    if (!input.move_features.defined()) return;
    const auto moves = at::embedding_bag(moves_, input.move_features, input.move_starts);
    logits = std::get<0>(moves).relu_().mv(query_.of(first));
  }

  Layer input_;
  std::vector<Layer> hidden_;
  Layer output_;
  Layer query_;
  at::Tensor moves_;
};

}  // namespace tablier::libtorch
