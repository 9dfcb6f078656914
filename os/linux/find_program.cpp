#include <algorithm>
#include <cstdlib>
#include <filesystem>

#include "os/files.hpp"
#include "os/process.hpp"

namespace tablier {

std::optional<std::string> find_program(const std::string& name, const std::string& directory) {
  std::vector<std::string> places;
  if (!directory.empty() && !name.starts_with('/')) places.push_back(directory + "/" + name);
  const char* search_path = std::getenv("PATH");
  if (search_path != nullptr && name.find('/') == std::string::npos) {
    for (std::string_view rest = search_path; !rest.empty();) {
      const std::string_view folder = rest.substr(0, rest.find(':'));
      rest.remove_prefix(std::min(folder.size() + 1, rest.size()));
      const std::string place = std::string(folder) + "/" + name;
      if (os::may_run(place)) places.push_back(place);
    }
  }
  places.push_back(name);
  for (const std::string& place : places) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(place, error)) continue;
    // Links stay unresolved: a virtual environment's Python is found by its link.
    std::string path = std::filesystem::absolute(place, error);
    if (!error) return path;
  }
  return std::nullopt;
}

}  // namespace tablier
