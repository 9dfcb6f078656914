// tablier-learner DEVICE: the network, its losses and its optimiser in LibTorch, whose headers take
// half a minute to compile. So the program's other parts are headers that only this file includes.

#include <map>

#include "train/learner/adam.hpp"
#include "train/learner/move_grid.hpp"
#include "train/learner/service.hpp"
#include "train/programs/libtorch.hpp"
#include "train/programs/single_caller.hpp"

namespace tablier::libtorch {
namespace {

class TorchTrainer final : public Trainer {
 public:
  TorchTrainer(const TrainingRequest& request, Network& network, Moments& moments,
               at::Device device)
      : request_(request),
        shape_(network.shape),
        device_(device),
        home_(at::stack({over(network.weights), over(moments.first), over(moments.second)})),
        vectors_{&network.weights, &moments.first, &moments.second} {
    for (const NetworkPart& part : shape_.parts()) {
      const auto copy = [&](int row) {
        return slice(row, part).view(part.shape()).to(device_, at::kFloat, false, true);
      };
      parts_[part.name] = {copy(0).requires_grad_(), copy(1), copy(2)};
    }
  }

  std::vector<float> predict(const Samples& batch) override {
    const MoveGrid grid(batch);
    const at::Tensor first = first_layer(batch);
    const at::Tensor logits = move_logits(batch, grid, first).flatten();
    const at::Tensor all =
        at::cat({outputs(first).sigmoid().flatten(), logits.index_select(0, here(grid.places))})
            .cpu();
    return {floats(all), floats(all) + all.numel()};
  }

  SingleCalls time_single_calls(const Samples& batch) override {
    const c10::InferenceMode inference;
    const Network network{.shape = shape_, .weights = *vectors_[0]};
    return SingleCaller(network).time(batch, request_.seconds);
  }

  Losses step(const Samples& batch, std::int64_t number) override {
    const at::Tensor first = first_layer(batch);
    const at::Tensor logits = outputs(first);
    const at::Tensor targets = here(batch.targets).view_as(logits);
    const at::Tensor each =
        at::binary_cross_entropy_with_logits(logits, targets, {}, {}, at::Reduction::None).mean(0);
    const at::Tensor value = each.slice(0, 0, shape_.seats).mean();
    const at::Tensor extra = each.slice(0, shape_.seats).mean();
    at::Tensor total = value + (request_.extra_weight * extra);
    if (request_.worth_weight > 0) {
      total = total + (request_.worth_weight * worth_loss(logits.sigmoid() - targets));
    }
    Losses losses{.value = value.item<double>(), .extra = extra.item<double>()};
    // Tensors lie over its memory, so it must last until the backward pass.
    const MoveGrid grid(batch);
    if (!batch.policy.empty()) {
      total = total + (request_.policy_weight * policy_loss(batch, grid, first, losses));
    }
    total.backward();
    const learning::AdamStep adam(number, request_.rate, request_.weight_decay);
    for (auto& [name, part] : parts_) improve(part, adam);
    return losses;
  }

  void finish() override {
    const c10::NoGradGuard no_gradients;
    for (const NetworkPart& part : shape_.parts()) {
      const Part& learned = parts_.at(part.name);
      slice(0, part).copy_(learned.weights.flatten());
      slice(1, part).copy_(learned.first.flatten());
      slice(2, part).copy_(learned.second.flatten());
    }
    for (int row = 0; row < 3; ++row) over(*vectors_[row]).copy_(home_[row]);
  }

 private:
  struct Part {
    at::Tensor weights;
    at::Tensor first;
    at::Tensor second;
  };

  template <class Number>
  at::Tensor here(const std::vector<Number>& numbers) const {
    return over(numbers).to(device_);
  }

  at::Tensor slice(int row, const NetworkPart& part) const {
    return home_[row].narrow(0, part.offset, part.size());
  }

  const at::Tensor& weights(const std::string& name) const { return parts_.at(name).weights; }

  at::Tensor linear(const std::string& name, const at::Tensor& in) const {
    return at::linear(in, weights(name + ".weight"), weights(name + ".bias"));
  }

  at::Tensor sum_rows(const std::string& name, const std::vector<std::int16_t>& rows,
                      const std::vector<std::int64_t>& offsets) const {
    const at::Tensor starts = here(offsets).slice(0, 0, -1);
    return std::get<0>(at::embedding_bag(weights(name), here(rows).to(at::kLong), starts));
  }

  at::Tensor first_layer(const Samples& batch) const {
    const at::Tensor& bias = weights("input.bias");
    const at::Tensor sums = sum_rows("input.weight", batch.features, batch.feature_offsets) + bias;
    return at::hardtanh(sums, 0, 1).square();
  }

  at::Tensor outputs(at::Tensor layer) const {
    for (std::size_t i = 0; i < shape_.hidden.size(); ++i) {
      layer = linear("hidden." + std::to_string(i), layer).relu();
    }
    return linear("output", layer);
  }

  at::Tensor move_logits(const Samples& batch, const MoveGrid& grid,
                         const at::Tensor& first) const {
    const at::Tensor queries = linear("query", first);
    const at::Tensor places = here(grid.places);
    const at::Tensor moves =
        sum_rows("moves.weight", batch.move_features, batch.move_feature_offsets).relu();
    const at::Tensor owners = places.div(grid.columns, "floor");
    return at::zeros({batch.size() * grid.columns}, queries.options())
        .index_add(0, places, (moves * queries.index_select(0, owners)).sum(1))
        .view({-1, grid.columns});
  }

  at::Tensor worth_loss(const at::Tensor& errors) const {
    const int extras = shape_.features.extras;
    const std::vector<float> worths(request_.worths.begin(), request_.worths.begin() + extras);
    const at::Tensor own = errors.narrow(1, shape_.seats, extras);
    const at::Tensor enemy = errors.narrow(1, shape_.seats + extras, extras);
    return ((own - enemy) * here(worths).clone()).sum(1).square().mean();
  }

  at::Tensor policy_loss(const Samples& batch, const MoveGrid& grid, const at::Tensor& first,
                         Losses& losses) const {
    const at::Tensor logits = move_logits(batch, grid, first);
    const at::Tensor log_policy = (logits + here(grid.barriers).view_as(logits)).log_softmax(1);
    const at::Tensor given = here(grid.policy).view_as(logits);
    const bool imitate = request_.task == TrainingRequest::Task::Imitate;
    const at::Tensor watched = imitate ? log_policy.detach() : log_policy;
    const at::Tensor entropy = (watched.exp() * watched).sum() / -grid.choices;
    at::Tensor loss;
    if (imitate) {
      loss = (given * log_policy).sum() / -grid.choices;
    } else {
      const at::Tensor played = here(batch.played).unsqueeze(1);
      const at::Tensor advantages = here(grid.advantages).unsqueeze(1);
      const at::Tensor ratio =
          log_policy.gather(1, played).exp() / given.gather(1, played).clamp_min(1e-6);
      // The cap of 3 keeps a rare move that went badly from swamping the batch.
      const at::Tensor gain =
          at::minimum(ratio.clamp_max(3) * advantages,
                      ratio.clamp(1 - request_.clip, 1 + request_.clip) * advantages);
      loss = (gain.sum() / -grid.choices) - (request_.entropy * entropy);
    }
    losses.policy = loss.item<double>();
    losses.entropy = entropy.item<double>();
    return loss;
  }

  static void improve(Part& part, const learning::AdamStep& adam) {
    if (!part.weights.grad().defined()) return;
    const c10::NoGradGuard no_gradients;
    using learning::AdamStep;
    part.first.lerp_(part.weights.grad(), 1 - AdamStep::kFirstDecay);
    part.second.lerp_(part.weights.grad().square(), 1 - AdamStep::kSecondDecay);
    part.weights.mul_(adam.shrink)
        .addcdiv_(part.first, part.second.sqrt() + AdamStep::kEpsilon, -adam.size);
    part.weights.mutable_grad().reset();
  }

  TrainingRequest request_;
  NetworkShape shape_;
  at::Device device_;
  at::Tensor home_;  ///< The weights and both moments, a row each.
  std::array<std::vector<float>*, 3> vectors_;
  std::map<std::string, Part> parts_;
};

at::Device usable_device(const std::string& name) {
  try {
    const at::Device device(name);
    at::zeros({1}, device).cpu();
    return device;
  } catch (const c10::Error& error) {
    const std::string cause = error.what_without_backtrace();
    refuse("this LibTorch cannot use the device \"{}\": {}", name,
           cause.substr(0, std::min(cause.find(". "), cause.find('\n'))));
  }
}

}  // namespace
}  // namespace tablier::libtorch

int main(int argc, char** argv) {
  return tablier::serve_training_requests([&]() -> tablier::TrainerMaker {
    // One thread gives the same sums on every run, and leaves the other cores to self-play.
    at::set_num_threads(1);
    // The moments of rare features decay into denormal numbers, which are very slow.
    at::globalContext().setFlushDenormal(true);
    const at::Device device = tablier::libtorch::usable_device(argc > 1 ? argv[1] : "cpu");
    return [device](const auto& request, auto& network, auto& moments) {
      return std::make_unique<tablier::libtorch::TorchTrainer>(request, network, moments, device);
    };
  });
}
