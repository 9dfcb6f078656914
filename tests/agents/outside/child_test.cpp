#include "agents/outside/child.hpp"

#include <sys/wait.h>

#include <csignal>
#include <memory>
#include <thread>

#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"
#include "tests/support/places.hpp"

namespace tablier::testing {
namespace {

using Status = Child::Status;

Launch script(const std::string& text) {
  return {.program = "sh", .arguments = {"-c", text}, .capture_errors = true};
}

std::string next_line(Child& child) {
  std::string line;
  REQUIRE(child.read_line(line, 60) == Status::Done);
  return line;
}

/// Prints the number of a grandchild that has left its parent's session, and stays.
constexpr const char* kLeavesGrandchild = "setsid sh -c 'echo $$; exec sleep 100' & sleep 100";

TEST_CASE("child: bytes and lines come back as they were sent") {
  Child child({.program = "cat"});
  const std::string bytes("a\0b\n\xff", 5);
  REQUIRE(child.write(bytes + "one\r\nlast") == Status::Done);
  std::string back;
  CHECK(child.read(back, 100, 0) == Status::Late);
  REQUIRE(child.read(back, bytes.size()) == Status::Done);
  CHECK(back == bytes);
  CHECK(next_line(child) == "one");
  CHECK(child.finish(60) == "exited with status 0");
  CHECK(next_line(child) == "last");
  CHECK(child.read_line(back) == Status::Ended);
}

TEST_CASE("child: arguments reach the program untouched by any shell") {
  Child child({.program = "echo", .arguments = {"$HOME; *"}});
  CHECK(next_line(child) == "$HOME; *");
}

TEST_CASE("child: a program that can't run is refused with the cause") {
  const Scratch scratch;
  CHECK(refusal([] { Child({.program = "no-such-bot"}); }) == Mentions{"no such program"});
  CHECK(refusal([&] { Child({.program = scratch.write("bot", "")}); }) == Mentions{"chmod +x"});
  CHECK(refusal([&] { Child({.program = "cat", .directory = scratch.path("none")}); }) ==
        Mentions{"no such folder"});
}

TEST_CASE("child: a write ends when the program is dead, and is late when it doesn't read") {
  const std::string bytes(1 << 20, 'x');
  Child dead(script("echo oops >&2; exit 3"));
  CHECK(dead.write(bytes) == Status::Ended);
  CHECK(dead.finish(60) == "exited with status 3");
  CHECK(dead.take_errors() == "oops\n");
  Child deaf({.program = "sleep", .arguments = {"100"}});
  CHECK(deaf.write(bytes, 0.01) == Status::Late);
  CHECK(deaf.finish(0) == "was stopped");
}

TEST_CASE("child: an endless line is cut off") {
  Child child({.program = "cat", .arguments = {"/dev/zero"}});
  std::string line;
  CHECK(child.read_line(line) == Status::Overlong);
}

TEST_CASE("child: it outlives the thread that started it") {
  std::unique_ptr<Child> child;
  std::thread([&] { child = std::make_unique<Child>(Launch{.program = "cat"}); }).join();
  child->write("still here\n");
  CHECK(next_line(*child) == "still here");
}

TEST_CASE("child: a grandchild in a session of its own ends with the object") {
  auto child = std::make_unique<Child>(script(kLeavesGrandchild));
  const pid_t grandchild = to_integer(next_line(*child)).value();
  CHECK(::kill(grandchild, 0) == 0);
  child.reset();
  CHECK(::kill(grandchild, 0) != 0);
}

TEST_CASE("child: a grandchild ends when the runner is killed") {
  std::array<int, 2> ends{};
  REQUIRE(::pipe(ends.data()) == 0);
  const Descriptor reader(ends[0]);
  const Descriptor writer(ends[1]);
  const pid_t runner = ::fork();
  if (runner == 0) {
    Child child(script(kLeavesGrandchild));
    std::string line;
    child.read_line(line);
    writer.write(line + "\n");
    ::raise(SIGKILL);
  }
  ::waitpid(runner, nullptr, 0);
  std::array<char, 32> text{};
  REQUIRE(::read(reader.get(), text.data(), text.size() - 1) > 0);
  const pid_t grandchild = to_integer(trim(text.data())).value();
  for (int tries = 0; tries < 6000 && ::kill(grandchild, 0) == 0; ++tries) ::usleep(10'000);
  CHECK(::kill(grandchild, 0) != 0);
}

}  // namespace
}  // namespace tablier::testing
