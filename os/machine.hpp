#pragma once

namespace tablier {

/// How many tasks want each core, now or over the last minute, whichever is more; at least 1.
/// Another process may be slowed down by about as much.
double crowding();

}  // namespace tablier
