// A training config to and from TOML.

#include <algorithm>
#include <sstream>

#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"
#include "engine/support/toml.hpp"
#include "engine/support/unicode.hpp"
#include "engine/support/version.hpp"
#include "train/config_keys.hpp"

namespace tablier {
namespace {

/// Reads one TOML value into a key's field.
struct ValueReader {
  const ConfigKey& key;
  const toml::node& node;

  void operator()(bool* field) const {
    if (!node.is_boolean()) refuse("{} must be true or false", key.name);
    *field = node.value_or(false);
  }

  void operator()(std::string* field) const {
    if (!node.is_string()) refuse("{} must be a text in quotes", key.name);
    *field = node.value_or(std::string());
  }

  void operator()(int* field) const { *field = static_cast<int>(number(true)); }
  void operator()(double* field) const { *field = number(false); }

  template <class Item>
  void operator()(std::vector<Item>* field) const {
    if (!node.is_array()) refuse("{} must be a list in square brackets", key.name);
    field->clear();
    for (const toml::node& item : *node.as_array()) ValueReader{key, item}(&field->emplace_back());
  }

  double number(bool whole) const {
    const double value = node.value_or(-1.0);
    const bool within = value >= key.range.least && value <= key.range.most;
    if (!node.is_number() || !within || (whole && value != static_cast<int>(value))) {
      refuse("{} must be a {}number from {} to {}", key.name, whole ? "whole " : "",
             key.range.least, key.range.most);
    }
    return value;
  }
};

std::string toml_text(bool value) { return value ? "true" : "false"; }
std::string toml_text(int value) { return std::to_string(value); }
std::string toml_text(double value) { return fmt::format("{}", value); }

std::string toml_text(const std::string& value) {
  std::string text = "\"";
  // A path may be in any encoding, in some of which a backslash is half of a character.
  for (const unsigned char letter : unicode::is_utf8(value) ? value : decode_text(value)) {
    if (letter == '"' || letter == '\\') text += '\\';
    text +=
        letter < ' ' || letter == 127 ? fmt::format("\\u{:04x}", letter) : std::string(1, letter);
  }
  return text + '"';
}

template <class Item>
std::string toml_text(const std::vector<Item>& values) {
  std::vector<std::string> items;
  items.reserve(values.size());
  for (const Item& value : values) items.push_back(toml_text(value));
  return "[" + join(items, ", ") + "]";
}

std::string value_text(const ConfigKey& key) {
  return std::visit([](const auto* field) { return toml_text(*field); }, key.field);
}

/// Also takes a key without its section, as no two sections share one.
ConfigKey find_key(TrainConfig& config, std::string_view name) {
  std::string wanted = fold(name);
  std::ranges::replace(wanted, '-', '_');
  const bool bare = wanted.find('.') == std::string::npos;
  std::vector<std::string> known;
  for (const ConfigKey& key : keys_of(config)) {
    if (known.emplace_back(bare ? key.name.substr(key.name.find('.') + 1) : key.name) == wanted) {
      return key;
    }
  }
  refuse_unknown("key", name, known);
}

/// A seed above 2^63 is no TOML integer, and stands in quotes.
std::uint64_t read_seed(const toml::node& node) {
  const std::string text = node.is_integer() ? std::to_string(node.value_or<std::int64_t>(0))
                                             : node.value_or(std::string());
  const std::optional<std::uint64_t> seed = to_unsigned(text);
  if (!seed) refuse("seed must be a whole number from 0");
  return *seed;
}

void apply_value(TrainConfig& config, const std::string& name, const toml::node& node) {
  if (name == "version") return;
  if (name == "seed") {
    config.seed = read_seed(node);
  } else if (name == "init") {
    ValueReader{{name, &config.init, {}, {}}, node}(&config.init);
  } else if (name == "game") {
    const std::string game = node.value_or(std::string());
    if (Spec(game).name() != Spec(config.game).name() &&
        find_game(Spec(game).name()).name != Spec(config.game).name()) {
      refuse("this config is for {}, not for {}", game, config.game);
    }
  } else {
    const ConfigKey key = find_key(config, name);
    std::visit(ValueReader{key, node}, key.field);
  }
}

void apply_table(TrainConfig& config, const toml::table& table, const std::string& section,
                 const std::string& source) {
  for (const auto& [key, node] : table) {
    const std::string name = section + std::string(key.str());
    if (node.is_table() && section.empty()) {
      apply_table(config, *node.as_table(), name + ".", source);
    } else {
      at_place(fmt::format("{}:{}", source, node.source().begin.line),
               [&, &value = node] { apply_value(config, name, value); });
    }
  }
}

}  // namespace

void apply_toml(TrainConfig& config, std::string_view text, const std::string& source) {
  apply_table(config, parse_toml(text, source), "", source);
}

void apply_setting(TrainConfig& config, std::string_view setting) {
  const std::size_t equals = setting.find('=');
  if (equals == std::string_view::npos) refuse("--set takes key=value, not {}", quote(setting));
  const std::string value(trim(setting.substr(equals + 1)));
  toml::table table;
  try {
    table = parse_toml("value = " + value, "--set");
  } catch (const InputError&) {
    table.insert("value", value);  // A text needs no quotes here.
  }
  at_place("--set " + quote(setting), [&] {
    apply_value(config, std::string(trim(setting.substr(0, equals))), *table.get("value"));
  });
}

std::string config_toml(const TrainConfig& config) {
  const std::string seed = std::to_string(config.seed);
  std::string text = fmt::format("game = {}\nseed = {}\nversion = \"{}\"\n", toml_text(config.game),
                                 config.seed >> 63 != 0 ? toml_text(seed) : seed, build_version());
  if (!config.init.empty()) text += fmt::format("init = {}\n", toml_text(config.init));
  TrainConfig copy = config;
  std::string_view section;
  for (const ConfigKey& key : keys_of(copy)) {
    const std::size_t dot = key.name.find('.');
    if (section != key.name.substr(0, dot)) {
      section = key.name.substr(0, dot);
      text += fmt::format("\n[{}]\n", section);
    }
    text +=
        fmt::format("{:<32} # {}\n",
                    fmt::format("{} = {}", key.name.substr(dot + 1), value_text(key)), key.meaning);
  }
  return text;
}

std::string toml_as_json(std::string_view text) {
  std::ostringstream json;
  json.imbue(std::locale::classic());
  json << toml::json_formatter(toml::parse(text), toml::format_flags::quote_dates_and_times);
  std::string line = json.str();
  std::erase(line, '\n');
  return line;
}

std::vector<std::string> differences(const TrainConfig& config, const TrainConfig& base) {
  TrainConfig one = config;
  TrainConfig other = base;
  const std::vector<ConfigKey> keys = keys_of(one);
  const std::vector<ConfigKey> base_keys = keys_of(other);
  std::vector<std::string> found;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::string value = value_text(keys[i]);
    if (value != value_text(base_keys[i]))
      found.push_back(fmt::format("{}={}", keys[i].name, value));
  }
  return found;
}

}  // namespace tablier
