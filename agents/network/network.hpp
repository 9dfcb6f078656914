#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "agents/tensors/safetensors.hpp"
#include "engine/game.hpp"

namespace tablier {

inline constexpr int kMaxExtras = 8;
inline constexpr int kMaxOutputs = (kMaxSeats * (1 + kMaxExtras)) + 1;
inline constexpr int kMaxWidth = 2048;
inline constexpr int kMaxHiddenLayers = 8;

/// One weight matrix or bias vector, named and shaped as PyTorch's modules have them.
struct NetworkPart {
  std::string name;
  int rows = 0;     ///< 0 for a vector.
  int columns = 0;  ///< Numbers in a row.
  std::size_t offset = 0;

  std::size_t size() const { return std::size_t{1} * (rows > 0 ? rows : 1) * columns; }
  std::vector<std::int64_t> shape() const;
};

/// The sizes of a network, and what it is for.
///
///     first   = clamp(input.bias + the rows of input.weight that the position names, 0, 1)²
///     outputs = sigmoid(output(relu(hidden.N(... relu(hidden.0(first))))))
///     a move's logit = relu(the sum of the rows of moves.weight that it names) · query(first)
///
/// The outputs are each seat's value, then each seat's extras, then the chance of a draw. Seats are
/// counted from the mover.
struct NetworkShape {
  std::string game;  ///< The spec.
  FeatureShape features;
  int seats = 2;
  int width = 128;
  std::vector<int> hidden{32};
  int policy_width = 32;

  int outputs() const { return (seats * (1 + features.extras)) + 1; }
  std::vector<NetworkPart> parts() const;
  NetworkPart part(std::string_view name) const;
  std::size_t size() const;

  /// Refuses sizes that inference has no code for.
  void check() const;
};

/// A network's weights, all parts end to end.
struct Network {
  NetworkShape shape;
  std::vector<float> weights;
  Metadata notes{};  ///< How it was trained.

  std::span<const float> part(std::string_view name) const;
};

/// A network that knows nothing: its values are near a half and its policy near uniform.
Network random_network(const NetworkShape& shape, std::uint64_t seed);

/// The feature set of `game` that a network reads. Refuses a network for another game, number of
/// seats or feature set. Other options may differ.
const Encoder& encoder_for(const NetworkShape& shape, const Game& game);

/// Whether all are finite, and small enough for a file to hold them.
bool weights_are_sound(std::span<const float> weights);

enum class Storage : std::uint8_t { Float32, Float16 };

std::string network_bytes(const Network& network, Storage storage = Storage::Float32);
Network parse_network(std::string_view bytes);

/// Refusals name the file.
Network read_network(const std::string& path);

}  // namespace tablier
