// `fuzz` lists the targets. `fuzz TARGET FOLDER [FLAG...]` puts the target's seeds in the folder
// and hands over to libFuzzer, and `fuzz TARGET FILE` runs one input again.

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "engine/support/files.hpp"
#include "tests/fuzz/target.hpp"

namespace {

using tablier::testing::fuzz::Target;

const std::vector<Target>& targets() {
  static const std::vector<Target> all = tablier::testing::fuzz::all_targets();
  return all;
}

/// libFuzzer's hooks take no argument of ours, so the first call's choice is kept for the later.
const Target& chosen(std::string_view name = {}) {
  static const auto target = std::ranges::find(targets(), name, &Target::name);
  if (target != targets().end()) return *target;
  for (const Target& known : targets()) std::puts(known.name.c_str());
  std::exit(name.empty() ? 0 : 2);
}

void write_seeds(const Target& target, std::string_view folder) {
  int number = 0;
  for (const std::string& seed : target.seeds()) {
    tablier::write_file(fmt::format("{}/seed-{}", folder, ++number), seed);
  }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
  char** const given = *arguments;
  const Target& target = chosen(*count > 1 ? given[1] : "");
  if (*count > 2 && tablier::is_folder(given[2])) write_seeds(target, given[2]);
  given[1] = given[0];
  ++*arguments;
  --*count;
  return 0;
}

/// Any exception but a refusal ends the program, and libFuzzer keeps the input.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
  try {
    chosen().run({bytes, size});
  } catch (const tablier::InputError&) {
    return 0;
  }
  return 0;
}
