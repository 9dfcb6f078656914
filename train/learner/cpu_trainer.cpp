#include "train/learner/cpu_trainer.hpp"

#include <algorithm>
#include <cmath>

#include "train/learner/kernels.hpp"

namespace tablier::learning {
namespace {

/// The samples that go through the dense layers together.
constexpr std::int64_t kChunk = 48;
/// The batches that are drawn side by side.
constexpr int kBatchesAhead = 8;

std::vector<Layer> layers_of(const NetworkShape& shape) {
  std::vector<Layer> layers;
  for (const std::string& name : layer_names(shape)) layers.emplace_back(shape, name);
  return layers;
}

void add_losses(Losses& sum, const Losses& more, double weight) {
  for (const auto part : {&Losses::value, &Losses::policy, &Losses::extra, &Losses::entropy}) {
    sum.*part += weight * more.*part;
  }
}

}  // namespace

CpuTrainer::CpuTrainer(const TrainingRequest& request, const Network& network,
                       const Moments& moments, Team& team)
    : request_(request),
      shape_(network.shape),
      team_(team),
      layers_(layers_of(shape_)),
      passes_(shape_, layers_) {
  follow_inference_kernels();
  if (moments.first.size() != shape_.size() || moments.second.size() != shape_.size()) {
    fail("the moments do not fit the network");
  }
  // The policy's strips take longest where there are many moves, so they start first.
  for (std::size_t layer = layers_.size(); layer-- > 0;) {
    for (int strip = 0; strip < layers_[layer].strips(); ++strip)
      strips_.emplace_back(layer, strip);
  }
  each_strip([&](std::size_t layer, int strip) {
    layers_[layer].load(strip,
                        {network.weights.data(), moments.first.data(), moments.second.data()});
  });
}

void CpuTrainer::each_strip(const std::function<void(std::size_t layer, int strip)>& task) {
  team_.run(static_cast<int>(strips_.size()),
            [&](int number) { task(strips_[number].first, strips_[number].second); });
}

void CpuTrainer::store(std::vector<float>& weights, Moments& moments) {
  for (auto* numbers : {&weights, &moments.first, &moments.second}) numbers->resize(shape_.size());
  each_strip([&](std::size_t layer, int strip) {
    layers_[layer].store(strip, {weights.data(), moments.first.data(), moments.second.data()});
  });
}

Losses CpuTrainer::pass(const Batch& batch) {
  passes_.begin(batch);
  team_.run(layers_[0].strips(),
            [&](int strip) { layers_[0].forward(strip, passes_.inputs(0), passes_.outputs(0)); });
  const std::int64_t size = batch.samples.size();
  std::vector<Losses> parts((size + kChunk - 1) / kChunk);
  team_.run(static_cast<int>(parts.size()), [&](int chunk) {
    const std::int64_t first = chunk * kChunk;
    const Objective objective{request_, shape_, batch, first, std::min(kChunk, size - first)};
    std::vector<float> moves = passes_.forward(first, objective.count);
    Losses losses;
    objective.of_outputs(passes_.outputs(passes_.output_layer()).from(first), losses);
    if (!moves.empty()) objective.of_moves(moves, losses);
    passes_.backward(first, objective.count, moves);
    parts[chunk] = losses;
  });
  Losses losses;
  for (const Losses& part : parts) add_losses(losses, part, 1);
  return losses;
}

/// The covariances are those of the request's first batches, so a checkpoint need not hold them.
void CpuTrainer::prepare_shampoo(const BatchSource& source) {
  constexpr std::int64_t kObserved = 16384;
  shampoo_.clear();
  for (const Layer& layer : layers_) shampoo_.emplace_back(layer.rows(), layer.columns());
  Batch batch;
  for (std::int64_t step = 0, seen = 0; step < request_.steps && seen < kObserved; ++step) {
    batch.fill(source(static_cast<int>(step)), shape_);
    seen += batch.samples.size();
    pass(batch);
    for (std::size_t layer = 0; layer < layers_.size(); ++layer) {
      shampoo_[layer].observe(passes_.inputs(layer), passes_.outputs(layer), team_);
    }
  }
  for (Shampoo& each : shampoo_) each.settle(team_);
}

void CpuTrainer::step_by_shampoo(const AdamStep& step) {
  each_strip([&](std::size_t layer, int strip) {
    shampoo_[layer].whiten_inputs(
        strip, layers_[layer].push(strip, passes_.inputs(layer), passes_.outputs(layer)));
  });
  each_strip([&](std::size_t layer, int strip) { shampoo_[layer].whiten_outputs(strip); });
  each_strip([&](std::size_t layer, int strip) {
    if (passes_.inputs(layer).count() == 0) return;
    layers_[layer].descend(strip, shampoo_[layer].direction(strip),
                           step.plain_size * shampoo_[layer].scale(), step.shrink);
  });
}

Losses CpuTrainer::learn(const BatchSource& source) {
  if (request_.shampoo) prepare_shampoo(source);
  Losses means;
  std::array<Batch, kBatchesAhead> batches;
  for (int done = 0; done < request_.steps;) {
    const int ready = std::min(kBatchesAhead, request_.steps - done);
    team_.run(ready, [&](int i) { batches[i].fill(source(done + i), shape_); });
    for (int i = 0; i < ready; ++i, ++done) {
      add_losses(means, pass(batches[i]), 1.0 / request_.steps);
      const AdamStep step(request_.steps_before + done + 1, request_.rate, request_.weight_decay);
      if (request_.shampoo) {
        step_by_shampoo(step);
        continue;
      }
      each_strip([&](std::size_t layer, int strip) {
        const Inputs inputs = passes_.inputs(layer);
        if (inputs.count() > 0) layers_[layer].learn(strip, inputs, passes_.outputs(layer), step);
      });
    }
  }
  return means;
}

std::vector<float> CpuTrainer::predict(const Samples& samples) {
  samples.check(shape_);
  const Batch batch{.samples = samples, .choices = samples.size()};
  passes_.begin(batch);
  layers_[0].forward(passes_.inputs(0), passes_.outputs(0));
  const std::vector<float> moves = passes_.forward(0, samples.size());
  std::vector<float> answers;
  for (std::int64_t i = 0; i < samples.size(); ++i) {
    const float* logits = passes_.outputs(passes_.output_layer())[i];
    for (const float logit : std::span(logits, shape_.outputs())) {
      answers.push_back(1 / (1 + std::exp(-logit)));
    }
  }
  answers.insert(answers.end(), moves.begin(), moves.end());
  return answers;
}

}  // namespace tablier::learning
