#pragma once

#include <string>

#include "os/descriptor.hpp"

// TCP. What fails throws `std::system_error`, which names the address.

namespace tablier::os {

Descriptor listen_on(const std::string& host, int port);
/// The one that the system chose, if 0 was asked for.
int port_of(const Descriptor& listener);
/// Waits for a caller.
Descriptor accept_from(const Descriptor& listener);
Descriptor connect_to(const std::string& host, int port);

/// Whether a read or an accept would not have to wait, after at most so long.
bool is_ready(const Descriptor& socket, double seconds);

/// All of `bytes`; false if the other end has gone.
bool send_all(const Descriptor& socket, std::string_view bytes);

}  // namespace tablier::os
