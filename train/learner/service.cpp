#include "train/learner/service.hpp"

#include <cstdio>
#include <ctime>
#include <optional>

#include "os/memory.hpp"
#include "os/streams.hpp"

namespace tablier {
namespace {

/// The learner's standard input and output, in messages.
class Pipes {
 public:
  /// Makes room for a few batches, so that the learner seldom waits.
  Pipes() { os::widen_input_pipe(1 << 20); }

  static std::optional<std::string> try_receive() {
    std::uint64_t length = 0;
    if (std::fread(&length, sizeof length, 1, stdin) != 1) return std::nullopt;
    if (length >> 34 != 0) fail("this program is for `tablier train` to start");
    std::string message(length, '\0');
    if (std::fread(message.data(), 1, length, stdin) != length) return std::nullopt;
    return message;
  }

  static std::string receive() {
    std::optional<std::string> message = try_receive();
    if (!message) fail("the input ended in the middle of a request");
    return std::move(*message);
  }

  void send(std::string_view message) const {
    if (!out_.write(plain_bytes(std::uint64_t{message.size()})) || !out_.write(message)) {
      fail("the output is closed");
    }
  }

 private:
  /// Whatever a library prints must not get between the messages.
  Descriptor out_ = os::take_output();
};

void answer_request(const TrainingRequest& request, const Pipes& pipes,
                    const TrainerMaker& make_trainer) {
  const std::clock_t started = std::clock();
  Network network = parse_network(Pipes::receive());
  Moments moments{.first = floats_from(Pipes::receive()), .second = floats_from(Pipes::receive())};
  if (moments.first.size() != network.weights.size() ||
      moments.second.size() != network.weights.size()) {
    fail("the moments do not fit the network");
  }
  const std::unique_ptr<Trainer> trainer = make_trainer(request, network, moments);
  Samples batch;
  const auto next_batch = [&]() -> const Samples& {
    batch.clear();
    batch.add_records(Pipes::receive());
    batch.check(network.shape);
    return batch;
  };
  if (request.task == TrainingRequest::Task::Predict) {
    pipes.send(bytes_of<float>(trainer->predict(next_batch())));
    return;
  }
  if (request.task == TrainingRequest::Task::Time) {
    const SingleCalls calls = trainer->time_single_calls(next_batch());
    pipes.send(bytes_of<float>(calls.answers));
    pipes.send(plain_bytes(calls.calls_per_second));
    return;
  }
  Losses means;
  for (int step = 1; step <= request.steps; ++step) {
    const Losses losses = trainer->step(next_batch(), request.steps_before + step);
    for (const auto part : {&Losses::value, &Losses::policy, &Losses::extra, &Losses::entropy}) {
      means.*part += losses.*part / request.steps;
    }
  }
  trainer->finish();
  means.cpu_seconds = static_cast<double>(std::clock() - started) / CLOCKS_PER_SEC;
  pipes.send(plain_bytes(means));
  for (const auto* numbers : {&network.weights, &moments.first, &moments.second}) {
    pipes.send(bytes_of<float>(*numbers));
  }
}

}  // namespace

int serve_training_requests(const std::function<TrainerMaker()>& start) {
  // Each step frees and allocates the same large arrays; fresh pages would cost a third of it.
  os::keep_freed_memory();
  try {
    const Pipes pipes;
    TrainerMaker make_trainer;
    try {
      make_trainer = start();
    } catch (const std::exception& error) {
      pipes.send(error.what());
      return 2;
    }
    pipes.send(kLearnerReady);
    while (const std::optional<std::string> message = Pipes::try_receive()) {
      answer_request(plain_from<TrainingRequest>(*message), pipes, make_trainer);
    }
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}

}  // namespace tablier
