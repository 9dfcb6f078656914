#include "engine/support/name_key.hpp"

#include <algorithm>

#include "engine/support/text.hpp"
#include "engine/support/unicode.hpp"

namespace tablier {

std::string name_key(std::string_view name) {
  std::string plain = unicode::with_plain_punctuation(unicode::caseless(name));
  // PDN and PGN write a control character as a space.
  std::ranges::replace_if(plain, [](unsigned char byte) { return byte < ' '; }, ' ');
  std::string key;
  for (const std::string_view word : words(plain)) {
    if (!key.empty() && !key.ends_with(',') && !key.ends_with('.')) key += ' ';
    key += word;
  }
  if (key.ends_with('.')) key.pop_back();
  return key;
}

}  // namespace tablier
