#include "os/self.hpp"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

namespace tablier {

std::string own_folder() {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

void os::set_environment(const char* name, const char* value) { ::setenv(name, value, 1); }

void os::become(const std::string& program, char** arguments) {
  ::execv(program.c_str(), arguments);
}

}  // namespace tablier
