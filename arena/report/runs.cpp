#include "arena/report/runs.hpp"

#include <unistd.h>

#include <cmath>

#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/input_file.hpp"
#include "engine/support/json.hpp"
#include "engine/support/json_shape.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// The run writes its own config, a key to a line, so its values can be compared as text.
void read_settings(std::string_view text, TrainingRun& run) {
  std::string table;
  std::string key;
  for (std::string_view line : split(text, '\n')) {
    line = trim(line);
    if (line.empty() || line[0] == '#') continue;
    const std::size_t sign = line.find('=');
    if (sign != std::string_view::npos) {
      key = table + std::string(trim(line.substr(0, sign)));
      run.settings[key] = trim(line.substr(sign + 1));
    } else if (line[0] == '[') {
      table = std::string(trim(line.substr(1, line.find(']') - 1))) + ".";
    } else {
      run.settings[key] += line;  // a list that goes on
    }
  }
  run.seed = run.settings["seed"].substr(0, run.settings["seed"].find_first_of(" #"));
  run.settings.erase("seed");
  run.settings.erase("version");
}

/// The string at the start of a TOML value, or "" if there is none.
std::string leading_string(std::string_view value) {
  if (!value.starts_with('"') && !value.starts_with('\'')) return "";
  std::string text;
  for (std::size_t at = 1; at < value.size(); ++at) {
    if (value[at] == value[0]) return text;
    if (value[0] == '"' && value[at] == '\\' && at + 1 < value.size()) ++at;
    text += value[at];
  }
  return "";
}

void keep_number(RunMetrics& metrics, const std::string& key, const Json& value) {
  constexpr double kLargest = 1e100;
  if (value.is_boolean()) metrics[key] = value.get<bool>() ? 1 : 0;
  if (value.is_number() && std::abs(value.get<double>()) < kLargest) metrics[key] = value;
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
  if (::access(config.c_str(), F_OK) != 0) {
    refuse("{} holds no config.toml; give a folder that `train --out` wrote", folder);
  }
  TrainingRun run;
  run.name = path.substr(path.rfind('/') + 1);
  read_settings(decode_text(read_file(config, 1 << 20)), run);
  run.game = leading_string(run.settings["game"]);
  if (run.game.empty()) refuse("{} has no line game = \"...\"", config);

  const std::string metrics = path + "/metrics.jsonl";
  if (::access(metrics.c_str(), F_OK) != 0) return run;  // the first generation is not over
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
    } else if (i + 1 < lines.size()) {
      refuse("{}:{}: the line is not a JSON object; mend it or remove it", metrics, i + 1);
    }
  }
  return run;
}

}  // namespace tablier
