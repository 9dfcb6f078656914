#include "engine/support/json_shape.hpp"

#include "engine/support/error.hpp"

namespace tablier {

void check_json_shape(std::string_view text, const JsonShape& most) {
  int depth = 0;
  int fields = 0;
  bool in_string = false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char letter = text[i];
    if (letter == '"') in_string = !in_string;
    if (in_string) {
      i += letter == '\\' ? 1 : 0;
    } else if ((letter == '[' || letter == '{') && ++depth > most.depth) {
      refuse("it is nested more than {} deep", most.depth);
    } else if (letter == ']' || letter == '}') {
      --depth;
    } else if (letter == ':' && ++fields > most.fields) {
      refuse("it has more than {} fields", most.fields);
    }
  }
}

}  // namespace tablier
