#include <algorithm>
#include <chrono>
#include <csignal>
#include <filesystem>
#include <thread>

#include "engine/support/files.hpp"
#include "tests/app/hardening/shell.hpp"
#include "tests/support/learning.hpp"
#include "train/run/checkpoint.hpp"

namespace tablier::testing {
namespace {
namespace training {

std::vector<std::string> small_run(const std::string& game, const std::string& folder,
                                   int generations, const std::vector<std::string>& more = {}) {
  std::vector<std::string> arguments{
      "train", game, "--out", folder, "--generations", std::to_string(generations)};
  for (const char* setting : {"samples=600", "width=32", "batch=128", "every=4", "games=4"}) {
    arguments.insert(arguments.end(), {"--set", setting});
  }
  arguments.insert(arguments.end(), more.begin(), more.end());
  return arguments;
}

std::int64_t metrics_lines(const std::string& folder) {
  const std::string path = folder + "/metrics.jsonl";
  return std::filesystem::exists(path) ? std::ranges::count(read_file(path), '\n') : -1;
}

/// With 0, waits until the run has begun.
void await_lines(const std::string& folder, int lines) {
  for (int waited = 0; metrics_lines(folder) < lines; ++waited) {
    REQUIRE(waited < 300'000);
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

bool same_file(const std::string& one, const std::string& other, const std::string& name) {
  return read_file(one + "/" + name) == read_file(other + "/" + name);
}

TEST_CASE("train: a run stopped again and again ends as one left alone") {
  const Scratch scratch;
  const std::string whole = scratch.path("whole");
  const std::string broken = scratch.path("broken é");
  // It has no end, so every signal finds it running, however late the signal comes.
  const auto endless = small_run("dominoes", broken, 1'000'000, {"--threads", "1"});
  for (const auto& [more, signal] :
       {std::pair{1, SIGKILL}, std::pair{6, SIGTERM}, std::pair{9, SIGKILL}, std::pair{5, SIGHUP},
        std::pair{8, SIGKILL}}) {
    const auto lines = static_cast<int>(metrics_lines(broken) + more);
    Running run(tablier_command(endless));
    await_lines(broken, lines);
    run.signal(signal);
    const Finished stopped = run.wait();
    if (signal != SIGKILL) {
      CHECK(stopped.status == 0);
      CHECK(read_checkpoint(broken + "/checkpoint.safetensors").counters.generation >= lines);
    }
  }
  const auto generations = static_cast<int>(metrics_lines(broken) + 10);
  REQUIRE(run_tablier(small_run("dominoes", broken, generations, {"--threads", "1"})).status == 0);
  REQUIRE(run_tablier(small_run("dominoes", whole, generations, {"--threads", "2"})).status == 0);
  CHECK(same_file(whole, broken, "latest.safetensors"));
  CHECK(same_file(whole, broken, "best.safetensors"));
  CHECK(metrics_lines(whole) == generations);
  CHECK(metrics_lines(broken) == generations);
}

TEST_CASE("train: a folder holds one run, and is refused to any other") {
  const Scratch scratch;
  const std::string folder = scratch.path("run");
  const auto refused = [](const std::vector<std::string>& arguments) {
    const Finished finished = run_tablier(arguments);
    CHECK(finished.status == 2);
    return finished.err;
  };
  Running first(tablier_command(small_run("puluc", folder, 1'000'000)));
  await_lines(folder, 1);
  CHECK(refused(small_run("puluc", folder, 5)) == Mentions{"another process"});
  first.signal(SIGINT);
  CHECK(first.wait().out == Mentions{"Stopped and saved"});
  const std::string before = read_file(folder + "/checkpoint.safetensors");
  CHECK(refused(small_run("moulin", folder, 5)) == Mentions{"run of puluc, not of moulin"});
  CHECK(refused(small_run("puluc", folder, 5, {"--set", "lambda=0.125"})) ==
        Mentions{"selfplay.lambda=0.125"});
  CHECK(refused(small_run("puluc", folder, 5, {"--seed", "9"})) == Mentions{"seed=9"});
  CHECK((read_file(folder + "/checkpoint.safetensors") == before));
  std::filesystem::remove(folder + "/checkpoint.safetensors");
  CHECK(refused(small_run("puluc", folder, 5)) == Mentions{"would overwrite"});
}

TEST_CASE("train: Shampoo is refused a GPU before the run has a folder") {
  const Scratch scratch;
  const Finished run = run_tablier(
      small_run("puluc", scratch.path("run"), 1, {"--set", "shampoo=true", "--device", "cuda"}));
  CHECK(run.status == 2);
  CHECK(run.err == Mentions{"--device cpu"});
  CHECK_FALSE(std::filesystem::exists(scratch.path("run")));
}

TEST_CASE("train: under nohup a run outlives its terminal") {
  const Scratch scratch;
  std::vector<std::string> command = tablier_command(small_run("puluc", scratch.path("run"), 12));
  command.insert(command.begin(), "nohup");
  Running run(command);
  await_lines(scratch.path("run"), 0);
  run.signal(SIGHUP);
  CHECK(run.wait().out == Mentions{"12 generations"});
}

TEST_CASE("train: SIGTERM to the run and to LibTorch's process saves it" * needs_learner()) {
  const Scratch scratch;
  const std::string script = fmt::format(R"sh(
      family() {{ for child in $(cat /proc/"$1"/task/*/children); do family "$child"; done; echo "$1"; }}
      "$@" &
      until [ -s '{}' ]; do kill -0 $! || exit 9; sleep 0.01; done
      kill -TERM $(family $!)
      wait $!)sh",
                                         scratch.path("run/metrics.jsonl"));
  const Finished run = run_in_shell(
      script, small_run("puluc", scratch.path("run"), 1'000'000, {"--device", "cpu:0"}));
  CHECK_MESSAGE(run.status == 0, run.err);
  CHECK(run.out == Mentions{"Stopped and saved"});
}

TEST_CASE("train: a reader that holds the event file open sees a resumed run go on") {
  const Scratch scratch;
  const std::string events = scratch.path("run/events.out.tfevents.tablier");
  REQUIRE(run_tablier(small_run("puluc", scratch.path("run"), 1)).status == 0);
  const std::string before = read_file(events);
  std::filesystem::create_hard_link(events, scratch.path("held"));
  REQUIRE(run_tablier(small_run("puluc", scratch.path("run"), 2)).status == 0);
  const std::string held = read_file(scratch.path("held"));
  CHECK((held == read_file(events)));
  CHECK(held.starts_with(before));
  CHECK(held.size() > before.size());
}

TEST_CASE("train: an edit to a run's config is refused, and not lost") {
  const Scratch scratch;
  const std::string folder = scratch.path("run");
  REQUIRE(run_tablier(small_run("puluc", folder, 1)).status == 0);
  std::string config = read_file(folder + "/config.toml");
  scratch.write("run/config.toml", config.replace(config.find("batch = 128"), 11, "batch = 64"));
  const Finished refused = run_tablier({"train", "puluc", "--out", folder, "--generations", "2"});
  CHECK(refused.status == 2);
  CHECK(refused.err == Mentions{"batch=64"});
  CHECK(read_file(folder + "/config.toml") == config);
  std::filesystem::remove(folder + "/config.toml");
  CHECK(run_tablier(small_run("puluc", folder, 2)).status == 0);
}

TEST_CASE("train: a resumed run goes on keeping networks, and its last is entered too") {
  const Scratch scratch;
  const std::string folder = scratch.path("run");
  REQUIRE(run_tablier(small_run("puluc", folder, 2, {"--keep-every", "2"})).status == 0);
  const Finished resumed = run_tablier(small_run("puluc", folder, 5, {"--json"}));
  const std::string best = read_network(folder + "/best.safetensors").notes["generations"];
  CHECK(resumed.out == Mentions{"\"best_generation\":" + best + ","});
  const std::string table = run_tablier({"tournament", "puluc", folder, "--games", "2"}).out;
  CHECK(table == Mentions{"gen-000004"});
  CHECK((table == Mentions{"run/best"}) == (best == "5"));
  REQUIRE(run_tablier(small_run("puluc", folder, 6, {"--keep-every", "0"})).status == 0);
  CHECK_FALSE(std::filesystem::exists(folder + "/networks/gen-000006.safetensors"));
}

TEST_CASE("train: a loss that is no longer finite stops it, on a good checkpoint") {
  const Scratch scratch;
  const Finished finished =
      run_tablier(small_run("puluc", scratch.path("run"), 5, {"--set", "rate=1e30"}));
  CHECK(finished.status == 1);
  CHECK(finished.err == Mentions{"no longer finite"});
  CHECK(weights_are_sound(
      read_checkpoint(scratch.path("run/checkpoint.safetensors")).newest.weights));
}

TEST_CASE("train: a disk that fills up leaves the last checkpoint whole") {
  const Scratch scratch;
  const std::string folder = scratch.path("run");
  REQUIRE(run_tablier(small_run("puluc", folder, 1)).status == 0);
  const auto blocks = std::filesystem::file_size(folder + "/checkpoint.safetensors") / 512;
  std::vector<std::string> command{
      "sh", "-c", "trap '' XFSZ; ulimit -f " + std::to_string(blocks + 8) + "; exec \"$@\"", "sh"};
  for (const std::string& word : tablier_command(small_run("puluc", folder, 8))) {
    command.push_back(word);
  }
  const Finished finished = Running(command).wait();
  CHECK(finished.status == 1);
  CHECK(finished.err == Mentions{"cannot write"});
  CHECK(read_checkpoint(folder + "/checkpoint.safetensors").counters.generation == 1);
}

TEST_CASE("train: what a run keeps can be played, exported and trained on") {
  const Scratch scratch;
  const std::string folder = scratch.path("run");
  REQUIRE(run_tablier(small_run("moulin", folder, 4, {"--keep-every", "2"})).status == 0);
  CHECK(read_file(folder + "/metrics.jsonl") == Mentions{"\"elo_error\":"});
  const std::string table = run_tablier({"tournament", "moulin", folder, "--games", "2"}).out;
  CHECK(table == Mentions{"gen-000002"});
  CHECK(table == Mentions{"gen-000004"});

  REQUIRE(run_tablier({"export", folder, "--out", scratch.path("samples")}).status == 0);
  const std::string bytes = read_file(scratch.path("samples"));
  CHECK(parse_safetensors(bytes).tensor("targets").shape[0] ==
        read_checkpoint(folder + "/checkpoint.safetensors").replay.size());

  const std::string half = scratch.path("half.safetensors");
  REQUIRE(run_tablier({"export", folder, "--format", "network", "--out", half}).status == 0);
  CHECK(read_network(half).notes["command"] == Mentions{"tablier train moulin --generations 4"});
  const std::string next = scratch.path("next");
  REQUIRE(run_tablier(small_run("moulin", next, 1, {"--init", half, "--set", "rate=0"})).status ==
          0);
  CHECK((read_network(next + "/latest.safetensors").weights == read_network(half).weights));
  CHECK(run_tablier(small_run("moulin", next, 2, {"--init", scratch.path("./half.safetensors")}))
            .status == 0);
  CHECK(run_tablier(small_run("dames", scratch.path("wrong"), 1, {"--init", half})).err ==
        Mentions{"for moulin, not for dames"});
}

TEST_CASE("quickstart: it trains, plays, rates and says what to try next") {
  const Scratch scratch;
  const Finished finished =
      run_tablier({"quickstart", "--minutes", "0", "--out", scratch.path("run")});
  CHECK(finished.status == 0);
  for (const char* part : {"trained", "shipped", "greedy always has 1000", "tablier serve"}) {
    CHECK(finished.out == Mentions{part});
  }
}

}  // namespace training
}  // namespace
}  // namespace tablier::testing
