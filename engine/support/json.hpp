#pragma once

#include <nlohmann/json.hpp>
#include <string>

// Slow to compile: include it in source files only, and in few.

namespace tablier {

/// Keeps its keys in the order written.
using Json = nlohmann::ordered_json;

/// On one line. Bytes that are not UTF-8, as in a file's name, become U+FFFD.
inline std::string json_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace tablier
