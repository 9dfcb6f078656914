#pragma once

#include <fmt/format.h>

#include <cerrno>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace tablier {

/// Bad usage or bad input: the user can mend it, and the program exits with status 2.
/// Any other exception is a failure of ours or of the machine, with status 1.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Refuses input. The message names the place, the cause and, if there is one, the way out.
template <class... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
  throw InputError(fmt::format(format, std::forward<Args>(args)...));
}

/// Reports a failure that is not the input's fault.
template <class... Args>
[[noreturn]] void fail(fmt::format_string<Args...> format, Args&&... args) {
  throw std::runtime_error(fmt::format(format, std::forward<Args>(args)...));
}

/// The system's words for an error code, such as "Permission denied".
inline std::string system_message(int code = errno) {
  return std::generic_category().message(code);
}

/// Runs `work`, and puts `place` in front of any refusal that comes out of it.
template <class Work>
decltype(auto) at_place(std::string_view place, const Work& work) {
  try {
    return work();
  } catch (const InputError& error) {
    refuse("{}: {}", place, error.what());
  }
}

}  // namespace tablier
