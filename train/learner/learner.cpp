#include "train/learner/learner.hpp"

#include "engine/support/error.hpp"
#include "train/learner/cpu_trainer.hpp"

namespace tablier {

void refuse_shampoo() { refuse("learner.shampoo works only on the CPU; use --device cpu"); }

learning::LibTorchProcess& Learner::libtorch() {
  if (!libtorch_) libtorch_.emplace(device_);
  return *libtorch_;
}

void Learner::await() {
  if (!on_cpu()) libtorch();
}

Learner::Learned Learner::learn(const TrainingRequest& request, const Network& network,
                                const Moments& moments, const learning::BatchSource& source,
                                learning::Team& team) {
  if (on_cpu() && request.own_loops) {
    learning::CpuTrainer trainer(request, network, moments, team);
    Learned learned{.losses = trainer.learn(source), .weights = {}, .moments = {}};
    trainer.store(learned.weights, learned.moments);
    return learned;
  }
  if (request.shampoo) refuse_shampoo();
  learning::LibTorchProcess& process = libtorch();
  process.open_request(request, network, moments);
  for (int step = 0; step < request.steps; ++step) process.send(source(step));
  return {.losses = plain_from<Losses>(process.receive()),
          .weights = floats_from(process.receive()),
          .moments = {.first = floats_from(process.receive()),
                      .second = floats_from(process.receive())}};
}

Learner::Learned Learner::learn(const TrainingRequest& request, const Network& network,
                                const Moments& moments,
                                const std::function<std::string()>& next_batch) {
  learning::Team alone;
  return learn(request, network, moments, [&](int /*step*/) { return next_batch(); }, alone);
}

std::vector<float> Learner::predict(const Network& network, const Samples& samples,
                                    bool own_loops) {
  const TrainingRequest request{.task = TrainingRequest::Task::Predict};
  if (!on_cpu() || !own_loops) return ask(request, network, samples);
  const std::vector<float> zeros(network.weights.size());
  learning::Team alone;
  return learning::CpuTrainer(request, network, {zeros, zeros}, alone).predict(samples);
}

SingleCalls Learner::time_single_calls(const Network& network, const Samples& samples,
                                       double seconds) {
  return {
      .answers = ask({.task = TrainingRequest::Task::Time, .seconds = seconds}, network, samples),
      .calls_per_second = plain_from<double>(libtorch().receive())};
}

std::vector<float> Learner::ask(const TrainingRequest& request, const Network& network,
                                const Samples& samples) {
  const std::vector<float> zeros(network.weights.size());
  libtorch().open_request(request, network, {zeros, zeros});
  libtorch().send(samples.records());
  return floats_from(libtorch().receive());
}

}  // namespace tablier
