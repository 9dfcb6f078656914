#include "engine/support/files.hpp"

#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

using namespace tablier;
using namespace tablier::testing;
using namespace std::string_view_literals;

TEST_CASE("files: every common encoding and line end reads alike") {
  for (const std::string_view bytes :
       {"é½\nx"sv, "\xef\xbb\xbfé½\r\nx"sv, "\xe9\xbd\rx"sv, "\xff\xfe\xe9\0\xbd\0\n\0x\0"sv,
        "\xfe\xff\0\xe9\0\xbd\0\n\0x"sv, "\xe9\0\xbd\0\n\0x\0"sv}) {
    CHECK(decode_text(bytes) == "é½\nx");
  }
}

TEST_CASE("files: a missing, overlong or unwritable file is refused by name") {
  const Scratch scratch;
  CHECK(refusal([&] { read_file(scratch.path("gone")); }) == Mentions{"gone: No such file"});
  CHECK(refusal([&] { read_file(scratch.write("long", "12345"), 4); }) == Mentions{"limit of 4"});
  CHECK(refusal([&] { scratch.write("no/file", ""); }) == Mentions{"cannot write"});
}
