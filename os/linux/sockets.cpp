#include "os/sockets.hpp"

#include <sys/socket.h>

namespace tablier::os {

void allow_rebinding(int socket) {
  const int yes = 1;
  ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

void lengthen_backlog(int socket) { ::listen(socket, SOMAXCONN); }

}  // namespace tablier::os
