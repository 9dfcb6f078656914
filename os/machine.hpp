#pragma once

// The cores, and who else wants them.

namespace tablier {

/// How many tasks want each core, now or over the last minute, whichever is more; at least 1.
/// Another process may be slowed down by about as much.
double crowding();

}  // namespace tablier

namespace tablier::os {

/// The cores that this process may use, which under a scheduler are not all of the machine's.
int usable_cores();

/// How long this thread has waited for a core since it started; 0 if the system does not say.
double seconds_queued();

/// Lets the process's other threads come before this one.
void lower_thread_priority();

}  // namespace tablier::os
