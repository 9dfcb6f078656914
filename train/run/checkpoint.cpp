#include "train/run/checkpoint.hpp"

#include <array>
#include <filesystem>
#include <list>
#include <utility>

#include "agents/network/source.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"
#include "train/growth.hpp"
#include "train/opening_lines.hpp"
#include "train/run/folder.hpp"
#include "train/samples.hpp"

namespace tablier {
namespace {

constexpr std::string_view kCheckpointFormat = "tablier-checkpoint";
constexpr int kCheckpointVersion = 2;

constexpr std::array<std::pair<const char*, std::int64_t Counters::*>, 6> kCounts{{
    {"generation", &Counters::generation},
    {"games", &Counters::games},
    {"samples", &Counters::samples},
    {"steps", &Counters::steps},
    {"next_games", &Counters::next_games},
    {"last_rating", &Counters::last_rating},
}};

/// That of `--init`. If it names a checkpoint, the replay buffer is taken over too.
Network inherit(const Game& game, Checkpoint& heir) {
  const std::string& name = heir.config.init;
  if (std::filesystem::path(name).filename() != kCheckpointName)
    return read_network_for(game, name);
  Checkpoint earlier = read_checkpoint(name);
  heir.replay = std::move(earlier.replay);
  heir.counters.samples = heir.replay.size();
  return std::move(earlier.averaged);
}

Network first_network(const Game& game, Checkpoint& checkpoint) {
  const TrainConfig& config = checkpoint.config;
  if (!config.init.empty()) {
    Network network = inherit(game, checkpoint);
    at_place("network " + config.init, [&] { encoder_for(network.shape, game); });
    network.shape.game = game.info().spec;
    network.notes.clear();
    if (!config.network.grow) return network;
    NetworkShape larger = network.shape;
    larger.width = config.network.width;
    larger.hidden = config.network.hidden;
    larger.policy_width = config.network.policy_width;
    return at_place("network " + config.init,
                    [&] { return grown(network, larger, derive_seed(config.seed, -1)); });
  }
  std::vector<std::string> known;
  for (const auto& encoder : game.encoders()) {
    if (known.emplace_back(encoder->shape().name) != config.network.features) continue;
    return random_network({.game = game.info().spec,
                           .features = encoder->shape(),
                           .seats = game.seats(),
                           .width = config.network.width,
                           .hidden = config.network.hidden,
                           .policy_width = config.network.policy_width},
                          derive_seed(config.seed, -1));
  }
  refuse_unknown("feature set", config.network.features, known);
}

/// A network whose weights are the tensor `name`, and whose shape is that of `model`.
Network like(const Network& model, const TensorFile& file, const std::string& name) {
  Network network{.shape = model.shape, .weights = model.weights};
  file.read_floats(name, network.weights);
  return network;
}

Snapshot snapshot_in(const TensorFile& file, const std::string& name, const Network& model) {
  Snapshot snapshot{file.integer(name), parse_network(file.tensor(name).bytes)};
  if (snapshot.network.shape.size() != model.shape.size()) refuse("{} is another network", name);
  return snapshot;
}

}  // namespace

std::string Snapshot::name() const { return fmt::format("gen-{:06}", generation); }

Checkpoint first_checkpoint(const Game& game, const TrainConfig& config) {
  Checkpoint checkpoint;
  checkpoint.config = config;
  checkpoint.config.selfplay.opening_lines = read_opening_lines(game, config.selfplay);
  checkpoint.averaged = checkpoint.newest = first_network(game, checkpoint);
  const NetworkShape& shape = checkpoint.newest.shape;
  checkpoint.config.network = {.features = shape.features.name,
                               .width = shape.width,
                               .hidden = shape.hidden,
                               .policy_width = shape.policy_width,
                               .grow = config.network.grow};
  checkpoint.moments.first = checkpoint.moments.second = std::vector<float>(shape.size());
  return checkpoint;
}

void write_checkpoint(const std::string& path, const Checkpoint& checkpoint) {
  TensorFile file{.metadata = {{"format", std::string(kCheckpointFormat)},
                               {"format_version", std::to_string(kCheckpointVersion)},
                               {"game", checkpoint.config.game},
                               {"config", config_toml(checkpoint.config)},
                               {"seconds", fmt::format("{}", checkpoint.counters.seconds)},
                               {"cpu_seconds", fmt::format("{}", checkpoint.counters.cpu_seconds)}},
                  .tensors = {{"newest", float_tensor(checkpoint.newest.weights)},
                              {"adam.first", float_tensor(checkpoint.moments.first)},
                              {"adam.second", float_tensor(checkpoint.moments.second)},
                              {"rated_games", byte_tensor(checkpoint.rated_games)},
                              {"metrics", byte_tensor(checkpoint.metrics)}}};
  for (const auto& [name, count] : kCounts) {
    file.metadata[name] = std::to_string(checkpoint.counters.*count);
  }
  if (checkpoint.counters.simulations) {
    file.metadata["simulations"] = std::to_string(*checkpoint.counters.simulations);
  }
  if (checkpoint.keep_every > 0) {
    file.metadata["keep_every"] = std::to_string(checkpoint.keep_every);
  }
  if (!checkpoint.config.selfplay.openings.empty()) {
    file.tensors["openings"] = byte_tensor(checkpoint.config.selfplay.opening_lines);
  }
  std::list<std::string> networks;
  const auto add_network = [&](const std::string& name, const Network& network) {
    file.tensors[name] = byte_tensor(networks.emplace_back(network_bytes(network)));
  };
  const auto add_snapshot = [&](const std::string& name, const Snapshot& snapshot) {
    file.metadata[name] = std::to_string(snapshot.generation);
    add_network(name, snapshot.network);
  };
  add_network("averaged", checkpoint.averaged);
  if (checkpoint.best) add_snapshot("best", *checkpoint.best);
  for (std::size_t i = 0; i < checkpoint.older.size(); ++i) {
    add_snapshot(fmt::format("older.{}", i), checkpoint.older[i]);
  }
  for (std::size_t i = 0; i < checkpoint.replay.blocks().size(); ++i) {
    const ReplayBlock& block = checkpoint.replay.blocks()[i];
    file.tensors[fmt::format("replay.{}", i)] = byte_tensor(block.records());
    file.metadata[fmt::format("drawn.{}", i)] = std::to_string(block.drawn);
  }
  write_safetensors(path, file);
}

Checkpoint parse_checkpoint(std::string_view bytes) {
  const TensorFile file = parse_safetensors(bytes);
  file.check_format(kCheckpointFormat, kCheckpointVersion);
  Checkpoint checkpoint;
  checkpoint.config.game = file.text("game");
  apply_toml(checkpoint.config, file.text("config"), "its config");
  if (!checkpoint.config.selfplay.openings.empty()) {
    checkpoint.config.selfplay.opening_lines = file.tensor("openings").bytes;
  }
  for (const auto& [name, count] : kCounts) checkpoint.counters.*count = file.integer(name);
  checkpoint.counters.seconds = file.real("seconds");
  checkpoint.counters.cpu_seconds = file.real("cpu_seconds");
  checkpoint.counters.simulations = file.metadata.contains("simulations")
                                        ? std::optional(file.integer("simulations"))
                                        : std::nullopt;
  if (file.metadata.contains("keep_every")) checkpoint.keep_every = file.integer("keep_every");
  checkpoint.averaged = parse_network(file.tensor("averaged").bytes);
  const Network& model = checkpoint.averaged;
  checkpoint.newest = like(model, file, "newest");
  checkpoint.moments = {.first = like(model, file, "adam.first").weights,
                        .second = like(model, file, "adam.second").weights};
  checkpoint.rated_games = file.tensor("rated_games").bytes;
  checkpoint.metrics = file.tensor("metrics").bytes;
  if (file.tensors.contains("best")) checkpoint.best = snapshot_in(file, "best", model);
  for (int i = 0; file.tensors.contains(fmt::format("older.{}", i)); ++i) {
    checkpoint.older.push_back(snapshot_in(file, fmt::format("older.{}", i), model));
  }
  Samples samples;
  for (int i = 0; file.tensors.contains(fmt::format("replay.{}", i)); ++i) {
    const std::string_view records = file.tensor(fmt::format("replay.{}", i)).bytes;
    samples.clear();
    samples.add_records(records);
    samples.check(model.shape);
    ReplayBlock block{std::string(records)};
    if (const std::string key = fmt::format("drawn.{}", i); file.metadata.contains(key)) {
      block.drawn = file.integer(key);
    }
    checkpoint.replay.add(std::move(block), INT64_MAX);
  }
  return checkpoint;
}

Checkpoint read_checkpoint(const std::string& path) {
  const std::string bytes = read_safetensors_bytes(path, std::size_t{1} << 40);
  return at_place("checkpoint " + path, [&] { return parse_checkpoint(bytes); });
}

}  // namespace tablier
