#include "engine/records/json_lines.hpp"
#include "engine/records/pdn.hpp"
#include "tests/engine/records/reading.hpp"

namespace tablier::testing {
namespace {

constexpr std::string_view kAnnotatedMoves =
    "1. 32-28! {Central} 19-23?! $14 (1... 18-23 2. 33-29 (2. 38-32) 2... 23x32) 2. 28x19 14x23 *";

TEST_CASE("pdn: comments, marks and variations come back as they were written") {
  const FileRead read(kAnnotatedMoves);
  CHECK(read.moves() == "32-28 19-23 28x19 14x23");
  CHECK(read.record().marks.at(1) == "!");
  CHECK(read.record().marks.at(2) == "?! $14");
  CHECK(read.record().variations.at(2) == "(1... 18-23 2. 33-29 (2. 38-32) 2... 23x32)");
  const GameRecord stored = FileRead(json_line(read.record()), "a.jsonl").record();
  std::string written = pdn_text(stored);
  std::ranges::replace(written, '\n', ' ');
  CHECK(written == Mentions{kAnnotatedMoves});
}

TEST_CASE("pdn: a record's annotations can't add a move or a game") {
  GameRecord record = FileRead("1. 32-28 19-23 *").record();
  record.marks[1] = "! 18-23 *\n[Event \"x\"]\n1. 31-27";
  record.variations[2] = ") 28x19 * (";
  const FileRead again(pdn_text(record));
  CHECK(again.games.size() == 1);
  CHECK(again.moves() == "32-28 19-23");
}

}  // namespace
}  // namespace tablier::testing
