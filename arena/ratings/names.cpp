#include "arena/ratings/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/support/text.hpp"

namespace tablier {

Entrant entrant_named(std::string_view name) {
  constexpr std::array<std::string_view, 6> kByes{"bye",      "exempt", "exempte",
                                                  "exemptee", "vrij",   "spielfrei"};
  if (name.find_first_not_of("?- \t") == std::string_view::npos) return Entrant::Unknown;
  constexpr std::size_t kLongestBye = 20;
  if (name.size() > kLongestBye) return Entrant::Player;
  // Pairing programs set the word off, as in (bye), -BYE- and *bye*.
  std::string word = fold(name);
  std::erase_if(word,
                [](char c) { return std::string_view(" -*()[]<>").find(c) != std::string::npos; });
  return std::ranges::count(kByes, word) > 0 ? Entrant::Bye : Entrant::Player;
}

Entrant entrant_of(std::string_view name, std::string_view agent) {
  return name.empty() || agent.empty() || agent == "?" ? entrant_named(name) : Entrant::Player;
}

const Spellings::Name& Spellings::meet(std::string_view name, std::string& warning) {
  const auto [place, added] = by_spelling_.try_emplace(std::string(name));
  Name& known = place->second;
  if (!added) return known;
  known = {std::string(name), entrant_named(name)};
  if (known.entrant != Entrant::Player) return known;
  known.first = first_by_key_.try_emplace(name_key(name), name).first->second;
  if (known.first != name)
    warning = fmt::format("taking {} for {}", quote(name), quote(known.first));
  return known;
}

std::vector<std::string> Spellings::respell(std::vector<std::string>& names) {
  std::vector<std::string> warnings;
  for (std::string& name : names) {
    std::string warning;
    name = meet(name, warning).first;
    if (!warning.empty()) warnings.push_back(std::move(warning));
  }
  return warnings;
}

}  // namespace tablier
