#include "train/run/folder.hpp"

#include <ctime>
#include <filesystem>

#include "engine/support/files.hpp"
#include "os/files.hpp"
#include "train/run/metrics.hpp"

namespace tablier {
namespace {

constexpr std::string_view kEventsName = "events.out.tfevents.tablier";

void make_folder(const std::string& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) refuse("cannot make the folder {}: {}", folder, error.message());
}

}  // namespace

RunFolder::RunFolder(std::string folder) : folder_(std::move(folder)) {
  make_folder(folder_);
  lock_ = os::open(path("lock"), os::Open::Append);
  if (!lock_) refuse("cannot write in {}: {}", folder_, system_message());
  if (!lock_.try_lock()) {
    refuse("another process is training in {}; stop it, or give another folder to --out", folder_);
  }
}

std::optional<Checkpoint> RunFolder::load() const {
  if (std::filesystem::exists(path(kCheckpointName))) return read_checkpoint(path(kCheckpointName));
  for (const char* name :
       {"best.safetensors", "latest.safetensors", "metrics.jsonl", "config.toml"}) {
    if (std::filesystem::exists(path(name))) {
      refuse(
          "{} has no {} to resume from, and a new run would overwrite its {}; give another "
          "folder to --out",
          folder_, kCheckpointName, name);
    }
  }
  return std::nullopt;
}

void RunFolder::restore(const Checkpoint& checkpoint) {
  began_ = static_cast<double>(std::time(nullptr)) - checkpoint.counters.seconds;
  write_file(path("config.toml"), config_toml(checkpoint.config));
  write_file(path("metrics.jsonl"), checkpoint.metrics);
  // TensorBoard keeps the event file open, so that one is mended in place.
  append(kEventsName, "");
  const TensorBoardRepair repair =
      tensorboard_repair(read_file(path(kEventsName)), metric_scalars(checkpoint.metrics, began_));
  std::filesystem::resize_file(path(kEventsName), repair.kept);
  append(kEventsName, repair.appended);
}

void RunFolder::save(const Checkpoint& checkpoint) const {
  write_checkpoint(path(kCheckpointName), checkpoint);
  write_file(path("latest.safetensors"), network_bytes(checkpoint.averaged));
  write_file(path("best.safetensors"),
             network_bytes(checkpoint.best ? checkpoint.best->network : checkpoint.averaged));
}

void RunFolder::append_metrics(const std::string& line) const {
  append("metrics.jsonl", line);
  append(kEventsName, tensorboard_records(metric_scalars(line, began_)));
}

void RunFolder::keep(const Snapshot& snapshot) const {
  make_folder(path("networks"));
  write_file(path("networks/" + snapshot.name() + ".safetensors"), network_bytes(snapshot.network));
}

void RunFolder::append(std::string_view name, std::string_view bytes) const {
  const Descriptor file = os::open(path(name), os::Open::Append);
  if (!file || !file.write(bytes)) fail("cannot write {}: {}", path(name), system_message());
}

}  // namespace tablier
