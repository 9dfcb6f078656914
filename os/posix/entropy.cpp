#include "os/entropy.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace tablier::os {

std::uint64_t unguessable() {
  std::uint64_t bits = 0;
  if (::getentropy(&bits, sizeof bits) == 0) return bits;
  throw std::system_error(errno, std::generic_category(), "the system has no source of randomness");
}

}  // namespace tablier::os
