#include "os/machine.hpp"

#include <unistd.h>

#include <algorithm>
#include <fstream>

namespace tablier {

double crowding() {
  // Linux gives three averages, then RUNNABLE/ALL, where this thread is one of the runnable.
  std::ifstream file("/proc/loadavg");
  file.imbue(std::locale::classic());
  double last_minute = 0;
  double longer = 0;
  double runnable = 0;
  if (!(file >> last_minute >> longer >> longer >> runnable)) return 1;
  const auto cores = static_cast<double>(std::max(1L, ::sysconf(_SC_NPROCESSORS_ONLN)));
  return std::max({cores, runnable - 1, last_minute}) / cores;
}

}  // namespace tablier
