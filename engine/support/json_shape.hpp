#pragma once

#include <string_view>

namespace tablier {

/// The most that a JSON text may have. An object that keeps its order finds a key by looking at
/// them all, and copies its values by recursion.
struct JsonShape {
  int depth = 16;
  int fields = 2000;
};

/// Refuses what would take a parser deep, or long, before it starts.
void check_json_shape(std::string_view text, const JsonShape& most = {});

}  // namespace tablier
