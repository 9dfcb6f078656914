#include "agents/outside/child.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <memory>

#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "os/linux/supervisor.hpp"

namespace tablier {
namespace {

constexpr std::size_t kChunk = 1 << 16;

/// The two ends of a new pipe.
struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail("cannot make a pipe: {}", system_message());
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

bool is_plain_file(const std::string& path) {
  struct stat facts{};
  return ::stat(path.c_str(), &facts) == 0 && S_ISREG(facts.st_mode);
}

[[noreturn]] void refuse_to_run(const Launch& launch, int error) {
  const char* advice = "";
  if (error == EACCES) advice = "; make it executable with chmod +x";
  if (error == ENOENT) advice = "; the interpreter that its first line names is missing";
  if (error == ENOEXEC) advice = "; a script needs a first line such as #!/usr/bin/env python3";
  refuse("cannot run {}: {}{}", quote(launch.program), system_message(error), advice);
}

}  // namespace

std::optional<std::string> find_program(const std::string& name, const std::string& directory) {
  std::vector<std::string> places;
  if (!directory.empty() && !name.starts_with('/')) places.push_back(directory + "/" + name);
  const char* search_path = std::getenv("PATH");
  if (search_path != nullptr && name.find('/') == std::string::npos) {
    for (const std::string_view folder : split(search_path, ':')) {
      const std::string place = fmt::format("{}/{}", folder, name);
      if (::access(place.c_str(), X_OK) == 0) places.push_back(place);
    }
  }
  places.push_back(name);
  for (const std::string& place : places) {
    if (!is_plain_file(place)) continue;
    if (place.starts_with('/')) return place;
    // Links stay unresolved: a virtual environment's Python is found by its link.
    const std::unique_ptr<char, void (*)(void*)> here(::getcwd(nullptr, 0), std::free);
    if (here) return fmt::format("{}/{}", here.get(), place);
  }
  return std::nullopt;
}

Child::Child(const Launch& launch) {
  if (!launch.directory.empty() && !is_folder(launch.directory)) {
    refuse("cannot run {} in {}: no such folder", quote(launch.program), quote(launch.directory));
  }
  std::optional<std::string> path = find_program(launch.program, launch.directory);
  if (!path) refuse("cannot run {}: no such program, here or on PATH", quote(launch.program));
  std::vector<std::string> copies = launch.arguments;
  std::vector<char*> arguments{path->data()};
  for (std::string& argument : copies) arguments.push_back(argument.data());
  arguments.push_back(nullptr);
  {
    Pipe input;
    Pipe output;
    Pipe errors;
    Pipe lifeline;
    Pipe report;
    keeper_ = ::fork();
    if (keeper_ < 0) fail("cannot start {}: {}", quote(launch.program), system_message());
    if (keeper_ == 0) {
      run_keeper({.path = path->c_str(),
                  .arguments = arguments.data(),
                  .directory = launch.directory.c_str(),
                  .streams = {input.reader.get(), output.writer.get(),
                              launch.capture_errors ? errors.writer.get() : STDERR_FILENO},
                  .lifeline = lifeline.reader.get(),
                  .report = report.writer.get()});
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
    refuse_to_run(launch, error);
  }
}

Child::~Child() { stop(); }

Child::Status Child::write(std::string_view bytes, double seconds) {
  const Stopwatch watch;
  while (input_ && !bytes.empty()) {
    const ssize_t written = ::write(input_.get(), bytes.data(), bytes.size());
    if (written > 0) {
      bytes.remove_prefix(written);
    } else if (await(report_.get(), POLLIN, 0)) {
      break;
    } else if (!await(input_.get(), POLLOUT, seconds - watch.seconds())) {
      return Status::Late;
    }
  }
  return bytes.empty() ? Status::Done : Status::Ended;
}

Child::Status Child::read(std::string& bytes, std::size_t size, double seconds) {
  const Stopwatch watch;
  while (received_.size() - taken_ < size) {
    const Status status = read_more(watch, seconds);
    if (status != Status::Done) return status;
  }
  bytes.assign(received_, taken_, size);
  taken_ += size;
  return Status::Done;
}

Child::Status Child::read_line(std::string& line, double seconds) {
  const Stopwatch watch;
  while (true) {
    std::size_t end = received_.find('\n', taken_);
    if (std::min(end, received_.size()) - taken_ > kLongestLine) return Status::Overlong;
    if (end == std::string::npos) {
      const Status status = read_more(watch, seconds);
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

std::string Child::take_errors() {
  if (errors_) read_errors();
  return std::exchange(error_text_, {});
}

std::string Child::finish(double seconds) {
  if (!ending_.empty()) return ending_;
  input_ = Descriptor();
  const bool by_itself = await(report_.get(), POLLIN, seconds);
  stop();
  const std::optional<int> status = read_report();
  if (!by_itself || !status) {
    ending_ = "was stopped";
  } else if (WIFEXITED(*status)) {
    ending_ = fmt::format("exited with status {}", WEXITSTATUS(*status));
  } else {
    ending_ =
        fmt::format("died of signal {} ({})", WTERMSIG(*status), ::strsignal(WTERMSIG(*status)));
  }
  return ending_;
}

/// Waits for an event, or for the program's end, and meanwhile keeps its error output flowing.
bool Child::await(int descriptor, short event, double seconds) {
  const Stopwatch watch;
  do {
    std::array<pollfd, 3> events{
        {{descriptor, event, 0}, {report_.get(), POLLIN, 0}, {errors_.get(), POLLIN, 0}}};
    const double left = std::clamp(seconds - watch.seconds(), 0.0, 3600.0);
    ::poll(events.data(), events.size(), static_cast<int>(std::ceil(left * 1000)));
    if (events[2].revents != 0 && !read_errors()) errors_ = Descriptor();
    if (events[0].revents != 0 || events[1].revents != 0) return true;
  } while (watch.seconds() < seconds);
  return false;
}

bool Child::read_errors() {
  const bool open = append_from(errors_, error_text_);
  if (error_text_.size() > kLongestLine) error_text_.erase(0, error_text_.size() - kLongestLine);
  return open;
}

Child::Status Child::read_more(const Stopwatch& watch, double seconds) {
  received_.erase(0, std::exchange(taken_, 0));
  if (!await(output_.get(), POLLIN, seconds - watch.seconds())) return Status::Late;
  const std::size_t before = received_.size();
  append_from(output_, received_);
  return received_.size() > before ? Status::Done : Status::Ended;
}

std::optional<int> Child::read_report() {
  int number = 0;
  ssize_t size = 0;
  do {
    size = ::read(report_.get(), &number, sizeof number);
  } while (size < 0 && errno == EINTR);
  return size == sizeof number ? std::optional(number) : std::nullopt;
}

/// Returns when no process is left.
void Child::stop() {
  if (!lifeline_) return;
  lifeline_ = Descriptor();
  while (::waitpid(keeper_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

}  // namespace tablier
