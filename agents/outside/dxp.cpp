#include "agents/outside/dxp.hpp"

#include <algorithm>

#include "agents/agent.hpp"
#include "agents/outside/transcript.hpp"
#include "engine/games/common/keyed_fields.hpp"
#include "engine/games/dames/hub.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/stopwatch.hpp"
#include "engine/support/text.hpp"
#include "engine/support/version.hpp"
#include "os/connection.hpp"

namespace tablier::dxp {
namespace {

constexpr double kSecondsBetweenLooks = 0.1;

std::string own_name() {
  return fmt::format("{:<32.32}", fmt::format("Tablier {}", build_version()));
}

/// DXP's letters are Dutch: Black is "zwart". The exchange is its own inverse.
std::string in_other_letters(std::string position) {
  for (char& letter : position) {
    const std::size_t place = std::string_view("bzBZ").find(letter);
    if (place != std::string_view::npos) letter = "zbZB"[place];
  }
  return position;
}

int number_at(std::string_view message, std::size_t at, std::size_t size) {
  if (message.size() < at + size) refuse("the message {} is cut short", quote(message));
  return integer_within(trim(message.substr(at, size)), {0, 9999}, "a number in a message");
}

}  // namespace

std::string request_message(const GameRequest& request) {
  return fmt::format("R01{}{}{:03}{:03}B{}", own_name(), request.follower == 0 ? 'W' : 'Z',
                     request.minutes, request.moves,
                     in_other_letters(dames::hub_position(request.start)));
}

std::string accept_message(int code) { return fmt::format("A{}{}", own_name(), code); }

std::string move_message(Move move, double seconds) {
  const auto [from, to, taken] = dames::squares_of(move);
  std::string message =
      fmt::format("M{:04.0f}{:02}{:02}{:02}", std::min(seconds, 9999.0), from, to, taken.size());
  for (const int square : taken) message += fmt::format("{:02}", square);
  return message;
}

std::string end_message(Reason reason, bool last) { return {kGameEnd, reason, last ? '1' : '0'}; }

GameRequest parse_request(const Game& game, std::string_view message) {
  constexpr std::size_t kColour = 35;
  constexpr std::size_t kStart = 42;
  if (message.size() <= kStart) refuse("the request {} is cut short", quote(message));
  return {.follower = message[kColour] == 'W' ? 0 : 1,
          .minutes = number_at(message, kColour + 1, 3),
          .moves = number_at(message, kColour + 4, 3),
          .start = message[kStart] == 'A'
                       ? game.initial()
                       : dames::parse_hub_position(
                             game, in_other_letters(std::string(message.substr(kStart + 1))))};
}

Move parse_move(const Game& game, const State& state, std::string_view message) {
  const int taken = number_at(message, 9, 2);
  std::string text = fmt::format("{}{}{}", number_at(message, 5, 2), taken > 0 ? 'x' : '-',
                                 number_at(message, 7, 2));
  for (int i = 0; i < taken; ++i) text += fmt::format("x{}", number_at(message, 11 + (2 * i), 2));
  return dames::parse_hub_move(game, state, text);
}

Address::Address(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  if (colon != text.npos) host = text.substr(0, colon);
  if (host.empty()) refuse("the address {} has no host before its colon", quote(text));
  port = integer_within(text.substr(colon + 1), {0, 65535}, "a port");
}

Line::Line(const Address& address, bool listens, const std::atomic<bool>* stop) {
  try {
    if (!listens) {
      socket_ = os::connect_to(address.host, address.port);
      return;
    }
    const Descriptor listener = os::listen_on(address.host, address.port);
    log::info("waiting for a DXP program on {}:{}", address.host, os::port_of(listener));
    while (!os::is_ready(listener, kSecondsBetweenLooks)) {
      if (stop != nullptr && *stop) throw Forfeit("no program had called");
    }
    socket_ = os::accept_from(listener);
  } catch (const std::system_error& error) {
    refuse("cannot {} {}", listens ? "listen on" : "reach", error.what());
  }
}

void Line::send(std::string_view message) {
  Transcript::note("dxp", '>', message);
  if (!os::send_all(socket_, std::string(message) + '\0'))
    throw Forfeit("it has closed the connection");
}

std::optional<std::string> Line::receive(double seconds, const std::atomic<bool>* stop) {
  for (const Stopwatch watch; watch.seconds() < seconds;) {
    if (const std::size_t end = unread_.find('\0'); end != std::string::npos) {
      std::string message = unread_.substr(0, end);
      unread_.erase(0, end + 1);
      Transcript::note("dxp", '<', message);
      if (!message.empty() && message[0] != kChat) return message;
      continue;
    }
    if (unread_.size() > kLongestMessage)
      throw Forfeit(fmt::format("a message is over {} bytes, the limit", kLongestMessage));
    if (stop != nullptr && *stop) break;
    if (!os::is_ready(socket_, kSecondsBetweenLooks)) continue;
    std::array<char, 512> bytes;
    const std::size_t size = socket_.read(bytes).value_or(0);
    if (size == 0) throw Forfeit("it has closed the connection");
    unread_.append(bytes.data(), size);
  }
  return std::nullopt;
}

}  // namespace tablier::dxp
