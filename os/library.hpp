#pragma once

#include <string>

namespace tablier::os {

/// A shared library. It stays loaded until the process ends, and lends its names to no other.
class SharedLibrary {
 public:
  /// Loads the file, and runs its initialisers. `path` is never searched for.
  explicit SharedLibrary(const std::string& path);

  /// Why it could not be loaded; empty if it was.
  const std::string& failure() const { return failure_; }

  /// The function of that C name, or null.
  template <class Function>
  Function* function(const char* name) const {
    return reinterpret_cast<Function*>(address(name));
  }

 private:
  void* address(const char* name) const;

  void* handle_ = nullptr;
  std::string failure_;
};

}  // namespace tablier::os
