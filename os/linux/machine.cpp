#include "os/machine.hpp"

#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "os/files.hpp"

namespace tablier {
namespace {

/// The first numbers of a line in /proc, each after one separator. Those that are missing are 0.
std::array<double, 4> numbers_in(const char* path) {
  std::array<char, 128> line{};
  const std::size_t size = os::open(path, os::Open::Read).read(line).value_or(0);
  std::array<double, 4> numbers{};
  const char* next = line.data();
  const char* const end = next + size;
  for (double& number : numbers) {
    next = std::from_chars(next, end, number).ptr;
    if (next != end) ++next;
  }
  return numbers;
}

}  // namespace

double crowding() {
  // Three averages, then RUNNABLE/ALL, where this thread is one of the runnable.
  const auto load = numbers_in("/proc/loadavg");
  const auto cores = static_cast<double>(std::max(1L, ::sysconf(_SC_NPROCESSORS_ONLN)));
  return std::max({cores, load[3] - 1, load[0]}) / cores;
}

int os::usable_cores() {
  cpu_set_t cores;
  return ::sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

double os::seconds_queued() {
  // Nanoseconds on a core, nanoseconds waiting for one, and turns.
  return numbers_in("/proc/thread-self/schedstat")[1] / 1e9;
}

void os::lower_thread_priority() {
  // Despite its name, on Linux this is one thread's.
  ::setpriority(PRIO_PROCESS, 0, ::getpriority(PRIO_PROCESS, 0) + 5);
}

}  // namespace tablier
