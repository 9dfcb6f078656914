// Results as clubs keep them, through the command line.

#include <fmt/format.h>

#include <array>

#include "engine/support/text.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

struct ClubGame {
  std::string white;
  std::string black;
  int round = 1;
};

/// Wins for White, in the format of that extension.
std::string club_file(std::string_view format, const std::vector<ClubGame>& games) {
  std::string text = format == "csv" ? "round,white,black,result\n" : "";
  for (const auto& [white, black, round] : games) {
    if (format == "csv") {
      text += fmt::format("{},{},{},1-0\n", round, white, black);
    } else if (format == "jsonl") {
      text += fmt::format(R"({{"game":"dames","players":["{}","{}"],"tags":{{"Round":"{}"}},)"
                          R"("result":{{"places":[1,2],"points":[1,-1]}},"moves":[]}}{})",
                          white, black, round, '\n');
    } else {
      text += fmt::format("[Round \"{}\"]\n[White \"{}\"]\n[Black \"{}\"]\n\n1-0\n\n", round, white,
                          black);
    }
  }
  return text;
}

struct Club {
  static constexpr std::array kFormats{"csv", "pgn", "pdn", "jsonl"};

  Finished rate(const std::string& format, const std::string& text,
                std::vector<std::string> arguments = {}) const {
    arguments.insert(arguments.begin(), {"rate", scratch.write("club." + format, text)});
    return run_tablier(arguments);
  }

  Scratch scratch;
};

TEST_CASE_FIXTURE(Club,
                  "rate: names that differ in case or spacing are one player in every format") {
  for (const std::string format : kFormats) {
    for (const auto& [first, second] : {std::pair{"Roy Eve", "Roy  Eve"},
                                        {"Roy Eve", "ROY\u00a0Eve"},
                                        {"Олег", "ОЛЕГ"},
                                        {"Šimon", "šimon"},
                                        {"d'Arc J.-P.", "d’Arc J.–P"}}) {
      CAPTURE(format);
      const Finished rated = rate(format, club_file(format, {{first, "Bo"}, {"Bo", second}}));
      CHECK(rated.out == Mentions{"2 players, 2 games"});
      CHECK(rated.err == Mentions{fmt::format("taking \"{}\" for \"{}\"", second, first)});
    }
  }
}

TEST_CASE_FIXTURE(Club, "rate: a name is one player across files, and export finds it") {
  const std::string games = scratch.write("a.pdn", club_file("pdn", {{"Eve", "Bo"}}));
  const std::string store = scratch.path("a.db");
  REQUIRE(run_tablier({"match", "dames", "random:name=EVE", "random:name=Cy", "--games", "2",
                       "--db", store})
              .status == 0);
  CHECK(rate("csv", club_file("csv", {{"bo", "eve"}}), {games, store, "--game", "dames"}).out ==
        Mentions{"3 players, 4 games"});
  CHECK(run_tablier({"export", games, "--player", "eve"}).out == Mentions{"\"Eve\""});
}

TEST_CASE("match: agents whose names would be read as one get different names") {
  CHECK(
      run_tablier({"match", "puluc", "random:name=a b", "random:name=A  b", "--games", "2"}).out ==
      Mentions{"A  b-2"});
}

TEST_CASE_FIXTURE(Club, "rate: byes are left out and counted in every format") {
  for (const std::string format : kFormats) {
    CAPTURE(format);
    const std::string text =
        club_file(format, {{"Ann", "Bo"}, {"Cy", "bye"}, {"Cy", "Ann", 2}, {"Bo", "(Exempt)", 2}});
    const Finished rated = rate(format, text);
    CHECK(rated.out == Mentions{"3 players, 2 games"});
    CHECK(rated.out == Mentions{"Left out: 2 byes."});
    CHECK(rate(format, text, {"--json"}).out == Mentions{R"("byes":2)"});
  }
}

TEST_CASE_FIXTURE(Club, "rate: a file that was pasted twice gets a warning in every format") {
  std::vector<ClubGame> games;
  for (int round = 1; round <= 24; ++round) games.push_back({"Ann", "Bo", round});
  std::vector<ClubGame> twice = games;
  for (ClubGame& game : twice) game.round %= 12;
  for (const std::string format : kFormats) {
    CAPTURE(format);
    CHECK(rate(format, club_file(format, games)).err.empty());
    CHECK(rate(format, club_file(format, twice)).err == Mentions{"12 of 24 games are repeats"});
  }
  const std::string round = scratch.write("round.pdn", club_file("pdn", {games[3], {"Cy", "Bo"}}));
  CHECK(rate("pdn", club_file("pdn", games), {round}).err ==
        Mentions{"round.pdn: 1 of 2 games is a repeat"});
  CHECK(rate("csv", club_file("csv", std::vector(30, games[0]))).err.empty());
}

TEST_CASE_FIXTURE(Club,
                  "rate: an encoding that is not UTF-8 is named, and --encoding overrules it") {
  const std::string mixed = club_file("csv", {{"René", "Bo"}, {"Bo", "Ren\xe9"}});
  CHECK(rate("csv", mixed).err == Mentions{"club.csv is not UTF-8, and is read as windows-1252"});
  CHECK(rate("csv", mixed, {"--encoding", "utf-8"}).err == Mentions{"bytes that are not utf-8"});
  CHECK(rate("csv", mixed, {"--encoding", "klingon"}).status == 2);
  for (const std::string format : kFormats) {
    CAPTURE(format);
    const Finished named =
        rate(format, club_file(format, {{"Ren\x8e", "Bo"}}), {"--encoding", "macintosh"});
    CHECK(named.out == Mentions{"René"});
    CHECK(named.err.empty());
  }
  const std::string games = scratch.path("club.pdn");
  CHECK(run_tablier({"export", games, "--encoding", "macintosh"}).out == Mentions{"René"});
  CHECK(run_tablier({"play", "--load", games}).err == Mentions{"is not UTF-8"});
  CHECK(run_tablier({"play", "--load", games, "--encoding", "macintosh"}).err.empty());
  CHECK(run_tablier({"replay", games}).err == Mentions{"is not UTF-8"});
  CHECK(run_tablier({"replay", games, "--encoding", "macintosh"}).err.empty());
}

TEST_CASE_FIXTURE(Club, "rate: --game leaves out other kinds of draughts, which are else refused") {
  const std::string text =
      club_file("pdn", {{"Ann", "Bo"}}) + "[GameType \"40\"]\n" + club_file("pdn", {{"Bo", "Ann"}});
  CHECK(rate("pdn", text).status == 2);
  const Finished chosen = rate("pdn", text, {"--game", "dames"});
  CHECK(chosen.out == Mentions{"2 players, 1 game"});
  CHECK(chosen.out == Mentions{"Left out: 1 game of another kind."});
  const Finished exported = run_tablier({"export", scratch.path("club.pdn"), "--game", "dames"});
  CHECK(split(trim(exported.out), '\n').size() == 1);
  CHECK(exported.status == 0);
  const Finished russian = rate("pdn", "[White \"A\"][Black \"B\"] 1. c3-d4 f6-g5 1-0");
  CHECK((russian.status == 2 && russian.err == Mentions{"8x8"}));
}

TEST_CASE_FIXTURE(Club, "export: whatever a player is called, rate reads it back") {
  int number = 0;
  for (const std::string& name :
       {std::string("?"), std::string("bye"), std::string("-"), std::string(1001, 'a')}) {
    const std::string store = scratch.path(fmt::format("{}.db", ++number));
    REQUIRE(run_tablier(
                {"match", "dames", "random:name=" + name, "random", "--games", "2", "--db", store})
                .status == 0);
    const std::string ratings = run_tablier({"rate", store, "--json"}).out;
    CHECK(ratings == Mentions{"\"" + name + "\""});
    for (const std::string format : kFormats) {
      CAPTURE(format);
      const std::string text = run_tablier({"export", store, "--format", format}).out;
      CHECK(rate(format, text, {"--json"}).out == ratings);
    }
  }
}

}  // namespace
}  // namespace tablier::testing
