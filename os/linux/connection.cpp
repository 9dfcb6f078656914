#include "os/connection.hpp"

#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <cerrno>
#include <memory>
#include <system_error>

namespace tablier::os {
namespace {

void switch_on(const Descriptor& socket, int level, int option) {
  const int on = 1;
  ::setsockopt(socket.get(), level, option, &on, sizeof on);
}

template <class Use>
Descriptor socket_for(const std::string& host, int port, const Use& use) {
  const std::string name = host + ":" + std::to_string(port);
  addrinfo wanted{};
  wanted.ai_socktype = SOCK_STREAM;
  addrinfo* found = nullptr;
  if (::getaddrinfo(host.c_str(), std::to_string(port).c_str(), &wanted, &found) != 0) {
    throw std::system_error(EADDRNOTAVAIL, std::generic_category(), name);
  }
  const std::unique_ptr<addrinfo, decltype(&::freeaddrinfo)> owner(found, ::freeaddrinfo);
  int cause = 0;
  for (; found != nullptr; found = found->ai_next) {
    Descriptor socket(::socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0));
    switch_on(socket, SOL_SOCKET, SO_REUSEADDR);
    switch_on(socket, IPPROTO_TCP, TCP_NODELAY);
    if (socket && use(socket.get(), *found)) return socket;
    cause = errno;
  }
  throw std::system_error(cause, std::generic_category(), name);
}

}  // namespace

Descriptor listen_on(const std::string& host, int port) {
  return socket_for(host, port, [](int socket, const addrinfo& address) {
    return ::bind(socket, address.ai_addr, address.ai_addrlen) == 0 && ::listen(socket, 1) == 0;
  });
}

int port_of(const Descriptor& listener) {
  sockaddr_in6 address{};  // Either family has its port in the same place.
  socklen_t size = sizeof address;
  ::getsockname(listener.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin6_port);
}

Descriptor accept_from(const Descriptor& listener) {
  Descriptor socket(::accept4(listener.get(), nullptr, nullptr, SOCK_CLOEXEC));
  if (!socket) throw std::system_error(errno, std::generic_category(), "accepting a caller");
  return socket;
}

Descriptor connect_to(const std::string& host, int port) {
  return socket_for(host, port, [](int socket, const addrinfo& address) {
    return ::connect(socket, address.ai_addr, address.ai_addrlen) == 0;
  });
}

bool is_ready(const Descriptor& socket, double seconds) {
  pollfd watched{.fd = socket.get(), .events = POLLIN, .revents = 0};
  return ::poll(&watched, 1, static_cast<int>(1000 * seconds)) > 0;
}

bool send_all(const Descriptor& socket, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t sent = ::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (sent < 0 && errno != EINTR) return false;
    if (sent > 0) bytes.remove_prefix(sent);
  }
  return true;
}

}  // namespace tablier::os
