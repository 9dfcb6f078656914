// What `--out` may replace.

#include <filesystem>

#include "engine/support/files.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

/// A copy of a released run and store, beside a sheet of results.
struct Belongings {
  Belongings() {
    std::filesystem::copy(source_path("tests/fixtures/format-1"), scratch.path(""),
                          std::filesystem::copy_options::recursive);
    std::filesystem::copy(run + "/best.safetensors", network);
  }

  /// Checks that `command --out path` is refused for `reason`, and leaves the file as it was.
  static void check_kept(std::vector<std::string> command, const std::string& path,
                         const char* reason) {
    const std::string before = read_file(path);
    command.insert(command.end(), {"--out", path});
    const Finished finished = run_tablier(command);
    CHECK(finished.status == 2);
    CHECK(finished.err == Mentions{reason});
    CHECK((read_file(path) == before));
  }

  Scratch scratch;
  std::string run = scratch.path("run");
  std::string store = scratch.path("results.db");
  std::string network = scratch.path("mine.safetensors");
  std::string sheet = scratch.write("club.csv", "white,black,result\nAda,Bob,1-0\n");
};

TEST_CASE_FIXTURE(Belongings, "--out: a report replaces only a page") {
  check_kept({"report", sheet}, store, "is a results store");
  check_kept({"report", sheet}, network, "holds a network");
  check_kept({"report", store}, sheet, "is no file of curves");
  check_kept({"report", store}, scratch.write("notes.txt", "mine"), "is no page");
  check_kept({"report", run}, run + "/metrics.jsonl", "part of the run");
  for (int time = 0; time < 2; ++time) {
    CHECK(run_tablier({"report", sheet, "--out", scratch.path("page")}).status == 0);
  }
}

TEST_CASE_FIXTURE(Belongings, "--out: samples replace only samples, and a network only a network") {
  const std::string samples = scratch.path("samples");
  for (int time = 0; time < 2; ++time) {
    CHECK(run_tablier({"export", run, "--out", samples}).status == 0);
  }
  check_kept({"export", run}, network, "holds a network");
  check_kept({"export", run}, sheet, "is no safetensors file");
  check_kept({"export", run, "--format", "network"}, samples, "holds samples");
  for (const char* part : {"/best.safetensors", "/checkpoint.safetensors", "/config.toml"}) {
    check_kept({"export", run, "--format", "network"}, run + part, "part of the run");
  }
  CHECK(run_tablier({"export", run, "--format", "network", "--out", network}).status == 0);
}

TEST_CASE_FIXTURE(Belongings, "--out: games replace text, but no network and no part of a run") {
  check_kept({"export", store, "--format", "csv"}, network, "holds a network");
  std::filesystem::create_symlink(run + "/metrics.jsonl", scratch.path("link.jsonl"));
  check_kept({"export", store}, scratch.path("link.jsonl"), "part of the run");
  CHECK(run_tablier({"export", store, "--out", sheet}).status == 0);
}

}  // namespace
}  // namespace tablier::testing
