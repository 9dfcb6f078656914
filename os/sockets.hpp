#pragma once

namespace tablier::os {

/// Lets a socket bind a port that a server has just left, but not one that a server still holds.
void allow_rebinding(int socket);

/// Lets a listening socket queue as many connections as the system allows.
void lengthen_backlog(int socket);

}  // namespace tablier::os
