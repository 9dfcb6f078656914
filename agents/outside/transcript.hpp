#pragma once

#include <string>
#include <string_view>

#include "engine/support/stopwatch.hpp"
#include "os/descriptor.hpp"

namespace tablier {

/// While one lives, every line to and from an outside engine is appended to its file. Like the
/// log, it belongs to the whole process. It must outlive the engines.
class Transcript {
 public:
  /// An empty path records nothing. Refuses a file that can't be written.
  explicit Transcript(const std::string& path);
  Transcript(const Transcript&) = delete;
  Transcript& operator=(const Transcript&) = delete;
  ~Transcript();

  /// From any thread. `mark` is `<` for a line to the engine, `>` for one from it, `!` for its
  /// error output and `#` for a remark of ours.
  static void note(std::string_view engine, char mark, std::string_view line);

 private:
  Descriptor file_;
  Stopwatch watch_;
};

}  // namespace tablier
