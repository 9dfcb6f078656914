#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {

/// What a program left behind. A signal gives the status 128 plus its number.
struct Finished {
  int status = 0;
  std::string out;
  std::string err;
};

/// A program running in the background. One that is still running at the end is killed.
class Running {
 public:
  /// `command` starts with the program, by its path or from PATH.
  explicit Running(const std::vector<std::string>& command, const std::string& input = "");
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running();

  void signal(int number) const;
  /// What it has written so far.
  std::string out() const;
  std::string err() const;
  Finished wait();

 private:
  Scratch streams_;
  pid_t pid_ = 0;
};

/// The command that runs this build's `tablier`.
std::vector<std::string> tablier_command(std::vector<std::string> arguments);

inline Finished run_tablier(const std::vector<std::string>& arguments,
                            const std::string& input = "") {
  return Running(tablier_command(arguments), input).wait();
}

}  // namespace tablier::testing
