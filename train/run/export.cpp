#include "train/run/export.hpp"

#include <cmath>

#include "arena/export/replacing.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "train/run/folder.hpp"
#include "train/samples.hpp"

namespace tablier {
namespace {

template <class Number>
Tensor column(const char* dtype, const std::vector<Number>& numbers) {
  return {dtype, {std::ssize(numbers)}, bytes_of<Number>(numbers)};
}

RunExport export_samples(const Checkpoint& checkpoint, const std::string& out) {
  Samples samples;
  for (const ReplayBlock& block : checkpoint.replay.blocks()) samples.add_records(block.records());
  const NetworkShape& shape = checkpoint.averaged.shape;
  TensorFile file{.metadata = {{"format", "tablier-samples"},
                               {"format_version", "1"},
                               {"game", shape.game},
                               {"features", shape.features.name},
                               {"inputs", std::to_string(shape.features.inputs)},
                               {"move_inputs", std::to_string(shape.features.move_inputs)},
                               {"seats", std::to_string(shape.seats)},
                               {"extras", std::to_string(shape.features.extras)},
                               {"method", checkpoint.config.selfplay.method}},
                  .tensors = {{"features", column("I16", samples.features)},
                              {"feature_offsets", column("I64", samples.feature_offsets)},
                              {"targets", column("F32", samples.targets)},
                              {"move_offsets", column("I64", samples.move_offsets)},
                              {"move_features", column("I16", samples.move_features)},
                              {"move_feature_offsets", column("I64", samples.move_feature_offsets)},
                              {"policy", column("F32", samples.policy)},
                              {"played", column("I64", samples.played)},
                              {"advantages", column("F32", samples.advantages)}}};
  file.tensors["targets"].shape = {samples.size(), shape.outputs()};
  write_safetensors(out, file);
  return {samples.size(), "samples"};
}

/// A part's weights become multiples of one over this. The last bits of a small weight hardly
/// change a value, and would be a quarter of its compressed size. Biases and outputs take no room,
/// and an error in them shifts every value alike.
float rounding_steps(const Network& network, const NetworkPart& part) {
  constexpr std::size_t kLarge = 1'000'000;
  if (part.name == "input.weight" && part.size() > kLarge) return 256;
  return network.weights.size() > kLarge && part.size() > kLarge / 100 ? 1024 : 2048;
}

RunExport export_network(const Checkpoint& checkpoint, const std::string& out) {
  Network network = checkpoint.best ? checkpoint.best->network : checkpoint.averaged;
  network.notes["run_cpu_minutes"] = fmt::format("{:.1f}", checkpoint.counters.cpu_seconds / 60);
  for (const NetworkPart& part : network.shape.parts()) {
    const float steps = rounding_steps(network, part);
    for (float& weight : std::span(network.weights).subspan(part.offset, part.size())) {
      weight = static_cast<float>(std::lround(weight * steps)) / steps;
    }
  }
  write_file(out, network_bytes(network, Storage::Float16));
  return {std::ssize(network.weights), "weights"};
}

}  // namespace

RunExport export_run(const std::string& folder, const std::string& format, const std::string& out) {
  if (!format.empty() && format != "samples" && format != "safetensors" && format != "network") {
    refuse_unknown("format of a run", format, {"samples", "network"});
  }
  if (out.empty()) refuse("say where to write it, as in --out samples.safetensors");
  check_replaceable(out, format == "network" ? Output::Network : Output::Samples);
  const Checkpoint checkpoint = read_checkpoint(folder + "/" + std::string(kCheckpointName));
  return format == "network" ? export_network(checkpoint, out) : export_samples(checkpoint, out);
}

}  // namespace tablier
