#include "arena/ratings/names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/support/text.hpp"
#include "engine/support/unicode.hpp"

namespace tablier {

std::string name_key(std::string_view name) {
  std::string caseless = unicode::caseless(name);
  // PDN and PGN write a control character as a space.
  std::ranges::replace_if(caseless, [](unsigned char byte) { return byte < ' '; }, ' ');
  std::string key;
  for (const std::string_view word : words(caseless)) {
    key.append(key.empty() ? "" : " ").append(word);
  }
  return key;
}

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
  known = {first_by_key_.try_emplace(name_key(name), name).first->second, entrant_named(name)};
  if (known.first != name && known.entrant == Entrant::Player) {
    warning = fmt::format("taking {} for {}", quote(name), quote(known.first));
  }
  return known;
}

}  // namespace tablier
