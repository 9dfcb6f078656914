#include "arena/export/replacing.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <string_view>

#include "arena/report/families.hpp"
#include "arena/store/reader.hpp"
#include "engine/support/error.hpp"
#include "engine/support/input_file.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// The folder of the run that `file` is a part of, or an empty path.
std::filesystem::path owning_run(const std::filesystem::path& file) {
  constexpr std::array<std::string_view, 6> kParts{
      "checkpoint.safetensors", "best.safetensors",           "latest.safetensors", "config.toml",
      "metrics.jsonl",          "events.out.tfevents.tablier"};
  std::filesystem::path folder = file.parent_path();
  if (folder.filename() == "networks" && file.filename().native().starts_with("gen-")) {
    folder = folder.parent_path();
  } else if (std::ranges::count(kParts, file.filename().native()) == 0) {
    return {};
  }
  std::error_code missing;
  return std::filesystem::exists(folder / kParts.front(), missing) ? folder : "";
}

bool holds_tensors(std::string_view start) {
  constexpr std::size_t kLengthBytes = 8;
  return start.size() > kLengthBytes && start[kLengthBytes - 1] == '\0' &&
         start[kLengthBytes] == '{';
}

void check_tensors(const std::string& path, std::string_view start, Output output) {
  const auto says = [&](std::string_view format) {
    return start.find(fmt::format(R"("format":"tablier-{}")", format)) != std::string_view::npos;
  };
  if (output == Output::Network && says("network")) return;
  if (output == Output::Samples && says("samples")) return;
  if (output == Output::Proof && says("proof")) return;
  if (output == Output::Book && says("book")) return;
  refuse("{} holds {}; give --out another", path,
         says("network")      ? "a network"
         : says("samples")    ? "samples"
         : says("checkpoint") ? "a run's checkpoint"
                              : "tensors");
}

/// Whether a file that is neither a store nor tensors passes for an earlier `output`.
bool passes_for(const std::string& path, std::string_view start, Output output) {
  const std::string name = fold(path);
  if (output == Output::Games) return true;
  if (output == Output::Curves) return start.starts_with(kCurvesHeader);
  // A zip archive begins with a header of 30 bytes, and then the name of its first file.
  if (output == Output::Labels) return start.starts_with("PK") && start.find("format.npy") == 30;
  if (output != Output::Page) return name.ends_with(".safetensors");
  return name.ends_with(".html") || name.ends_with(".htm") || start.starts_with("<!doctype html");
}

}  // namespace

void check_replaceable(const std::string& path, Output output) {
  std::error_code error;
  if (!std::filesystem::is_regular_file(path, error)) return;
  const std::filesystem::path run = owning_run(std::filesystem::canonical(path, error));
  if (!run.empty()) {
    refuse("{} is part of the run in {}; give --out another", path, run.filename().string());
  }
  if (is_store_file(path)) refuse("{} is a results store; give --out another", path);
  std::string start;
  InputFile(path, InputFile::Content::Bytes).append_block(start);
  if (holds_tensors(start)) {
    check_tensors(path, start, output);
  } else if (!start.empty() && !passes_for(path, start, output)) {
    refuse("{} exists, and is no {}; give --out another, or remove it", path,
           output == Output::Page     ? "page"
           : output == Output::Curves ? "file of curves"
           : output == Output::Labels ? "file of labels"
                                      : "safetensors file");
  }
}

}  // namespace tablier
