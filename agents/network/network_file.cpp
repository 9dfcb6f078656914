// A network as a safetensors file. The format is in docs/formats.md.

#include <algorithm>
#include <cmath>
#include <list>

#include "agents/network/network.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

constexpr std::string_view kNetworkFormat = "tablier-network";
constexpr int kNetworkVersion = 1;

/// Far beyond what training makes. It keeps every sum finite.
constexpr float kLargestWeight = 1e4F;

NetworkShape shape_in(const TensorFile& file) {
  const auto small = [](std::int64_t number) {
    return static_cast<int>(std::clamp<std::int64_t>(number, 0, 1'000'000));
  };
  const auto extent = [&](const std::string& name, int axis) {
    const Tensor& tensor = file.tensor(name);
    if (tensor.shape.size() != 2) refuse("tensor {} must be a matrix", name);
    return small(tensor.shape[axis]);
  };
  NetworkShape shape{.game = file.text("game"),
                     .features = {.name = file.text("features"),
                                  .inputs = extent("input.weight", 0),
                                  .move_inputs = extent("moves.weight", 0),
                                  .extras = small(file.integer("extras"))},
                     .seats = small(file.integer("seats")),
                     .width = extent("input.weight", 1),
                     .hidden = {},
                     .policy_width = extent("moves.weight", 1)};
  for (int layer = 0;; ++layer) {
    const std::string name = fmt::format("hidden.{}.weight", layer);
    if (!file.tensors.contains(name)) break;
    shape.hidden.push_back(extent(name, 0));
  }
  shape.check();
  const std::vector<NetworkPart> parts = shape.parts();
  for (const auto& [name, tensor] : file.tensors) {
    if (std::ranges::count(parts, name, &NetworkPart::name) == 0) {
      refuse("tensor {} is no part of our networks, which would play without it; remove it",
             quote(name));
    }
  }
  for (const NetworkPart& part : parts) {
    if (file.tensor(part.name).shape != part.shape()) {
      refuse("the shape of tensor {} does not fit the others", part.name);
    }
  }
  return shape;
}

Metadata description_of(const NetworkShape& shape) {
  return {{"format", std::string(kNetworkFormat)},
          {"format_version", std::to_string(kNetworkVersion)},
          {"game", shape.game},
          {"features", shape.features.name},
          {"seats", std::to_string(shape.seats)},
          {"extras", std::to_string(shape.features.extras)}};
}

}  // namespace

bool weights_are_sound(std::span<const float> weights) {
  return std::ranges::all_of(weights, [](float w) { return std::abs(w) <= kLargestWeight; });
}

std::string network_bytes(const Network& network, Storage storage) {
  TensorFile file{.metadata = description_of(network.shape), .tensors = {}};
  file.metadata.insert(network.notes.begin(), network.notes.end());
  std::list<std::string> halves;
  for (const NetworkPart& part : network.shape.parts()) {
    const std::span<const float> numbers = network.part(part.name);
    file.tensors[part.name] =
        storage == Storage::Float32
            ? Tensor{"F32", part.shape(), bytes_of(numbers)}
            : Tensor{"F16", part.shape(), halves.emplace_back(half_bytes(numbers))};
  }
  return safetensors_bytes(file);
}

Network parse_network(std::string_view bytes) {
  const TensorFile file = parse_safetensors(bytes);
  file.check_format(kNetworkFormat, kNetworkVersion);
  Network network{.shape = shape_in(file), .weights = {}, .notes = file.metadata};
  for (const auto& [key, value] : description_of(network.shape)) network.notes.erase(key);
  network.weights.resize(network.shape.size());
  for (const NetworkPart& part : network.shape.parts()) {
    const std::span numbers = std::span(network.weights).subspan(part.offset, part.size());
    file.read_floats(part.name, numbers);
    if (!weights_are_sound(numbers)) {
      refuse("it is damaged: tensor {} holds a number that is not finite, or beyond {}", part.name,
             kLargestWeight);
    }
  }
  return network;
}

Network read_network(const std::string& path) {
  const std::string bytes = read_safetensors_bytes(path, std::size_t{1} << 30);
  return at_place("network " + path, [&] { return parse_network(bytes); });
}

}  // namespace tablier
