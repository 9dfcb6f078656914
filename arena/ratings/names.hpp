#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

// The one rule for the names in results, whatever their format.

namespace tablier {

/// Equal for names that differ only in letter case, spacing, or how Unicode spells a character.
/// Accents stay: they may tell two people apart.
std::string name_key(std::string_view name);

/// What stands in a seat, to judge by its name alone.
enum class Entrant : std::uint8_t { Player, Unknown, Bye };

/// An empty name, `?` and `-` are unknown; `bye` and its translations are byes.
Entrant entrant_named(std::string_view name);

/// The same, but a seat that an agent fills has a player in it, whatever that is called.
Entrant entrant_of(std::string_view name, std::string_view agent);

/// Lets the first spelling of a name stand for all that have its `name_key`.
class Spellings {
 public:
  struct Name {
    std::string first;
    Entrant entrant = Entrant::Player;
  };

  /// If `name` is a new way to spell a known name, `warning` is set to say so.
  const Name& meet(std::string_view name, std::string& warning);

 private:
  std::unordered_map<std::string, Name> by_spelling_;
  std::unordered_map<std::string, std::string> first_by_key_;
};

}  // namespace tablier
