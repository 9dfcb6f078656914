#pragma once

#include <string>
#include <vector>

#include "tests/support/program.hpp"

namespace tablier::testing {

/// Runs a script of bash's, in which `"$@"` is `tablier` with these arguments.
inline Finished run_in_shell(const std::string& script, const std::vector<std::string>& arguments,
                             const std::string& input = "") {
  std::vector<std::string> command = tablier_command(arguments);
  command.insert(command.begin(), {"bash", "-o", "pipefail", "-c", script, "bash"});
  return Running(command, input).wait();
}

inline std::string repeated(std::string_view piece, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) text += piece;
  return text;
}

}  // namespace tablier::testing
