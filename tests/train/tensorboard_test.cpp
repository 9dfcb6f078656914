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

}  // namespace
}  // namespace tablier::testing
