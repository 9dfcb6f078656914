#include "agents/outside/options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "agents/outside/replies.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {

std::string DeclaredOption::objection_to(std::string_view value) const {
  const auto same = [&](const std::string& choice) { return fold(choice) == fold(value); };
  if (!choices.empty() && std::ranges::none_of(choices, same)) {
    return "one of " + printable(join(choices, ", "));
  }
  if (!numeric) return "";
  const std::optional<double> number = to_real(value);
  if (number && *number >= least.value_or(*number) && *number <= most.value_or(*number)) return "";
  return "a number" + (least ? fmt::format(" from {}", *least) : "") +
         (most ? fmt::format(" up to {}", *most) : "");
}

std::optional<DeclaredOption> parse_ugi_option(std::string_view line) {
  const std::optional<std::string> name = declared_ugi_option(line);
  if (!name) return std::nullopt;
  DeclaredOption option{.name = *name};
  const std::string_view type = word_after(line, "type");
  if (type.empty()) return option;
  // The name may hold any of the words that follow it.
  const std::string_view rest = line.substr(type.data() - line.data());
  if (type == "check") option.choices = {"true", "false"};
  if (type == "spin") {
    option.numeric = true;
    option.least = to_real(word_after(rest, "min"));
    option.most = to_real(word_after(rest, "max"));
  }
  if (type != "combo") return option;
  for (const std::string_view word : words(rest)) {
    if (word == "var") {
      option.choices.emplace_back();
    } else if (!option.choices.empty()) {
      option.choices.back().append(option.choices.back().empty() ? "" : " ").append(word);
    }
  }
  return option;
}

std::optional<DeclaredOption> parse_hub_param(std::string_view line) {
  const HubLine fields(line);
  if (fields.command != "param") return std::nullopt;
  const auto field = [&](std::string_view key) { return fields.find(key).value_or(""); };
  DeclaredOption option{.name = std::string(field("name")),
                        .numeric = field("type") == "int" || field("type") == "real",
                        .least = to_real(field("min")),
                        .most = to_real(field("max"))};
  if (field("type") == "bool") option.choices = {"true", "false"};
  for (const std::string_view choice : words(field("values"))) option.choices.emplace_back(choice);
  return option;
}

}  // namespace tablier
