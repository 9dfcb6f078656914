// `tablier` as one rank of several. This is the only file that knows MPI.

#include <mpi.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <chrono>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <sstream>
#include <thread>

#include "app/cli/command_line.hpp"
#include "app/cli/launcher.hpp"
#include "arena/parallel/transport.hpp"
#include "engine/support/error.hpp"
#include "os/self.hpp"

namespace tablier {
namespace {

/// Waits for a request without spinning, as `MPI_Wait` would.
template <class Meanwhile>
void await_request(MPI_Request& request, const Meanwhile& meanwhile) {
  constexpr int kEagerTries = 200;
  int done = 0;
  for (long tries = 0; MPI_Test(&request, &done, MPI_STATUS_IGNORE), done == 0; ++tries) {
    meanwhile();
    if (tries >= kEagerTries) std::this_thread::sleep_for(std::chrono::microseconds(100));
  }
}

/// MPI, from its start to its end. Any error of MPI's own ends all the ranks.
class MpiTransport final : public Transport {
 public:
  MpiTransport() {
    MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &thread_level_);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
  }
  MpiTransport(const MpiTransport&) = delete;
  MpiTransport& operator=(const MpiTransport&) = delete;

  ~MpiTransport() override {
    MPI_Request all_done = MPI_REQUEST_NULL;
    MPI_Ibarrier(MPI_COMM_WORLD, &all_done);
    await_request(all_done, [] {});
    MPI_Finalize();
  }

  int rank() const override { return rank_; }
  int ranks() const override { return ranks_; }
  bool serialized() const { return thread_level_ >= MPI_THREAD_SERIALIZED; }

  void send(int to, std::string_view bytes) override {
    if (bytes.size() > INT_MAX) fail("a message of {} bytes is too long for MPI", bytes.size());
    MPI_Request sent = MPI_REQUEST_NULL;
    MPI_Isend(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, to, 0, MPI_COMM_WORLD, &sent);
    // The other rank may be sending too, and waiting for us to take it.
    await_request(sent, [this] { collect(); });
  }

  std::optional<Message> receive() override {
    if (arrived_.empty()) collect();
    if (arrived_.empty()) return std::nullopt;
    Message message = std::move(arrived_.front());
    arrived_.pop_front();
    return message;
  }

 private:
  void collect() {
    int found = 0;
    MPI_Status status;
    // A probe that finds nothing makes progress, which the second then sees.
    for (int tries = 0; tries < 2 && found == 0; ++tries) {
      MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &found, &status);
    }
    if (found == 0) return;
    int size = 0;
    MPI_Get_count(&status, MPI_BYTE, &size);
    Message message{status.MPI_SOURCE, std::string(size, '\0')};
    MPI_Recv(message.bytes.data(), size, MPI_BYTE, message.from, 0, MPI_COMM_WORLD,
             MPI_STATUS_IGNORE);
    arrived_.push_back(std::move(message));
  }

  int thread_level_ = MPI_THREAD_SINGLE;
  int rank_ = 0;
  int ranks_ = 1;
  std::deque<Message> arrived_;
};

/// Runs the command in silence. A failure is told only if it is this rank's alone: one that all
/// the ranks share is told once, by the leader, who then ends them all.
int run_as_follower(int argc, char** argv, Transport& transport) {
  static std::ostringstream errors;
  const auto logger = std::make_shared<spdlog::logger>(
      "tablier", std::make_shared<spdlog::sinks::ostream_sink_mt>(errors));
  logger->set_pattern("%v");
  logger->set_level(spdlog::level::err);
  spdlog::register_logger(logger);
  if (std::freopen("/dev/null", "w", stdout) == nullptr) return 1;
  const int status = run_command_line(argc, argv, &transport);
  if (status != 0) {
    std::this_thread::sleep_for(std::chrono::seconds(5));
    fmt::print(stderr, "rank {}: {}", transport.rank(), errors.str());
  }
  return status;
}

int run_as_rank(int argc, char** argv) {
  const int launched = launched_ranks();
  // What we start, such as `tablier engine`, inherits the launcher's variables but is no rank.
  os::set_environment(kMpiSwitch, "off");
  MpiTransport transport;
  const MpiStart start{launched, transport.ranks(), transport.serialized()};
  if (const std::string obstacle = start.obstacle(); !obstacle.empty()) {
    if (transport.rank() == 0) fmt::print(stderr, "error: {}\n", obstacle);
    return 1;
  }
  const int status = transport.rank() == 0 ? run_command_line(argc, argv, &transport)
                                           : run_as_follower(argc, argv, transport);
  // Other ranks may be waiting for this one.
  if (status != 0) MPI_Abort(MPI_COMM_WORLD, status);
  return status;
}

}  // namespace
}  // namespace tablier

int main(int argc, char** argv) {
  try {
    return tablier::run_as_rank(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
