#pragma once

#include <array>

// A supervisor is a small process between us and a program that we run. It adopts all that the
// program leaves behind, and kills the lot once the program ends or its lifeline closes, which the
// kernel does however we die. The program's own death signal would not do: it reaches no
// grandchild, and it fires when the thread that started the program ends, although the process
// lives on.

namespace tablier::os {

/// What a supervisor is given. All of it is prepared before the fork, after which nothing may
/// allocate.
struct SupervisorOrders {
  const char* path;
  char* const* arguments;      ///< Ends in null.
  const char* directory;       ///< Empty to stay in ours.
  std::array<int, 3> streams;  ///< The program's input, output and error output.
  int lifeline;                ///< The read end of a pipe to which nobody writes.
  /// Gets two `int`: 0 or the `errno` of a failed start; then, when no process is left, the
  /// program's wait status.
  int report;
  bool shielded;  ///< See `Launch`.
};

/// Becomes the supervisor. For the child's side of a fork.
[[noreturn]] void run_supervisor(const SupervisorOrders& orders);

}  // namespace tablier::os
