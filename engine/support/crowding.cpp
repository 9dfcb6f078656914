#include "engine/support/crowding.hpp"

#include <fcntl.h>

#include <algorithm>
#include <array>

#include "engine/support/descriptor.hpp"
#include "engine/support/text.hpp"

namespace tablier {

double crowding() {
  // Linux gives three averages, then RUNNABLE/ALL, where this thread is one of the runnable.
  const Descriptor file(::open("/proc/loadavg", O_RDONLY | O_CLOEXEC));
  std::array<char, 128> line{};
  const ssize_t size = file ? ::read(file.get(), line.data(), line.size()) : 0;
  const auto fields = words({line.data(), static_cast<std::size_t>(std::max<ssize_t>(size, 0))});
  if (fields.size() < 4) return 1;
  const double others = to_real(split(fields[3], '/').front()).value_or(1) - 1;
  const auto cores = static_cast<double>(std::max(1L, ::sysconf(_SC_NPROCESSORS_ONLN)));
  return std::max({cores, others, to_real(fields[0]).value_or(0)}) / cores;
}

}  // namespace tablier
