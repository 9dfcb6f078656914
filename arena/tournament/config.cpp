#include "arena/tournament/config.hpp"

#include <algorithm>
#include <limits>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"
#include "engine/support/toml.hpp"

namespace tablier {
namespace {

/// One table of the file. Reading a key declares it, and `finish` refuses any other.
class Section {
 public:
  Section(const toml::table& table, const std::string& file) : table_(table), file_(file) {}

  std::string place(const toml::node& node) const {
    return fmt::format("{}:{}", file_, node.source().begin.line);
  }

  const toml::node* find(const char* key) {
    known_.emplace_back(key);
    return table_.get(key);
  }

  /// The items of a list. Any other value stands for a list of one.
  std::vector<const toml::node*> items(const char* key) {
    const toml::node* node = find(key);
    if (node == nullptr) return {};
    if (!node->is_array()) return {node};
    std::vector<const toml::node*> list;
    for (const toml::node& item : *node->as_array()) list.push_back(&item);
    return list;
  }

  std::string text_of(const toml::node& node, std::string_view key) const {
    if (!node.is_string() || node.as_string()->get().empty()) {
      refuse("{}: {} takes text in quotes, and not empty", place(node), key);
    }
    return node.as_string()->get();
  }

  std::string text(const char* key) {
    const toml::node* node = find(key);
    return node == nullptr ? "" : text_of(*node, key);
  }

  std::vector<std::string> texts(const char* key) {
    std::vector<std::string> list;
    for (const toml::node* item : items(key)) list.push_back(text_of(*item, key));
    return list;
  }

  std::optional<bool> flag(const char* key) {
    const toml::node* node = find(key);
    if (node == nullptr) return std::nullopt;
    if (!node->is_boolean()) refuse("{}: {} must be true or false", place(*node), key);
    return node->as_boolean()->get();
  }

  template <class Number>
  std::optional<Number> number(const char* key, Range<double> range) {
    const toml::node* node = find(key);
    if (node == nullptr) return std::nullopt;
    constexpr bool kWhole = std::is_integral_v<Number>;
    const auto within = [&](double value) { return value >= range.least && value <= range.most; };
    if (const auto* whole = node->as_integer();
        whole && within(static_cast<double>(whole->get()))) {
      return static_cast<Number>(whole->get());
    }
    if (const auto* real = node->as_floating_point(); !kWhole && real && within(real->get())) {
      return static_cast<Number>(real->get());
    }
    refuse("{}: {} must be a {}number from {} to {}", place(*node), key, kWhole ? "whole " : "",
           range.least, range.most);
  }

  void finish() const {
    for (const auto& [key, node] : table_) {
      const std::string_view name = key.str();
      if (std::ranges::count(known_, name) > 0) continue;
      at_place(place(node), [&] { refuse_unknown("key", name, known_); });
    }
  }

 private:
  const toml::table& table_;
  const std::string& file_;
  std::vector<std::string> known_;
};

std::string read_clock(Section& section) {
  const toml::node* node = section.find("clock");
  if (node == nullptr) return "";
  std::string clock =
      node->is_number() ? fmt::format("{}", node->value_or(0.0)) : section.text_of(*node, "clock");
  at_place(section.place(*node), [&] { parse_clock(clock); });
  return clock;
}

EventConfig read_event_config(Section& section) {
  return {.terms = {.games = section.number<int>("games", Terms::kGames),
                    .time = section.number<double>("time", Terms::kTime),
                    .nodes = section.number<int>("nodes", Terms::kNodes),
                    .depth = section.number<int>("depth", Terms::kDepth),
                    .clock = read_clock(section),
                    .openings = section.text("openings"),
                    .opening_plies = section.number<int>("opening_plies", Terms::kOpeningPlies)},
          .gauntlet = section.flag("gauntlet"),
          .table_size = section.number<int>("table_size", EventConfig::kTableSize),
          .run_agent = section.text("run_agent")};
}

Event read_event(const toml::table& table, const std::string& file) {
  Section section(table, file);
  Event event{section.text("name"), section.texts("agents"), read_event_config(section)};
  section.finish();
  if (event.game.empty()) {
    refuse("{}: this game has no name; add one, such as name = \"moulin\"", section.place(table));
  }
  return event;
}

}  // namespace

EventConfig EventConfig::over(const EventConfig& others) const {
  return {.terms = terms.over(others.terms),
          .gauntlet = gauntlet ? gauntlet : others.gauntlet,
          .table_size = table_size ? table_size : others.table_size,
          .run_agent = run_agent.empty() ? others.run_agent : run_agent};
}

TournamentConfig parse_tournament_config(std::string_view text, const std::string& place) {
  const toml::table root = parse_toml(text, place);
  Section section(root, place);
  if (const toml::array* games = root["games"].as_array()) {
    refuse("{}: games is how many each table plays; what is played goes under game",
           section.place(*games));
  }
  constexpr Range<double> kSeeds{0, static_cast<double>(std::numeric_limits<std::int64_t>::max())};
  TournamentConfig config{.agents = section.texts("agents"),
                          .common = read_event_config(section),
                          .seed = section.number<std::uint64_t>("seed", kSeeds),
                          .store = section.text("db"),
                          .anchors = section.texts("anchor")};
  for (const toml::node* item : section.items("game")) {
    config.events.push_back(item->is_table() ? read_event(*item->as_table(), place)
                                             : Event{section.text_of(*item, "game")});
  }
  section.finish();
  if (config.events.empty()) refuse("{} names no game; add one, such as game = \"moulin\"", place);
  return config;
}

TournamentConfig load_tournament_config(const std::string& path) {
  return parse_tournament_config(read_toml_text(path), path);
}

}  // namespace tablier
