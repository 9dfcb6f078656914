#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tablier::testing {

/// A file of the source tree, such as "configs/moulin.toml".
std::string source_path(std::string_view relative);

/// A program of this build, such as "tablier".
std::string program_path(std::string_view name);

/// A new empty folder, removed with all it holds at the end of the scope.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  std::string path(std::string_view name) const { return folder_ + "/" + std::string(name); }

  /// Writes a file there, and returns its path.
  std::string write(std::string_view name, std::string_view bytes) const;

  /// What the folder holds, in order.
  std::vector<std::string> names() const;

 private:
  std::string folder_;
};

}  // namespace tablier::testing
