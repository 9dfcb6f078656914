#include "tests/support/places.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "engine/support/error.hpp"
#include "engine/support/files.hpp"

namespace tablier::testing {

std::string source_path(std::string_view relative) {
  return TABLIER_SOURCE_DIR "/" + std::string(relative);
}

std::string program_path(std::string_view name) { return TABLIER_BIN_DIR "/" + std::string(name); }

Scratch::Scratch() : folder_(std::filesystem::temp_directory_path() / "tablier-test-XXXXXX") {
  if (::mkdtemp(folder_.data()) == nullptr) fail("cannot make {}", folder_);
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Scratch::write(std::string_view name, std::string_view bytes) const {
  write_file(path(name), bytes);
  return path(name);
}

std::vector<std::string> Scratch::names() const {
  std::vector<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

}  // namespace tablier::testing
