#include <cstring>
#include <filesystem>
#include <future>

#include "agents/tensors/safetensors.hpp"
#include "engine/support/files.hpp"
#include "engine/support/json.hpp"
#include "tests/support/program.hpp"

namespace tablier::testing {
namespace {

/// Runs `tablier` with a cache folder of its own.
struct OwnCache {
  Scratch scratch;

  Finished run(const std::vector<std::string>& arguments) const {
    std::vector<std::string> command{"env", "XDG_CACHE_HOME=" + scratch.path("mon cache é")};
    for (const std::string& word : tablier_command(arguments)) command.push_back(word);
    return Running(command).wait();
  }

  Json json(std::vector<std::string> arguments) const {
    arguments.emplace_back("--json");
    const Finished finished = run(arguments);
    REQUIRE_MESSAGE(finished.status == 0, finished.err);
    return Json::parse(finished.out);
  }

  Finished play_perfect() const {
    return run({"match", "puluc:pieces=2", "perfect", "random", "--games", "4"});
  }
};

TEST_CASE("solve: two at once both succeed, and leave one whole table") {
  const OwnCache cache;
  auto other =
      std::async(std::launch::async, [&] { return cache.run({"solve", "puluc:pieces=2"}); });
  CHECK(cache.run({"solve", "puluc:pieces=2"}).status == 0);
  CHECK(other.get().status == 0);
  const Json report = cache.json({"solve", "puluc:pieces=2"});
  CHECK(report["cached"].get<bool>());
  CHECK(std::abs(report["value"].get<double>() - 0.5045901) < 1e-7);
}

TEST_CASE("solve: self-play stops at a table, and learns its exact values") {
  const OwnCache cache;
  const std::string game = "lontu-holo:seeds=2";
  const std::string folder = cache.scratch.path("run");
  const std::string samples = cache.scratch.path("samples.safetensors");
  const auto train = [&](const std::string& table) {
    std::filesystem::remove_all(folder);
    return cache.run({"train", game, "--out", folder, "--generations", "1", "--set", "warm_up=0",
                      "--set", "samples=256", "--set", "opening_plies=0", "--set", "symmetries=1",
                      "--set", "table=" + table});
  };
  const auto targets = [&] {
    REQUIRE(cache.run({"export", folder, "--out", samples}).status == 0);
    const std::string bytes = read_file(samples);
    const Tensor all = parse_safetensors(bytes).tensor("targets");
    std::vector<float> values(all.shape[0]);
    for (std::size_t i = 0; i < values.size(); ++i)
      std::memcpy(&values[i], &all.bytes[i * all.shape[1] * sizeof(float)], sizeof(float));
    return values;
  };
  CHECK(train("lontu-holo-24").err == Mentions{"tablier solve " + game});
  const double start = cache.json({"solve", game})["value"];
  REQUIRE(train("").status == 0);
  const auto without = std::ranges::count(targets(), start);
  REQUIRE(train("lontu-holo-24").status == 0);
  CHECK(std::ranges::count(targets(), start) > without);
}

TEST_CASE("solve: a run goes on with its table after a larger one is made") {
  const OwnCache cache;
  const std::string folder = cache.scratch.path("run");
  const auto train = [&](const std::string& table, const std::string& generations) {
    return cache.run({"train", "alquerque", "--out", folder, "--generations", generations, "--set",
                      "samples=256", "--set", "table=" + table});
  };
  cache.json({"solve", "alquerque", "--pieces", "3"});
  REQUIRE(train("alquerque-3-pieces", "1").status == 0);
  cache.json({"solve", "alquerque", "--pieces", "4"});
  CHECK(train("alquerque-3-pieces", "2").status == 0);
  std::filesystem::remove_all(folder);
  CHECK(train("alquerque-5-pieces", "1").err == Mentions{"has made is alquerque-4-pieces"});
}

TEST_CASE("solve: reports the known figures, and then finds its table in the cache") {
  const OwnCache cache;
  for (const bool cached : {false, true}) {
    const Json report = cache.json({"solve", "puluc:pieces=2"});
    CHECK(report["cached"].get<bool>() == cached);
    CHECK(report["positions"].get<int>() == 3982);
    CHECK(std::abs(report["value"].get<double>() - 0.5045901) < 1e-7);
  }
  CHECK(cache.json({"solve", "lontu-holo:seeds=2"})["drawn"].get<int>() == 2'724'756);
}

TEST_CASE("perfect: says how to make a missing table") {
  const OwnCache cache;
  const Finished missing = cache.play_perfect();
  CHECK(missing.status == 2);
  CHECK(missing.err == Mentions{"`tablier solve puluc:pieces=2`"});
  cache.json({"solve", "puluc:pieces=2"});
  CHECK(cache.play_perfect().status == 0);
}

TEST_CASE("solve: a damaged table is refused, and solving mends it") {
  const OwnCache cache;
  const std::string path = cache.json({"solve", "puluc:pieces=2"})["table"];
  const std::string sound = read_file(path);
  std::string flipped = sound;
  flipped[sound.size() - 9] ^= 1;
  for (const std::string& bytes : {flipped, sound.substr(0, sound.size() / 2), std::string()}) {
    write_file(path, bytes);
    const Finished refused = cache.play_perfect();
    CHECK(refused.status == 2);
    CHECK(refused.err == Mentions{"make it again"});
    cache.json({"solve", "puluc:pieces=2"});
    CHECK((read_file(path) == sound));
  }
}

TEST_CASE("solve: a newer release's table is refused and left as it is") {
  const OwnCache cache;
  const std::string path = cache.json({"solve", "puluc:pieces=2"})["table"];
  std::string newer = read_file(path);
  const std::string_view field = R"("format_version":")";
  newer[newer.find(field) + field.size()] = '9';
  write_file(path, newer);
  const Finished refused = cache.run({"solve", "puluc:pieces=2", "--again"});
  CHECK(refused.status == 2);
  CHECK(refused.err == Mentions{"version 9"});
  CHECK((read_file(path) == newer));
}

TEST_CASE("solve: refuses a game or a size that it has no table for") {
  const OwnCache cache;
  CHECK(cache.run({"solve", "fidchell"}).err == Mentions{"lontu-holo"});
  CHECK(cache.run({"solve", "awithlaknannai:huffing=true"}).status == 2);
  CHECK(cache.run({"solve", "dames", "--pieces", "7"}).err == Mentions{"from 2 to 6"});
  CHECK(cache.run({"solve", "puluc", "--pieces", "2"}).status == 2);
}

TEST_CASE("solve: judged by the table, perfect makes no mistake and random as many as are due") {
  const OwnCache cache;
  const auto judged = [&](const char* agent) {
    return cache.json({"solve", "puluc:pieces=2", "--judge", agent})["judge"];
  };
  const Json perfect = judged("perfect");
  CHECK(perfect["best_moves"]["value"].get<double>() == 1);
  CHECK(perfect["cost_per_decision"]["value"].get<double>() == 0);
  // With two pieces, a choice is always between two moves.
  const Json random = judged("random")["best_moves"];
  CHECK(std::abs(random["value"].get<double>() - 0.5) < 2 * random["margin"].get<double>());
}

}  // namespace
}  // namespace tablier::testing
