#include "arena/tune/parameter.hpp"

#include <algorithm>
#include <cmath>

#include "agents/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

std::string_view key_of(std::string_view text) { return trim(text.substr(0, text.rfind('='))); }

/// Every key that the agent's kind reads, with the value in force.
std::vector<Option> options_of(const GamePtr& game, std::string_view agent) {
  Player player = load_player(game, agent);
  Spec spec(agent);
  std::ranges::find(all_agent_kinds(), spec.name(), &AgentKind::name)->load(game, spec, player);
  return spec.options();
}

}  // namespace

std::string Parameter::text(double value) const {
  const int decimals = whole ? 0 : 3 - static_cast<int>(std::floor(std::log10(most - least)));
  const double unit = std::pow(10, std::max(decimals, 0));
  const double rounded = std::clamp(std::round(value * unit) / unit, least, most) + 0.0;
  return whole ? fmt::format("{:.0f}", rounded) : fmt::format("{}", rounded);
}

Parameter parse_parameter(std::string_view text, std::string_view in_force) {
  constexpr double kLargest = 1e12;
  constexpr double kNarrowest = 1e-9;
  const std::string_view range = text.substr(text.rfind('=') + 1);
  const std::size_t dots = range.find("..");
  const std::optional<double> least = to_real(trim(range.substr(0, dots)));
  const std::optional<double> most =
      dots == std::string_view::npos ? std::nullopt : to_real(trim(range.substr(dots + 2)));
  if (range.size() == text.size() || key_of(text).empty() || !least || !most) {
    refuse("--param {}: write KEY=LEAST..MOST, as in c=0.1..3.0", quote(text));
  }
  if (*most - *least < kNarrowest || std::max(-*least, *most) > kLargest) {
    refuse("--param {}: LEAST must be below MOST, and both within {} of 0", quote(text), kLargest);
  }
  Parameter parameter{.key = std::string(key_of(text)), .least = *least, .most = *most};
  parameter.whole = to_integer(trim(range.substr(0, dots))) &&
                    to_integer(trim(range.substr(dots + 2))) &&
                    (in_force.empty() || to_integer(in_force));
  const std::optional<double> first = in_force.empty() ? (*least + *most) / 2 : to_real(in_force);
  if (!first)
    refuse("--param {}: its value is {}, which is no number", quote(text), quote(in_force));
  if (*first < *least || *first > *most) {
    refuse("--param {}: the agent has {}={}; widen the range, or give the agent a value within it",
           quote(text), parameter.key, in_force);
  }
  parameter.first = *first;
  return parameter;
}

std::vector<Parameter> load_parameters(const GamePtr& game, std::string_view agent,
                                       const std::vector<std::string>& texts) {
  if (texts.empty() || texts.size() > kMostParameters) {
    refuse("give from 1 to {} keys to tune, each as --param KEY=LEAST..MOST", kMostParameters);
  }
  const std::vector<Option> options = options_of(game, agent);
  std::vector<Parameter> parameters;
  for (const std::string& text : texts) {
    const auto same = [&](const auto& other) { return fold(other.key) == fold(key_of(text)); };
    if (std::ranges::any_of(parameters, same)) refuse("--param has {} twice", quote(key_of(text)));
    const auto option = std::ranges::find_if(options, same);
    parameters.push_back(parse_parameter(text, option == options.end() ? "" : option->value));
    // Where the agent says what it takes, that decides.
    if (option != options.end() && option->range.starts_with("a ")) {
      parameters.back().whole = option->range.starts_with("a whole");
    }
  }
  return parameters;
}

std::string with_values(std::string_view agent, std::span<const Parameter> parameters,
                        std::span<const double> values) {
  Spec spec(agent);
  std::string text = spec.name();
  for (const auto& entry : spec.family("")) {
    const std::string key = fold(entry.first);
    const auto tuned = [&](const Parameter& parameter) { return fold(parameter.key) == key; };
    if (key == "name" || std::ranges::any_of(parameters, tuned)) continue;
    text = Spec::with(text, entry.first, entry.second);
  }
  for (std::size_t i = 0; i < parameters.size(); ++i) {
    text = Spec::with(text, parameters[i].key, parameters[i].text(values[i]));
  }
  return text;
}

}  // namespace tablier
