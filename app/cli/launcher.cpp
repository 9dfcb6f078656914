#include "app/cli/launcher.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <string>

#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"
#include "os/self.hpp"

namespace tablier {

int launched_ranks() {
  const char* wish = std::getenv(kMpiSwitch);
  if (wish != nullptr && fold(wish) == "off") return 1;
  // Open MPI's launcher, MPICH's and Intel's, and Slurm's.
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    if (const char* size = std::getenv(name)) {
      return static_cast<int>(std::clamp<std::int64_t>(to_integer(size).value_or(1), 1, INT_MAX));
    }
  }
  return 1;
}

int hand_over_to_mpi(char** argv) {
  const std::string program = own_folder() + "/tablier-mpi";
  os::become(program, argv);
  log::write(log::Level::Error,
             fmt::format("started as one of {} ranks, but cannot run {}: {}; install MPI and build "
                         "again, or set {}=off to let each process work alone",
                         launched_ranks(), program, system_message(), kMpiSwitch));
  return 1;
}

}  // namespace tablier
