#include "os/library.hpp"

#include <dlfcn.h>

#include <array>
#include <cstring>
#include <filesystem>

#include "os/files.hpp"

namespace tablier::os {
namespace {

/// The loader maps a file without a look at its size, and dies of SIGBUS where a part is missing.
/// A 64-bit ELF file ends in its table of sections, whose place is in its header.
bool cut_short(const std::string& path) {
  constexpr std::size_t kTablePlace = 40;
  std::uint64_t table = 0;
  std::array<char, kTablePlace + sizeof table> header{};
  const Descriptor file = open(path, Open::Read);
  if (!file || file.read(header) != header.size()) return false;
  std::memcpy(&table, header.data() + kTablePlace, sizeof table);
  return std::string_view(header.data(), header.size()).starts_with("\177ELF\2") &&
         table >= file.size();
}

}  // namespace

SharedLibrary::SharedLibrary(const std::string& path) {
  if (cut_short(path)) {
    failure_ = "the file is cut short";
    return;
  }
  handle_ = ::dlopen(std::filesystem::absolute(path).c_str(), RTLD_NOW | RTLD_LOCAL);
  if (handle_ == nullptr) failure_ = ::dlerror();
}

void* SharedLibrary::address(const char* name) const {
  return handle_ != nullptr ? ::dlsym(handle_, name) : nullptr;
}

}  // namespace tablier::os
