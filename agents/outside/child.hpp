#pragma once

#include <sys/types.h>

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/support/stopwatch.hpp"
#include "os/descriptor.hpp"

namespace tablier {

/// A program to run. No shell is involved.
struct Launch {
  std::string program;  ///< See `find_program`.
  std::vector<std::string> arguments{};
  std::string directory{};      ///< Where it starts; empty for our own.
  bool capture_errors = false;  ///< Otherwise its error output is ours.
};

/// The absolute path of a program: looked for in `directory`, if that is given, then on PATH,
/// unless the name has a slash, then from our own folder.
std::optional<std::string> find_program(const std::string& name, const std::string& directory);

/// A running program, with pipes to its input and from its output. Neither it nor anything that it
/// starts outlives this object, or our process, however that ends. The terminal's Ctrl-C does not
/// reach it. Any thread may use it, one at a time.
class Child {
 public:
  enum class Status : std::uint8_t {
    Done,
    Late,     ///< The time ran out. A read loses nothing, and may be tried again.
    Ended,    ///< The program has ended or closed its output; see `finish`.
    Overlong  ///< A line is longer than `kLongestLine`.
  };

  static constexpr double kForever = std::numeric_limits<double>::infinity();
  static constexpr std::size_t kLongestLine = std::size_t{1} << 20;

  /// Refuses a program that can't be found or run.
  explicit Child(const Launch& launch);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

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
  pid_t keeper() const { return keeper_; }

 private:
  bool await(int descriptor, short event, double seconds);
  bool read_errors();
  Status read_more(const Stopwatch& watch, double seconds);
  std::optional<int> read_report();
  void stop();

  Descriptor input_;
  /// While we hold the other end too, no write can raise SIGPIPE.
  Descriptor input_reader_;
  Descriptor output_;
  Descriptor errors_;
  Descriptor lifeline_;
  Descriptor report_;
  pid_t keeper_ = 0;
  std::string received_;
  std::size_t taken_ = 0;  ///< How much of `received_` has been handed out.
  std::string error_text_;
  std::string ending_;
};

}  // namespace tablier
