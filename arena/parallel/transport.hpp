#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tablier {

/// Carries messages between the processes of a worker pool, which are numbered from 0, the leader.
/// Those from one rank to another arrive in order. One thread at a time may use it.
class Transport {
 public:
  struct Message {
    int from = 0;
    std::string bytes;
  };

  virtual ~Transport() = default;
  virtual int rank() const = 0;
  virtual int ranks() const = 0;
  /// May wait for the other rank to look for messages, but never deadlocks with its `send`.
  virtual void send(int to, std::string_view bytes) = 0;
  /// The next message from any rank, if one has come. Doesn't wait.
  virtual std::optional<Message> receive() = 0;
};

}  // namespace tablier
