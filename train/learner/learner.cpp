#include "train/learner/learner.hpp"

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Beside the running program; for a program of the user's own, on PATH.
std::string find_learner() {
  const std::optional<std::string> path = find_program("tablier-learner", own_folder());
  if (!path) {
    fail(
        "training needs the program tablier-learner, which this build lacks. Install LibTorch "
        "(Debian: libtorch-dev and libopenblas0-openmp; conda-forge: libtorch), then build with "
        "-DTABLIER_TRAIN=ON; in a checkout, scripts/run does both");
  }
  return *path;
}

}  // namespace

Learner::Learner(const std::string& device)
    : child_({.program = find_learner(),
              .arguments = {device},
              .capture_errors = true,
              .shielded = true}) {}

void Learner::await() {
  if (ready_) return;
  const std::string greeting = receive();
  if (greeting != kLearnerReady) refuse("the learner cannot start: {}", greeting);
  ready_ = true;
}

Learner::Learned Learner::learn(const TrainingRequest& request, const Network& network,
                                const Moments& moments,
                                const std::function<std::string()>& next_batch) {
  open_request(request, network, moments);
  for (int step = 0; step < request.steps; ++step) send(next_batch());
  return {.losses = plain_from<Losses>(receive()),
          .weights = floats_from(receive()),
          .moments = {.first = floats_from(receive()), .second = floats_from(receive())}};
}

std::vector<float> Learner::predict(const Network& network, const Samples& samples,
                                    bool own_loops) {
  const std::vector<float> zeros(network.weights.size());
  open_request({.task = TrainingRequest::Task::Predict, .own_loops = own_loops}, network,
               {zeros, zeros});
  send(samples.records());
  return floats_from(receive());
}

SingleCalls Learner::time_single_calls(const Network& network, const Samples& samples,
                                       double seconds) {
  const std::vector<float> zeros(network.weights.size());
  open_request({.task = TrainingRequest::Task::Time, .seconds = seconds}, network, {zeros, zeros});
  send(samples.records());
  return {.answers = floats_from(receive()), .calls_per_second = plain_from<double>(receive())};
}

void Learner::open_request(const TrainingRequest& request, const Network& network,
                           const Moments& moments) {
  await();
  send(plain_bytes(request));
  send(network_bytes(network));
  send(bytes_of<float>(moments.first));
  send(bytes_of<float>(moments.second));
}

void Learner::send(std::string_view message) {
  if (child_.write(plain_bytes(std::uint64_t{message.size()})) != Child::Status::Done ||
      child_.write(message) != Child::Status::Done) {
    report_death();
  }
}

std::string Learner::receive() {
  std::string length;
  std::string message;
  if (child_.read(length, sizeof(std::uint64_t)) != Child::Status::Done ||
      child_.read(message, plain_from<std::uint64_t>(length)) != Child::Status::Done) {
    report_death();
  }
  return message;
}

void Learner::report_death() {
  const std::string ending = child_.finish(2);
  fail("the learner {}: {}", ending, trim(child_.take_errors()));
}

}  // namespace tablier
