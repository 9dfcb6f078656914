#pragma once

#include <optional>
#include <string>
#include <vector>

#include "app/web/exchange.hpp"
#include "engine/support/spec.hpp"

namespace tablier::web {

/// The named values of a request, from its query and its JSON body alike. Each is a text, a number
/// or a list of those.
class Fields {
 public:
  explicit Fields(const Request& request);

  std::optional<std::string> text(const std::string& key) const;
  std::vector<std::string> list(const std::string& key) const;
  std::optional<int> integer(const std::string& key, Range<int> range) const;
  std::optional<double> real(const std::string& key, Range<double> range) const;

 private:
  std::map<std::string, std::vector<std::string>> values_;
};

/// `text` as a whole number in `range`; otherwise refuses it as the value of `key`.
int integer_field(std::string_view key, std::string_view text, Range<int> range);

}  // namespace tablier::web
