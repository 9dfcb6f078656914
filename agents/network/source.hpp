#pragma once

#include <memory>
#include <optional>
#include <string>

#include "agents/agent.hpp"
#include "agents/network/evaluator.hpp"

// Where an agent's network comes from: a file, or the program itself.

namespace tablier {

/// The value of `net=` that names the network built into the program.
inline constexpr std::string_view kShipped = "shipped";

/// The built-in network for `game`. A file's name lists the options that it needs, and of those
/// that suit, the one that lists the most is taken.
std::optional<Network> shipped_network(const Game& game);

/// The network in a file, or the shipped one for `kShipped`.
Network read_network_for(const Game& game, const std::string& name);

/// Whether a network was trained on the options of `game`, its cap on plies aside.
bool trained_for(const NetworkShape& shape, const Game& game);

/// What an agent takes when its spec has no `net=`.
enum class WithoutNet : std::uint8_t { Nothing, Shipped, ShippedIfAny };

/// The network that `net=` names, at the `precision=` asked for, or null if there is none. Sets the
/// player's fingerprint.
std::shared_ptr<const NetworkEvaluator> read_network_evaluator(
    const GamePtr& game, Spec& spec, Player& player, WithoutNet fallback = WithoutNet::Nothing);

}  // namespace tablier
