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

std::string MpiStart::obstacle() const {
  if (joined < launched) {
    return fmt::format(
        "the environment says that {} processes were started, but MPI joined {}. To work alone, "
        "as in the shell of `srun --pty bash`, set {}=off. To work together, use the mpirun of the "
        "MPI that Tablier was built with, or srun --mpi=pmix",
        launched, joined, kMpiSwitch);
  }
  if (serialized) return "";
  return fmt::format(
      "this MPI does not grant MPI_THREAD_SERIALIZED; use one that is built with thread support, "
      "or set {}=off to let each process work alone",
      kMpiSwitch);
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
