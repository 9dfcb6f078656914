#include "engine/support/text.hpp"

#include "tests/support/checks.hpp"

using namespace tablier;

TEST_CASE("text: a cut leaves no half of a character") {
  // The spade takes three bytes, and the accented letter two.
  CHECK(std::string(cut_to("a♠b", 3)) == "a");
  CHECK(std::string(cut_to("a♠b", 4)) == "a♠");
  CHECK(std::string(cut_to("a♠b", 9)) == "a♠b");
  const std::string before(199, 'x');
  CHECK(quote(before + "é") == "\"" + before + "...\"");
}

TEST_CASE("text: an unsigned number has 64 bits and no minus") {
  CHECK(to_unsigned("18446744073709551615").value_or(0) == ~std::uint64_t{0});
  for (const char* text : {"18446744073709551616", "-1", "1x", ""}) {
    CHECK_FALSE(to_unsigned(text).has_value());
  }
}
