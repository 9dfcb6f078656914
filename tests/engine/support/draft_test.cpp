#include "engine/support/draft.hpp"

#include <filesystem>

#include "engine/support/files.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {

TEST_CASE("draft: of writers that take turns at one file, the last to commit is kept whole") {
  const Scratch scratch;
  std::filesystem::create_symlink("file", scratch.path("link"));
  // The first time round, the link leads to nothing yet.
  for (const std::string& path : {scratch.path("link"), scratch.path("file")}) {
    Draft first(path);
    Draft second(path);
    const Draft abandoned(path);
    first.write("first, ");
    second.write("second");
    abandoned.write("never finished");
    second.commit();
    CHECK(read_file(path) == "second");
    first.write("and more");
    first.commit();
    CHECK(read_file(scratch.path("file")) == "first, and more");
  }
  CHECK(scratch.names() == std::vector<std::string>{"file", "link"});
}

TEST_CASE("draft: a user's own FILE.partial is left alone") {
  const Scratch scratch;
  const std::string own = scratch.write("file.partial", "mine");
  Draft(scratch.path("file")).write("abandoned");
  write_file(scratch.path("file"), "committed");
  CHECK(read_file(own) == "mine");
}

}  // namespace tablier::testing
