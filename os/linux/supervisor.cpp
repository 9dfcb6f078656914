#include "os/linux/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

// This runs after a fork of a process with threads, so it makes system calls and nothing else.

namespace tablier::os {
namespace {

constexpr int kLifeline = 3;
constexpr int kReport = 4;

void send_number(int descriptor, int number) {
  // If the reader has gone, there is nobody left to tell.
  [[maybe_unused]] const ssize_t written = ::write(descriptor, &number, sizeof number);
}

/// Leaves the streams, the lifeline and the report as descriptors 0 to 4, and no other: a copy of
/// another supervisor's lifeline would keep it from ever closing.
void arrange_descriptors(const SupervisorOrders& orders) {
  std::array kept{orders.streams[0], orders.streams[1], orders.streams[2], orders.lifeline,
                  orders.report};
  for (int& number : kept) number = ::fcntl(number, F_DUPFD, kReport + 1);
  for (int place = 0; place <= kReport; ++place) {
    ::dup3(kept[place], place, place >= kLifeline ? O_CLOEXEC : 0);
  }
  if (::syscall(SYS_close_range, kReport + 1, ~0U, 0) == 0) return;
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  for (rlim_t number = kReport + 1; number < limit.rlim_cur; ++number) ::close(number);
}

[[noreturn]] void become_program(const SupervisorOrders& orders, int failure) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int number = 1; number < NSIG; ++number) ::signal(number, SIG_DFL);
  if (orders.shielded) {
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) ::signal(number, SIG_IGN);
  }
  sigset_t none;
  ::sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (*orders.directory == '\0' || ::chdir(orders.directory) == 0) {
    ::execv(orders.path, orders.arguments);
  }
  send_number(failure, errno);
  ::_exit(127);
}

/// Starts the program and reports how that went. Returns its process, or -1.
pid_t start_program(const SupervisorOrders& orders) {
  std::array<int, 2> failure{};
  const pid_t program = ::pipe2(failure.data(), O_CLOEXEC) == 0 ? ::fork() : -1;
  if (program == 0) become_program(orders, failure[1]);
  int error = errno;
  if (program > 0) {
    ::close(failure[1]);
    if (::read(failure[0], &error, sizeof error) <= 0) error = 0;
  }
  send_number(kReport, error);
  return program;
}

/// Returns when the lifeline closes or the program ends. The program is left unreaped, so that its
/// number can't pass to a stranger before we have signalled it.
void watch(pid_t program) {
  sigset_t deaths;
  ::sigemptyset(&deaths);
  ::sigaddset(&deaths, SIGCHLD);
  std::array<pollfd, 2> events{{{kLifeline, POLLIN, 0}, {::signalfd(-1, &deaths, 0), POLLIN, 0}}};
  while (true) {
    siginfo_t ended{};
    ::waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT);
    if (ended.si_pid == program) return;
    if (ended.si_pid != 0) {
      ::waitpid(ended.si_pid, nullptr, 0);
      continue;
    }
    if (::poll(events.data(), events.size(), -1) < 0) continue;
    signalfd_siginfo death{};
    if (events[0].revents != 0 || ::read(events[1].fd, &death, sizeof death) < 0) return;
  }
}

/// Kills the processes that we have adopted, and says whether there were any.
bool kill_adopted() {
  std::array<char, 4096> list{};
  const int file = ::open("/proc/thread-self/children", O_RDONLY);
  const ssize_t size = ::read(file, list.data(), list.size());
  ::close(file);
  bool killed = false;
  pid_t process = 0;
  for (ssize_t i = 0; i < size; ++i) {
    if (list[i] != ' ') {
      process = (process * 10) + (list[i] - '0');
    } else if (process > 0) {
      killed |= ::kill(process, SIGKILL) == 0;
      process = 0;
    }
  }
  return killed;
}

}  // namespace

void run_supervisor(const SupervisorOrders& orders) {
  sigset_t all;
  ::sigfillset(&all);
  ::sigprocmask(SIG_SETMASK, &all, nullptr);
  ::signal(SIGCHLD, SIG_DFL);
  // A group and a name of its own keep it out of a kill that is aimed at the runner's.
  ::setpgid(0, 0);
  ::prctl(PR_SET_NAME, "supervisor");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  arrange_descriptors(orders);
  const pid_t program = start_program(orders);
  if (program < 0) ::_exit(1);
  for (int stream = 0; stream < kLifeline; ++stream) ::close(stream);

  watch(program);
  ::kill(-program, SIGKILL);
  ::kill(program, SIGKILL);
  int status = 0;
  ::waitpid(program, &status, 0);
  while (kill_adopted()) ::waitpid(-1, nullptr, 0);
  send_number(kReport, status);
  ::_exit(0);
}

}  // namespace tablier::os
