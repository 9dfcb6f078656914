#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "os/descriptor.hpp"

namespace tablier {

/// A program to run. No shell is involved.
struct Launch {
  std::string program;  ///< See `find_program`.
  std::vector<std::string> arguments{};
  std::string directory{};      ///< Where it starts; empty for our own.
  bool capture_errors = false;  ///< Otherwise its error output is ours.
  /// Whether it ignores SIGTERM, SIGINT and SIGHUP from its first instant. A scheduler sends them
  /// to every process of a job, and we may need this one until we have saved.
  bool shielded = false;
};

/// The absolute path of a program: looked for in `directory`, if that is given, then on PATH,
/// unless the name has a slash, then from our own folder.
std::optional<std::string> find_program(const std::string& name, const std::string& directory);

}  // namespace tablier

namespace tablier::os {

/// A program that the system would not run.
class CannotRun : public std::system_error {
 public:
  using std::system_error::system_error;
};

/// A running program, with pipes to its input and from its output. Neither it nor anything that it
/// starts outlives this object, or our process, however that ends. The terminal's Ctrl-C does not
/// reach it. Any thread may use it, one at a time.
class Process {
 public:
  enum class Status : std::uint8_t {
    Done,
    Late,     ///< The time ran out. A read loses nothing, and may be tried again.
    Ended,    ///< The program has ended or closed its output; see `finish`.
    Overlong  ///< A line is longer than `kLongestLine`.
  };

  static constexpr double kForever = std::numeric_limits<double>::infinity();
  static constexpr std::size_t kLongestLine = std::size_t{1} << 20;

  /// `launch.program` is a path. Throws `CannotRun`, or another `std::system_error` if no process
  /// can be made.
  explicit Process(const Launch& launch);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// Writes all of `bytes`. After `Late`, a part of them may have gone.
  Status write(std::string_view bytes, double seconds = kForever);

  /// Reads exactly `size` bytes into `bytes`.
  Status read(std::string& bytes, std::size_t size, double seconds = kForever);

  /// Reads a line, without its end. The last one needs no end.
  Status read_line(std::string& line, double seconds = kForever);

  /// The captured error output since the last call, of which the last `kLongestLine` bytes are
  /// kept.
  std::string take_errors();

  /// Closes its input, gives it `seconds` to end, and then kills it. Says how it ended, as in
  /// "exited with status 3". What it wrote can still be read.
  std::string finish(double seconds);

  /// The process from which the program, and all that it starts, descend.
  int supervisor() const { return supervisor_; }

 private:
  bool await(int descriptor, short event, double deadline);
  bool read_errors();
  Status read_more(double deadline);
  std::optional<int> read_report();
  void stop();

  Descriptor input_;
  /// While we hold the other end too, no write can raise SIGPIPE.
  Descriptor input_reader_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor lifeline_;
  Descriptor report_;
  int supervisor_ = 0;
  std::string received_;
  std::size_t taken_ = 0;  ///< How much of `received_` has been handed out.
  std::string error_text_;
  std::string ending_;
};

}  // namespace tablier::os
