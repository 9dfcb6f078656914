#include "os/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cmath>
#include <cstring>

#include "os/linux/supervisor.hpp"

namespace tablier::os {
namespace {

constexpr std::size_t kChunk = 1 << 16;

[[noreturn]] void throw_errno(const char* what) {
  throw std::system_error(errno, std::generic_category(), what);
}

/// The two ends of a new pipe.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("cannot make a pipe");
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  Descriptor reader;
  Descriptor writer;
};

Descriptor never_blocking(Descriptor descriptor) {
  ::fcntl(descriptor.get(), F_SETFL, O_NONBLOCK);
  return descriptor;
}

/// Appends what can be read at once. Returns false at the end of the stream.
bool append_from(const Descriptor& source, std::string& text) {
  std::array<char, kChunk> chunk;
  const ssize_t size = ::read(source.get(), chunk.data(), chunk.size());
  if (size > 0) text.append(chunk.data(), size);
  return size > 0 || (size < 0 && (errno == EAGAIN || errno == EINTR));
}

/// Seconds on a clock that never jumps.
double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

}  // namespace

Process::Process(const Launch& launch) {
  std::string path = launch.program;
  std::vector<std::string> copies = launch.arguments;
  std::vector<char*> arguments{path.data()};
  for (std::string& argument : copies) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  {
    Pipe input;
    Pipe output;
    Pipe errors;
    Pipe lifeline;
    Pipe report;
    supervisor_ = ::fork();
    if (supervisor_ < 0) throw_errno("cannot start a process");
    if (supervisor_ == 0) {
      run_supervisor({.path = path.c_str(),
                      .arguments = arguments.data(),
                      .directory = launch.directory.c_str(),
                      .streams = {input.reader.get(), output.writer.get(),
                                  launch.capture_errors ? errors.writer.get() : STDERR_FILENO},
                      .lifeline = lifeline.reader.get(),
                      .report = report.writer.get(),
                      .shielded = launch.shielded});
    }
    input_ = never_blocking(std::move(input.writer));
    input_reader_ = std::move(input.reader);
    output_ = never_blocking(std::move(output.reader));
    if (launch.capture_errors) errors_ = never_blocking(std::move(errors.reader));
    lifeline_ = std::move(lifeline.writer);
    report_ = std::move(report.reader);
  }
  const int error = read_report().value_or(ECHILD);
  if (error != 0) {
    stop();
    throw CannotRun(error, std::generic_category(), path);
  }
}

Process::~Process() { stop(); }

Process::Status Process::write(std::string_view bytes, double seconds) {
  const double deadline = now() + seconds;
  while (input_ && !bytes.empty()) {
    const ssize_t written = ::write(input_.get(), bytes.data(), bytes.size());
    if (written > 0) {
      bytes.remove_prefix(written);
    } else if (await(report_.get(), POLLIN, 0)) {
      break;
    } else if (!await(input_.get(), POLLOUT, deadline)) {
      return Status::Late;
    }
  }
  return bytes.empty() ? Status::Done : Status::Ended;
}

Process::Status Process::read(std::string& bytes, std::size_t size, double seconds) {
  const double deadline = now() + seconds;
  while (received_.size() - taken_ < size) {
    const Status status = read_more(deadline);
    if (status != Status::Done) return status;
  }
  bytes.assign(received_, taken_, size);
  taken_ += size;
  return Status::Done;
}

Process::Status Process::read_line(std::string& line, double seconds) {
  const double deadline = now() + seconds;
  while (true) {
    std::size_t end = received_.find('\n', taken_);
    if (std::min(end, received_.size()) - taken_ > kLongestLine) return Status::Overlong;
    if (end == std::string::npos) {
      const Status status = read_more(deadline);
      if (status == Status::Done) continue;
      if (status == Status::Late || taken_ == received_.size()) return status;
      end = received_.size();
      received_ += '\n';
    }
    line.assign(received_, taken_, end - taken_);
    if (line.ends_with('\r')) line.pop_back();
    taken_ = end + 1;
    return Status::Done;
  }
}

std::string Process::take_errors() {
  if (errors_) read_errors();
  return std::exchange(error_text_, {});
}

std::string Process::finish(double seconds) {
  if (!ending_.empty()) return ending_;
  input_ = Descriptor();
  const bool by_itself = await(report_.get(), POLLIN, now() + seconds);
  stop();
  const std::optional<int> status = read_report();
  if (!by_itself || !status) {
    ending_ = "was stopped";
  } else if (WIFEXITED(*status)) {
    ending_ = "exited with status " + std::to_string(WEXITSTATUS(*status));
  } else {
    ending_ = "died of signal " + std::to_string(WTERMSIG(*status)) + " (" +
              ::strsignal(WTERMSIG(*status)) + ")";
  }
  return ending_;
}

/// Waits for an event, or for the program's end, and meanwhile keeps its error output flowing.
bool Process::await(int descriptor, short event, double deadline) {
  do {
    std::array<pollfd, 3> events{
        {{descriptor, event, 0}, {report_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
    const double left = std::clamp(deadline - now(), 0.0, 3600.0);
    ::poll(events.data(), events.size(), static_cast<int>(std::ceil(left * 1000)));
    if (events[2].revents != 0 && !read_errors()) errors_ = Descriptor();
    if (events[0].revents != 0 || events[1].revents != 0) return true;
  } while (now() < deadline);
  return false;
}

bool Process::read_errors() {
  const bool open = append_from(errors_, error_text_);
  if (error_text_.size() > kLongestLine) error_text_.erase(0, error_text_.size() - kLongestLine);
  return open;
}

Process::Status Process::read_more(double deadline) {
  received_.erase(0, std::exchange(taken_, 0));
  if (!await(output_.get(), POLLIN, deadline)) return Status::Late;
  const std::size_t before = received_.size();
  append_from(output_, received_);
  return received_.size() > before ? Status::Done : Status::Ended;
}

std::optional<int> Process::read_report() {
  int number = 0;
  const auto size = report_.read({reinterpret_cast<char*>(&number), sizeof number});
  return size == sizeof number ? std::optional(number) : std::nullopt;
}

/// Returns when no process is left.
void Process::stop() {
  if (!lifeline_) return;
  lifeline_ = Descriptor();
  while (::waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace tablier::os
