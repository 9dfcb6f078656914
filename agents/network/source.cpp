#include "agents/network/source.hpp"

#include <algorithm>

#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/shipped.hpp"
#include "engine/support/text.hpp"

namespace tablier {

std::span<const EmbeddedFile> embedded_networks();
std::span<const EmbeddedFile> embedded_ladders();

namespace {

std::vector<std::string_view> options_but_the_cap(std::string_view spec) {
  const std::size_t colon = spec.find(':');
  if (colon == std::string_view::npos) return {};
  std::vector<std::string_view> options = split(spec.substr(colon + 1), ',');
  std::erase_if(options, [](std::string_view option) { return option.starts_with("max-plies="); });
  return options;
}

/// Whether a file such as `toc.players-2.passing-false.safetensors` names this game, and only
/// options that are in force.
bool suits(std::string_view file, const GameInfo& info) {
  const std::vector<std::string_view> parts = split(file, '.');
  return parts.front() == info.entry.name &&
         std::all_of(parts.begin() + 1, parts.end() - 1, [&](std::string_view part) {
           return std::ranges::any_of(info.options, [&](const Option& option) {
             return part == option.key + "-" + option.value;
           });
         });
}

bool fits(const NetworkShape& shape, const Game& game) {
  try {
    encoder_for(shape, game);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace

bool trained_for(const NetworkShape& shape, const Game& game) {
  return shape.game == game.info().learned_as ||
         options_but_the_cap(shape.game) == options_but_the_cap(game.info().spec);
}

std::optional<Network> shipped_network(const Game& game) {
  std::vector<const EmbeddedFile*> suited;
  for (const EmbeddedFile& file : embedded_networks()) {
    if (suits(file.name, game.info())) suited.push_back(&file);
  }
  std::ranges::stable_sort(suited, std::greater(), [](const EmbeddedFile* file) {
    return std::ranges::count(file->name, '.');
  });
  for (const EmbeddedFile* file : suited) {
    Network network = parse_network(shipped_bytes("networks", *file));
    if (fits(network.shape, game)) return network;
  }
  // Where no training has bettered the ladder's network, it is built in only once.
  const EmbeddedFile* first =
      find_embedded(embedded_ladders(), std::string(game.info().entry.name) + ".safetensors");
  if (first == nullptr) return std::nullopt;
  Network network = parse_network(shipped_bytes("ladders", *first));
  return fits(network.shape, game) ? std::optional(std::move(network)) : std::nullopt;
}

Network read_network_for(const Game& game, const std::string& name) {
  if (name != kShipped) return read_network(name);
  std::optional<Network> found = shipped_network(game);
  if (found) return std::move(*found);
  refuse("no shipped network fits {0}; make one with `tablier train {0}`, and give it as net=FILE",
         game.info().spec);
}

std::shared_ptr<const NetworkEvaluator> read_network_evaluator(const GamePtr& game, Spec& spec,
                                                               Player& player,
                                                               WithoutNet fallback) {
  const std::optional<std::string> given = spec.text("net");
  const bool exact = spec.choice("precision", {"int16", "float"}) == "float";
  if (!given && fallback == WithoutNet::Nothing) {
    if (exact) refuse("{}: precision=float needs a network; add net=FILE", spec.name());
    return nullptr;
  }
  const std::string name = expand_home(given.value_or(std::string(kShipped)));
  player.shipped_network = name == kShipped;
  const bool may_lack = !given && fallback == WithoutNet::ShippedIfAny;
  std::optional<Network> found = may_lack ? shipped_network(*game) : read_network_for(*game, name);
  if (!found) return nullptr;
  Network& network = *found;
  at_place("network " + name, [&] { encoder_for(network.shape, *game); });
  // docs/networks.md says which options borrow a shipped network, and what that was seen to cost.
  if (name != kShipped && !trained_for(network.shape, *game)) {
    log::warn("network {} was trained on {}, and plays {} as best it can", name, network.shape.game,
              game->info().spec);
  }
  const std::string_view weights = bytes_of<float>(network.weights);
  player.fingerprint = checksum_of(std::span(&weights, 1));
  return network_evaluator(*game, std::move(network), exact ? Precision::Float : Precision::Int16);
}

}  // namespace tablier
