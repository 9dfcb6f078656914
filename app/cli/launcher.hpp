#pragma once

#include <string>

namespace tablier {

/// Set to "off", it keeps a process from joining the others that `mpirun` or `srun` started.
inline constexpr const char* kMpiSwitch = "TABLIER_MPI";

/// How many processes `mpirun` or `srun` started with this one, itself included; otherwise 1.
int launched_ranks();

/// What MPI gave to a process that was started as one of several.
struct MpiStart {
  int launched = 1;
  int joined = 1;
  bool serialized = true;  ///< Whether it may be called from any thread, one at a time.

  /// Why the ranks can't work together, and the ways out. Empty if they can.
  std::string obstacle() const;
};

/// Replaces this process with `tablier-mpi`, which lies beside its program. Only that one loads
/// MPI, which is slow to start and may be absent. Returns an exit status if it can't.
int hand_over_to_mpi(char** argv);

}  // namespace tablier
