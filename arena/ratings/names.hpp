#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "engine/support/name_key.hpp"

// The one rule for the names in results, whatever their format.

namespace tablier {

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

  /// Replaces each name by the spelling that stands for it, and gives the warnings.
  std::vector<std::string> respell(std::vector<std::string>& names);

 private:
  std::unordered_map<std::string, Name> by_spelling_;
  std::unordered_map<std::string, std::string> first_by_key_;
};

}  // namespace tablier
