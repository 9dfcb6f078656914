#include <sys/stat.h>
#include <unistd.h>

#include "engine/support/files.hpp"
#include "tests/app/hardening/shell.hpp"

namespace tablier::testing {
namespace {

std::string club_file(const Scratch& scratch, int games) {
  return scratch.write("club.pdn", repeated("[White \"A\"]\n[Black \"B\"]\n1. 32-28 2-0\n\n"
                                            "[White \"B\"]\n[Black \"A\"]\n1. 31-26 1-1\n\n",
                                            games / 2));
}

TEST_CASE("full disk: a short or a long output fails with a message") {
  const Scratch scratch;
  const std::string club = club_file(scratch, 200);
  for (const std::vector<std::string>& arguments :
       std::vector<std::vector<std::string>>{{"games"},
                                             {"--help"},
                                             {"rules", "toc"},
                                             {"rate", club},
                                             {"export", club, "--format", "pdn"},
                                             {"engine", "dames", "--agent", "random"}}) {
    const Finished finished = run_in_shell("\"$@\" >/dev/full", arguments, "ugi\nisready\n");
    CHECK_MESSAGE(finished.status == 1, arguments[0]);
    CHECK(finished.err == Mentions{"error: cannot write"});
  }
}

TEST_CASE("full disk: a file that can't be finished leaves the old one, behind a link too") {
  const Scratch scratch;
  const std::string club = club_file(scratch, 200);
  const std::string old = scratch.write("old.jsonl", "kept");
  const std::string link = scratch.path("link.jsonl");
  REQUIRE(::symlink("old.jsonl", link.c_str()) == 0);
  for (const std::string& out : {old, link}) {
    const Finished finished = run_in_shell("ulimit -f 1; \"$@\"", {"export", club, "--out", out});
    CHECK(finished.status == 1);
    CHECK(finished.err == Mentions{"old.jsonl: File too large"});
    CHECK(read_file(old) == "kept");
    CHECK(scratch.names() == std::vector<std::string>{"club.pdn", "link.jsonl", "old.jsonl"});
  }
  REQUIRE(::chmod(old.c_str(), 0600) == 0);
  CHECK(run_tablier({"export", club, "--out", link}).status == 0);
  CHECK(read_file(old) == Mentions{"32-28"});
  struct stat status{};
  REQUIRE(::stat(old.c_str(), &status) == 0);
  CHECK((status.st_mode & 0777) == 0600);
}

TEST_CASE("full disk: a store keeps its games, and the match goes on later") {
  const Scratch scratch;
  const std::string store = scratch.path("a.db");
  const auto match = [&](const char* games) -> std::vector<std::string> {
    return {"match", "moulin", "random", "random", "--json", "--db", store, "--games", games};
  };
  REQUIRE(run_tablier(match("10")).status == 0);
  const Finished full = run_in_shell("ulimit -f 100; \"$@\"", match("600"));
  CHECK(full.status == 1);
  CHECK(full.err == Mentions{"a.db"});
  CHECK(run_tablier({"rate", store}).status == 0);
  CHECK(run_tablier(match("600")).out == Mentions{"\"games\":600"});
}

TEST_CASE("two writers: exports to one file leave all of one that succeeded") {
  const Scratch scratch;
  const std::string club = club_file(scratch, 2000);
  const std::string bad =
      scratch.write("bad.pdn", repeated("1. 33-29 *\n\n", 3000) + "32-28 32-28 *");
  const std::string out = scratch.path("out.jsonl");
  const std::string mine = scratch.write("out.jsonl.partial", "mine");
  Running failing(tablier_command({"export", bad, "--out", out}));
  CHECK(run_tablier({"export", club, "--out", out}).status == 0);
  CHECK(failing.wait().status == 2);
  CHECK(read_file(out) == run_tablier({"export", club, "--format", "jsonl"}).out);
  CHECK(read_file(mine) == "mine");
  CHECK(scratch.names().size() == 4);
}

TEST_CASE("closed pipe: the command says so, and fails") {
  const Scratch scratch;
  const Finished finished =
      run_in_shell("\"$@\" | true", {"export", club_file(scratch, 2000), "--format", "pdn"});
  CHECK(finished.status == 1);
  CHECK(finished.err == Mentions{"Broken pipe"});
}

TEST_CASE("read-only folder: what writes is refused by name, and what reads works") {
  const Scratch scratch;
  const std::string club = club_file(scratch, 2);
  const std::string store = scratch.path("old.db");
  REQUIRE(
      run_tablier({"match", "moulin", "random", "greedy", "--games", "2", "--db", store}).status ==
      0);
  // Root may write anywhere, so it runs a copy that another user can reach, as that user.
  const std::string copy = scratch.path("tablier");
  const std::string folder = scratch.path("");
  REQUIRE(Running({"cp", program_path("tablier"), copy}).wait().status == 0);
  REQUIRE(Running({"chmod", "-R", "a=rX", folder}).wait().status == 0);
  const auto run = [&](std::vector<std::string> command) {
    command.insert(command.begin(), copy);
    if (::geteuid() == 0) {
      command.insert(command.begin(),
                     {"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"});
    }
    return Running(command).wait();
  };
  for (const std::vector<std::string>& arguments : std::vector<std::vector<std::string>>{
           {"export", club, "--out", scratch.path("new.jsonl")},
           {"report", club, "--out", scratch.path("new.html")},
           {"match", "moulin", "random", "greedy", "--db", scratch.path("new.db")},
           {"match", "moulin", "random", "greedy", "--db", store}}) {
    const Finished finished = run(arguments);
    CHECK_MESSAGE(finished.status == 2, finished.err);
    CHECK(finished.err == Mentions{arguments.back()});
  }
  const Finished rated = run({"rate", store, club});
  CHECK_MESSAGE(rated.status == 0, rated.err);
  CHECK(Running({"chmod", "-R", "u+w", folder}).wait().status == 0);
}

TEST_CASE("paths and locale: spaces, accents and a decimal comma change nothing") {
  const Scratch scratch;
  // Few systems have a French locale installed, and its numbers are the part that does harm.
  const std::string numbers = scratch.write(
      "numbers",
      "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \" \"\ngrouping 3\nEND LC_NUMERIC\n");
  // A bare system has no character maps either.
  const std::string ascii = scratch.write(
      "ascii", "<code_set_name> ASCII\nCHARMAP\n<U0000>..<U007F> \\x00\nEND CHARMAP\n");
  Running({"localedef", "--force", "-f", ascii, "-i", numbers, scratch.path("fr_FR")}).wait();
  const std::string french = "export LOCPATH='" + scratch.path("") + "' LC_ALL=fr_FR; ";
  REQUIRE(run_in_shell(french + "locale decimal_point", {}).out == ",\n");
  const auto session = [&](const std::string& locale, const std::string& folder) {
    REQUIRE(::mkdir(scratch.path(folder).c_str(), 0700) == 0);
    const std::string commands = "set -e; cd '" + scratch.path(folder) + "'; " + R"(
        "$@" match shuffleboard:max-plies=8 random:name=Zoé random --time 0.5 --games 4 --db "$PWD/a.db" >/dev/null
        "$@" export "$PWD/a.db" --out "$PWD/a.jsonl" >/dev/null
        "$@" replay "$PWD/a.jsonl" >/dev/null
        "$@" rate "$PWD/a.jsonl" --csv --anchor random=1000.5
        "$@" train puluc --set learner.rate=0.25 --print-config)";
    const Finished finished = run_in_shell(locale + commands, {});
    CHECK_MESSAGE(finished.status == 0, finished.err);
    return finished.out;
  };
  const std::string plain = session("export LC_ALL=C; ", "plain");
  CHECK(plain == Mentions{"1000.5"});
  CHECK(session(french, "résultats d’été") == plain);
}

}  // namespace
}  // namespace tablier::testing
