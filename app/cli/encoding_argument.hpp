#pragma once

#include <string>

#include "app/cli/command.hpp"

namespace tablier {

/// For the commands that read people's text files.
inline Argument encoding_argument(std::string& target) {
  return {.name = "--encoding",
          .target = &target,
          .help = "of the files read, such as windows-1252; by default it is detected"};
}

}  // namespace tablier
