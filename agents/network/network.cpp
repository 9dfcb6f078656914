#include "agents/network/network.hpp"

#include <cmath>

#include "engine/support/error.hpp"

namespace tablier {

std::vector<std::int64_t> NetworkPart::shape() const {
  if (rows == 0) return {columns};
  return {rows, columns};
}

std::vector<NetworkPart> NetworkShape::parts() const {
  std::vector<NetworkPart> list;
  std::size_t offset = 0;
  const auto add = [&](std::string name, int rows, int columns) {
    list.push_back({.name = std::move(name), .rows = rows, .columns = columns, .offset = offset});
    offset += list.back().size();
  };
  const auto add_linear = [&](const std::string& name, int from, int to) {
    add(name + ".weight", to, from);
    add(name + ".bias", 0, to);
  };
  add("input.weight", features.inputs, width);
  add("input.bias", 0, width);
  int last = width;
  for (std::size_t layer = 0; layer < hidden.size(); ++layer) {
    add_linear(fmt::format("hidden.{}", layer), last, hidden[layer]);
    last = hidden[layer];
  }
  add_linear("output", last, outputs());
  add_linear("query", width, policy_width);
  add("moves.weight", features.move_inputs, policy_width);
  return list;
}

NetworkPart NetworkShape::part(std::string_view name) const {
  for (const NetworkPart& candidate : parts()) {
    if (candidate.name == name) return candidate;
  }
  fail("a network has no part {}", name);
}

std::size_t NetworkShape::size() const {
  const NetworkPart last = parts().back();
  return last.offset + last.size();
}

void NetworkShape::check() const {
  const auto within = [](std::string_view what, int number, int least, int most) {
    if (number < least || number > most) {
      refuse("a network's {} must be from {} to {}, not {}", what, least, most, number);
    }
  };
  const auto vector_sized = [&](std::string_view what, int number, int unit) {
    within(what, number, unit, kMaxWidth);
    if (number % unit != 0) {
      refuse("a network's {} must be a multiple of {}, not {}", what, unit, number);
    }
  };
  within("seats", seats, 1, kMaxSeats);
  within("inputs", features.inputs, 1, kMaxInputs);
  within("move inputs", features.move_inputs, 1, kMaxInputs);
  within("extras", features.extras, 0, kMaxExtras);
  within("hidden layers", static_cast<int>(hidden.size()), 1, kMaxHiddenLayers);
  vector_sized("width", width, 32);
  vector_sized("policy_width", policy_width, 32);
  for (const int size : hidden) vector_sized("hidden width", size, 16);
}

std::span<const float> Network::part(std::string_view name) const {
  const NetworkPart found = shape.part(name);
  return std::span(weights).subspan(found.offset, found.size());
}

Network random_network(const NetworkShape& shape, std::uint64_t seed) {
  shape.check();
  Network network{.shape = shape, .weights = std::vector<float>(shape.size())};
  Rng rng(seed);
  for (const NetworkPart& part : shape.parts()) {
    double mean = 0;
    double spread = part.rows == 0 ? 0 : std::sqrt(2.0 / part.columns);
    // The first layer starts where its activation has a slope, whatever the features.
    if (part.name == "input.bias") mean = 0.25;
    if (part.name == "input.weight") spread = 0.03;
    if (part.name == "moves.weight") spread = 0.2;
    if (part.name == "output.weight" || part.name == "query.weight") spread *= 0.1;
    for (float& weight : std::span(network.weights).subspan(part.offset, part.size())) {
      weight = static_cast<float>(mean + (spread * rng.normal()));
    }
  }
  return network;
}

const Encoder& encoder_for(const NetworkShape& shape, const Game& game) {
  if (Spec(shape.game).name() != game.info().entry.name || shape.seats != game.seats()) {
    refuse("it is a network for {}, not for {}", shape.game, game.info().spec);
  }
  for (const auto& encoder : game.encoders()) {
    const FeatureShape& offered = encoder->shape();
    if (offered.name != shape.features.name) continue;
    if (offered.inputs != shape.features.inputs || offered.extras != shape.features.extras ||
        offered.move_inputs != shape.features.move_inputs) {
      refuse("it is a network for {}, whose features {} have other sizes than those of {}",
             shape.game, offered.name, game.info().spec);
    }
    return *encoder;
  }
  refuse("it is a network for {} with the feature set {}, which {} does not have; its newest is {}",
         shape.game, shape.features.name, game.info().spec, game.encoders().front()->shape().name);
}

}  // namespace tablier
