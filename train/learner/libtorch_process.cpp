#include "train/learner/libtorch_process.hpp"

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace tablier::learning {
namespace {

/// Beside the running program; for a program of the user's own, on PATH.
std::string find_learner() {
  const std::optional<std::string> path = find_program("tablier-learner", own_folder());
  if (!path) {
    fail(
        "this needs LibTorch and the program tablier-learner, which this build lacks. Install the "
        "package tablier-libtorch, or build with -DTABLIER_TRAIN=ON; in a checkout, set "
        "TABLIER_CMAKE=-DTABLIER_TRAIN=ON for scripts/run. Training on the CPU needs neither");
  }
  return *path;
}

}  // namespace

LibTorchProcess::LibTorchProcess(const std::string& device)
    : child_({.program = find_learner(),
              .arguments = {device},
              .capture_errors = true,
              .shielded = true}) {
  const std::string greeting = receive();
  if (greeting != kLearnerReady) refuse("the learner cannot start: {}", greeting);
}

void LibTorchProcess::open_request(const TrainingRequest& request, const Network& network,
                                   const Moments& moments) {
  send(plain_bytes(request));
  send(network_bytes(network));
  send(bytes_of<float>(moments.first));
  send(bytes_of<float>(moments.second));
}

void LibTorchProcess::send(std::string_view message) {
  if (child_.write(plain_bytes(std::uint64_t{message.size()})) != Child::Status::Done ||
      child_.write(message) != Child::Status::Done) {
    report_death();
  }
}

std::string LibTorchProcess::receive() {
  std::string length;
  std::string message;
  if (child_.read(length, sizeof(std::uint64_t)) != Child::Status::Done ||
      child_.read(message, plain_from<std::uint64_t>(length)) != Child::Status::Done) {
    report_death();
  }
  return message;
}

void LibTorchProcess::report_death() {
  const std::string ending = child_.finish(2);
  fail("the learner {}: {}", ending, trim(child_.take_errors()));
}

}  // namespace tablier::learning
