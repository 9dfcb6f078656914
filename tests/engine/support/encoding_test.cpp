#include "engine/support/encoding.hpp"

#include "engine/support/files.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

/// A text as Windows-1252 has it, and as UTF-8 does.
struct Saved {
  std::string western;
  std::string utf8;

  Saved operator+(const Saved& more) const { return {western + more.western, utf8 + more.utf8}; }
};

Saved ascii(const std::string& text) { return {text, text}; }

TEST_CASE("encoding: short French files read alike in Windows-1252 and in UTF-8") {
  const std::vector<Saved> names{{"Ren\xe9", "René"},
                                 {"H\xe9l\xe8ne", "Hélène"},
                                 {"Fran\xe7ois", "François"},
                                 {"No\xebl", "Noël"},
                                 {"Beno\xeet", "Benoît"},
                                 {"Agn\xe8s", "Agnès"},
                                 {"Leb\x9cuf", "Lebœuf"},
                                 {"D\x92"
                                  "Arc",
                                  "D’Arc"},
                                 {"Th\xe9r\xe8se", "Thérèse"},
                                 {"\xc9mile", "Émile"}};
  const Saved header{"Blancs;Noirs;R\xe9sultat\n", "Blancs;Noirs;Résultat\n"};
  std::string plain_rows = "white,black,result\n";
  for (int row = 0; row < 1000; ++row) plain_rows += "Ann,Bo,1-0\n";
  for (const Saved& one : names) {
    for (const Saved& other : names) {
      for (const Saved& file :
           {header + one + ascii(";") + other + Saved{";\xbd-\xbd\n", ";½-½\n"},
            ascii("[White \"") + one + ascii("\"]\n[Black \"") + other + ascii("\"]\n1. 32-28 *"),
            ascii("# the match that is to be played at the end of the season, with ") + one,
            ascii("# ") + one + ascii(" ") + other + ascii("\nW:W31-50:B1-20\n"),
            ascii(plain_rows) + one + ascii(",") + other + ascii(",1-0\n")}) {
        CHECK(decode_text(file.western) == file.utf8);
        CHECK(decode_text(file.utf8) == file.utf8);
      }
    }
  }
}

TEST_CASE("encoding: Cyrillic in Windows-1251 is detected") {
  CHECK(decode_text("\xc8\xe2\xe0\xed\xee\xe2,\xcf\xe5\xf2\xf0\xee\xe2,1-0") ==
        "Иванов,Петров,1-0");
}

TEST_CASE("encoding: text that looks like EBCDIC to ICU is read as Windows-1252") {
  const std::string start = "\"p" + std::string(55, 'F');
  CHECK(decode_text(start + "\xba\xb9\xb9\xb9\xb9\xb9\xb9\xbc"
                            "olicy\"") == start + "º¹¹¹¹¹¹¼olicy\"");
}

TEST_CASE("encoding: a named encoding is used, and an unknown one refused") {
  CHECK(TextDecoder("a", "Windows-1250").decode("\x8aimon \xe8\r\n") == "Šimon č\n");
  CHECK(TextDecoder("a", "macintosh").decode("Ren\x8e") == "René");
  CHECK(refusal([] { TextDecoder("a", "klingon").decode(""); }) ==
        Mentions{"unknown encoding \"klingon\""});
}

TEST_CASE("encoding: a character may lie across the blocks of a long file") {
  Saved file = ascii("x");
  for (int i = 0; i < 100'000; ++i) {
    file.western += "\x80";
    file.utf8 += "€";
  }
  CHECK(TextDecoder("a", "windows-1252").decode(file.western) == file.utf8);
  CHECK(TextDecoder("a", "utf-8").decode(file.utf8) == file.utf8);
  CHECK(decode_text(file.utf8) == file.utf8);
}

TEST_CASE("text: folding takes off case and accents in any alphabet") {
  CHECK(fold("PRÉSIDENT") == "president");
  CHECK(fold("Šimon Dvořák") == "simon dvorak");
  CHECK(fold("ИВАН") == "иван");
  CHECK(fold("Zoe\u0301 ½ ♠") == "zoe ½ ♠");
}

TEST_CASE("text: a table's columns line up, with wide and combining characters too") {
  CHECK(text_table({{"王明", "1"}, {"Zoe\u0301", "2"}, {"Annie", "3"}}, "l") ==
        "王明   1\nZoe\u0301    2\nAnnie  3\n");
}

}  // namespace
}  // namespace tablier::testing
