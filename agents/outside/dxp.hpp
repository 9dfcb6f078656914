#pragma once

#include <atomic>
#include <optional>
#include <string>

#include "engine/game.hpp"
#include "os/descriptor.hpp"

// DamExchange, by which draughts programs play each other over TCP. The initiator asks for each
// game, and the follower accepts it. Every state here is one of dames.

namespace tablier::dxp {

inline constexpr int kUsualPort = 27531;
inline constexpr std::size_t kLongestMessage = 4096;

/// The first letter of a message.
enum Sort : char {
  kGameRequest = 'R',
  kGameAccept = 'A',
  kMove = 'M',
  kGameEnd = 'E',
  kChat = 'C',
  kBackRequest = 'B',
  kBackAccept = 'K',
};

/// Why the sender of a `kGameEnd` ends the game.
enum Reason : char { kNoReason = '0', kGivesUp = '1', kDraw = '2', kWins = '3' };

struct GameRequest {
  Seat follower = 0;
  int minutes = 1;
  int moves = 0;  ///< That must be played in that time; 0 for the whole game.
  State start{};
};

std::string request_message(const GameRequest& request);
/// `code` 0 accepts; 1 refuses the version, and 2 the game.
std::string accept_message(int code);
std::string move_message(Move move, double seconds);
std::string end_message(Reason reason, bool last);

/// These refuse what is malformed or illegal.
GameRequest parse_request(const Game& game, std::string_view message);
Move parse_move(const Game& game, const State& state, std::string_view message);

/// `[HOST:]PORT`, by default on loopback.
struct Address {
  explicit Address(std::string_view text);

  std::string host = "127.0.0.1";
  int port = kUsualPort;
};

/// Messages to and from the other program. A broken connection is a `Forfeit`.
class Line {
 public:
  /// Calls the address; or listens there, and waits for one caller. Refuses what can't be done.
  Line(const Address& address, bool listens, const std::atomic<bool>* stop = nullptr);

  void send(std::string_view message);

  /// The next message that is no chat. Nothing if the time passes, or `stop` is set.
  std::optional<std::string> receive(double seconds, const std::atomic<bool>* stop = nullptr);

 private:
  Descriptor socket_;
  std::string unread_;
};

}  // namespace tablier::dxp
