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
