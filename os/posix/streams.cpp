#include "os/streams.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

namespace tablier::os {

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) == 1; }

std::optional<char> read_input_byte(const std::atomic<bool>& stop) {
  // Waits in short spells, since a signal may go to another thread and leave this one asleep.
  while (!stop) {
    pollfd input{.fd = STDIN_FILENO, .events = POLLIN, .revents = 0};
    if (::poll(&input, 1, 200) <= 0) continue;
    char byte = 0;
    const ssize_t got = ::read(STDIN_FILENO, &byte, 1);
    if (got == 1) return byte;
    if (got == 0 || (errno != EINTR && errno != EAGAIN)) break;
  }
  return std::nullopt;
}

Descriptor take_output() {
  Descriptor output(::dup(STDOUT_FILENO));
  ::dup2(STDERR_FILENO, STDOUT_FILENO);
  return output;
}

void widen_input_pipe([[maybe_unused]] int bytes) {
#ifdef __linux__
  ::fcntl(STDIN_FILENO, F_SETPIPE_SZ, bytes);
#endif
}

void report_failed_writes() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

}  // namespace tablier::os
