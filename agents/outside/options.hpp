#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablier {

/// An option as an engine declares it in its handshake.
struct DeclaredOption {
  std::string name;
  bool numeric = false;
  std::optional<double> least{};
  std::optional<double> most{};
  std::vector<std::string> choices{};  ///< Empty if it lists none.

  /// What it takes, such as "a number from 1 to 50", if `value` is not that; otherwise empty.
  std::string objection_to(std::string_view value) const;
};

/// Reads UGI's and UCI's `option name NAME type spin default 5 min 1 max 50`.
std::optional<DeclaredOption> parse_ugi_option(std::string_view line);

/// Reads Hub 2's `param name=NAME value=5 type=int min=1 max=50`.
std::optional<DeclaredOption> parse_hub_param(std::string_view line);

}  // namespace tablier
