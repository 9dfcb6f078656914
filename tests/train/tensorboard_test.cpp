#include "train/tensorboard.hpp"

#include <fmt/format.h>

#include <vector>

#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

std::string event_hex(const std::string& bytes) {
  std::string hex;
  for (const char byte : bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(byte));
  return hex;
}

TEST_CASE("tensorboard: the bytes are those that TensorBoard 2.20's own writer gives") {
  const std::string version =
      "1800000000000000a37f4b220900002040fc54d9411a0d627261696e2e4576656e743a322b353110";
  const std::string loss =
      "2100000000000000017becf60900002040fc54d94110ac022a130a110a0a6c6f73732f76616c7565150000803e"
      "6147d1a1";
  const std::vector<TensorBoardScalar> scalars(2, {1700000000.5, 300, "loss/value", 0.25F});
  CHECK(event_hex(tensorboard_file(scalars)) == version + loss + loss);
  CHECK(event_hex(tensorboard_records(scalars)) == loss + loss);
}

TEST_CASE("tensorboard: a file that was cut short anywhere is mended by adding to its records") {
  const std::vector<TensorBoardScalar> scalars{
      {1, 1, "a", 1}, {1, 1, "b", 2}, {2, 200, "a", 3}, {2, 200, "b", 4}};
  const std::string whole = tensorboard_file(scalars);
  for (std::size_t size = 0; size <= whole.size(); ++size) {
    const TensorBoardRepair repair = tensorboard_repair(whole.substr(0, size), scalars);
    CHECK(repair.kept <= size);
    CHECK(size - repair.kept < 50);
    CHECK(event_hex(whole.substr(0, repair.kept) + repair.appended) == event_hex(whole));
  }
}

TEST_CASE("tensorboard: steps past a checkpoint are withdrawn, and written again when they come") {
  const std::vector<TensorBoardScalar> scalars{{1, 1, "a", 1}, {2, 2, "a", 2}, {3, 3, "a", 3}};
  const std::string file = tensorboard_file(scalars);
  const TensorBoardRepair back = tensorboard_repair(file, std::span(scalars).first(1));
  CHECK(back.kept == file.size());
  // Event.step = 2, and Event.session_log.status = START.
  CHECK(event_hex(back.appended) == Mentions{"1002"
                                             "3a020801"});
  CHECK(event_hex(tensorboard_repair(file + back.appended, scalars).appended) ==
        event_hex(tensorboard_records(std::span(scalars).subspan(1))));
}

}  // namespace
}  // namespace tablier::testing
