#include <unistd.h>

#include "tests/app/hardening/shell.hpp"

namespace tablier::testing {
namespace {

using Arguments = std::vector<std::string>;

/// The message of a refusal that came within 128 MiB.
std::string frugal_refusal(const Arguments& arguments, const std::string& feed = "") {
#ifdef TABLIER_SANITIZED  // which reserves terabytes
  const std::string limits;
#else
  const std::string limits = "ulimit -d 131072; ";
#endif
  const Finished finished = run_in_shell(limits + "exec \"$@\" " + feed, arguments);
  CHECK_MESSAGE(finished.status == 2, arguments.front(), " ", arguments.back(), ": ", finished.err);
  return finished.err;
}

/// The commands that read `file` as each sort of text.
std::vector<Arguments> text_readers(const std::string& file) {
  return {{"rate", file},
          {"replay", file},
          {"export", file, "--format", "csv"},
          {"play", "dames", "--load", file},
          {"match", "dames", "random", "random", "--openings", file},
          {"tournament", "--config", file},
          {"train", "dames", "--print-config", "--config", file}};
}

std::string safetensors_with(const std::string& header, std::uint64_t length) {
  return std::string(reinterpret_cast<const char*>(&length), sizeof length) + header;
}

/// The commands that read `bytes` as a network and as a checkpoint.
std::vector<Arguments> tensor_readers(const Scratch& run, const std::string& bytes) {
  const std::string file = run.write("checkpoint.safetensors", bytes);
  return {{"analyse", "dames", "--agent", "policy:net=" + file},
          {"export", run.path(""), "--out", run.path("samples.safetensors")}};
}

TEST_CASE("limits: a line without end is refused by every reader") {
  const Scratch scratch;
  for (const Arguments& reader : text_readers("/dev/zero")) {
    CHECK(frugal_refusal(reader) == Mentions{"longer than the limit"});
  }
  for (const char* name : {"a.jsonl", "a.pdn", "a.pgn", "a.csv"}) {
    REQUIRE(::symlink("/dev/stdin", scratch.path(name).c_str()) == 0);
    CHECK(frugal_refusal({"rate", scratch.path(name)}, "< <(echo; tr '\\0' a </dev/zero)") ==
          Mentions{":2: the line is longer than the limit"});
  }
  CHECK(frugal_refusal({"engine", "dames", "--agent", "random"}, "</dev/zero") ==
        Mentions{"longer"});
  CHECK(frugal_refusal({"analyse", "dames", "--agent", "policy:net=/dev/zero"}) ==
        Mentions{"not a safetensors file"});
}

TEST_CASE("limits: 200,000 nested variations, lists or tables are refused in little memory") {
  constexpr int kDepth = 200'000;
  const Scratch scratch;
  const std::string game = "[White \"A\"]\n[Black \"B\"]\n1. 32-28 " +
                           repeated("(1. 31-26 ", kDepth) + repeated(")", kDepth) + " 1-0\n";
  const std::string lists = repeated("[", kDepth) + repeated("]", kDepth);
  const std::string json = "{\"a\":" + lists + ",\"b\":1}\n";
  for (const Arguments& reader : std::vector<Arguments>{
           {"replay", scratch.write("a.pdn", game)},
           {"rate", scratch.path("a.pdn")},
           {"rate", scratch.write("a.pgn", game)},
           {"replay", scratch.write("a.jsonl", json)},
           {"rate", scratch.path("a.jsonl")},
           {"tournament", "--config", scratch.write("a.toml", "a = " + lists)}}) {
    CHECK(frugal_refusal(reader) == Mentions{"nested"});
  }
  const std::string keys = scratch.write("b.toml", repeated("a.", kDepth) + "a = 1");
  CHECK(frugal_refusal({"train", "dames", "--print-config", "--config", keys}) == Mentions{"dots"});
  for (const Arguments& reader : tensor_readers(scratch, safetensors_with(json, json.size()))) {
    CHECK(frugal_refusal(reader) == Mentions{"nested"});
  }
}

TEST_CASE("limits: a header that claims a terabyte is refused in little memory") {
  const Scratch scratch;
  const std::string tensor =
      R"({"a":{"dtype":"U8","shape":[1099511627776],"data_offsets":[0,1099511627776]}})";
  for (const std::string& bytes :
       {safetensors_with("{}", std::uint64_t{1} << 40), safetensors_with(tensor, tensor.size())}) {
    for (const Arguments& reader : tensor_readers(scratch, bytes)) {
      CHECK(frugal_refusal(reader) == Mentions{"1099511627776"});
    }
  }
}

TEST_CASE("limits: a header of many small parts is refused in little memory") {
  const Scratch scratch;
  const std::string header = "{\"a\":[" + repeated("{},", 200'000) + "{}]}";
  for (const Arguments& reader : tensor_readers(scratch, safetensors_with(header, header.size()))) {
    CHECK(frugal_refusal(reader) == Mentions{"damaged"});
  }
}

TEST_CASE("limits: a huge file of the wrong sort is refused by its start") {
  const Scratch scratch;
  std::vector<Arguments> readers = tensor_readers(scratch, "not this");
  const std::string file = scratch.path("checkpoint.safetensors");
  REQUIRE(::truncate(file.c_str(), 1'000'000'000) == 0);
  for (const Arguments& reader : text_readers(file)) readers.push_back(reader);
  for (const Arguments& reader : readers)
    CHECK(frugal_refusal(reader) == Mentions{"checkpoint.safetensors"});
}

TEST_CASE("limits: a game of PGN has at most 500 tags, as one of PDN has") {
  const Scratch scratch;
  std::string tags;
  for (int i = 0; i <= 500; ++i) tags += fmt::format("[Tag{} \"\"]\n", i);
  for (const char* name : {"a.pgn", "a.pdn"}) {
    CHECK(frugal_refusal({"rate", scratch.write(name, tags)}) == Mentions{"more than 500 tags"});
  }
}

TEST_CASE("rate: 8x8 checkers without a GameType is refused, as replay refuses it") {
  const Scratch scratch;
  const std::string game = "[White \"A\"]\n[Black \"B\"]\n[Result \"1-0\"]\n1. 11-15 23-19 1-0\n";
  for (const char* command : {"rate", "replay"}) {
    CHECK(frugal_refusal({command, scratch.write("a.pdn", game)}) == Mentions{"8x8 checkers"});
  }
}

}  // namespace
}  // namespace tablier::testing
