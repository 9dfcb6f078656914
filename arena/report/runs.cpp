#include "arena/report/runs.hpp"

#include <cmath>

#include "arena/ratings/anchoring.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/input_file.hpp"
#include "engine/support/json.hpp"
#include "engine/support/json_shape.hpp"
#include "engine/support/text.hpp"
#include "engine/support/toml.hpp"

namespace tablier {
namespace {

/// One spelling for each value that a training config can hold.
std::string setting_text(const toml::node& node) {
  if (const auto* text = node.as_string()) return '"' + text->get() + '"';
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) return fmt::format("{}", real->get());
  if (const auto* flag = node.as_boolean()) return flag->get() ? "true" : "false";
  if (!node.is_array()) return "?";
  std::vector<std::string> items;
  for (const toml::node& item : *node.as_array()) items.push_back(setting_text(item));
  return "[" + join(items, ", ") + "]";
}

/// Takes any key, since the run may be another release's.
void add_settings(const toml::table& table, const std::string& prefix, TrainingRun& run) {
  constexpr std::size_t kLongestKey = 200;
  for (const auto& [key, node] : table) {
    const std::string name = prefix + std::string(key.str());
    if (name.size() > kLongestKey) {
      refuse("the key {} is longer than the limit of {} bytes", quote(name), kLongestKey);
    }
    if (node.is_table()) {
      add_settings(*node.as_table(), name + ".", run);
    } else if (name == "seed") {
      run.seed = node.is_string() ? node.as_string()->get() : setting_text(node);
    } else if (name != "version") {
      run.settings[name] = setting_text(node);
    }
  }
}

void keep_number(RunMetrics& metrics, const std::string& key, const Json& value) {
  constexpr double kLargest = 1e100;
  if (value.is_boolean()) metrics[key] = value.get<bool>() ? 1 : 0;
  if (value.is_number() && std::abs(value.get<double>()) < kLargest) metrics[key] = value;
}

/// The scale of a run whose metrics don't name it, as those of the first release don't.
std::string scale_in(const toml::table& config) {
  std::vector<std::string> anchors;
  if (const toml::array* list = config.at_path("rating.anchors").as_array()) {
    for (const toml::node& anchor : *list) anchors.push_back(anchor.value_or(std::string()));
  }
  return anchors == std::vector<std::string>{"reference"} ? "" : scale_of_anchors(anchors);
}

RunMetrics metrics_of(const Json& object) {
  RunMetrics metrics;
  for (const auto& [key, value] : object.items()) {
    keep_number(metrics, key, value);
    for (std::size_t i = 0; value.is_array() && i < value.size(); ++i) {
      keep_number(metrics, fmt::format("{}.{}", key, i), value[i]);
    }
  }
  return metrics;
}

}  // namespace

TrainingRun read_training_run(const std::string& folder) {
  constexpr std::size_t kLongestLine = 1 << 14;
  const std::string path = folder.substr(0, folder.find_last_not_of('/') + 1);
  const std::string config = path + "/config.toml";
  if (!path_exists(config)) {
    refuse("{} holds no config.toml; give a folder that `train --out` wrote", folder);
  }
  TrainingRun run;
  run.name = path.substr(path.rfind('/') + 1);
  const toml::table root = parse_toml(read_toml_text(config), config);
  at_place(config, [&] { add_settings(root, "", run); });
  run.game = root["game"].value_or(std::string());
  run.scale = scale_in(root);
  if (run.game.empty()) refuse("{} has no line game = \"...\"", config);

  const std::string metrics = path + "/metrics.jsonl";
  if (!path_exists(metrics)) return run;  // the first generation is not over
  const std::string text = decode_text(read_text_bytes(metrics, 1 << 28));
  const std::vector<std::string_view> lines = split(text, '\n');
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (trim(lines[i]).empty()) continue;
    if (lines[i].size() > kLongestLine) {
      refuse("{}:{}: the line is longer than the limit of {} bytes", metrics, i + 1, kLongestLine);
    }
    at_place(fmt::format("{}:{}", metrics, i + 1), [&] { check_json_shape(lines[i]); });
    const Json object = Json::parse(lines[i], nullptr, false);
    if (object.is_object()) {
      run.generations.push_back(metrics_of(object));
      if (object.contains("scale") && object["scale"].is_string()) run.scale = object["scale"];
    } else if (i + 1 < lines.size()) {
      refuse("{}:{}: the line is not a JSON object; mend it or remove it", metrics, i + 1);
    }
  }
  return run;
}

}  // namespace tablier
