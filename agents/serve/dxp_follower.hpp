#pragma once

#include <functional>

#include "agents/agent.hpp"
#include "agents/outside/dxp.hpp"

namespace tablier::dxp {

/// Plays the games that an initiator asks for.
class Follower {
 public:
  using Send = std::function<void(std::string_view)>;

  /// All must outlive it.
  Follower(const Game& game, Agent& agent, std::uint64_t seed, Send send)
      : game_(game), agent_(agent), seed_(seed), send_(std::move(send)) {}

  /// Answers one message, and moves if it is then our turn. False once no more games are wanted.
  /// Refuses a move that is not legal.
  bool obey(std::string_view message);

 private:
  void begin(std::string_view message);
  void take_back(std::string_view message);
  void move_if_due();

  const Game& game_;
  Agent& agent_;
  std::uint64_t seed_;
  Send send_;
  GameRequest request_;
  std::optional<Playthrough> played_;
  std::uint64_t games_ = 0;
  double used_ = 0;  ///< Our seconds in this game.
  bool we_ended_ = false;
};

}  // namespace tablier::dxp
