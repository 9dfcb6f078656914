#include "tests/fuzz/target.hpp"
#include "tests/support/checks.hpp"

using namespace tablier::testing;

TEST_CASE("fuzz: every target accepts its own seeds, so that it starts past its first check") {
  for (const fuzz::Target& target : fuzz::all_targets()) {
    const fuzz::Inputs seeds = target.seeds();
    CHECK_MESSAGE(!seeds.empty(), target.name);
    for (const std::string& seed : seeds) {
      INFO(target.name, ": ", seed.substr(0, 200));
      CHECK(refusal([&] { target.run(seed); }) == "");
    }
  }
}
