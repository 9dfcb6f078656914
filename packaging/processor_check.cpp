// Stops a program on a processor older than the level of x86-64 that it was built for. This file
// alone is compiled for any x86-64, and calls no inline function: the linker might give it another
// file's copy.

#include <unistd.h>

namespace {

void check_processor(int /*argc*/, char** /*argv*/, char** /*environment*/) {
  __builtin_cpu_init();
  if (__builtin_cpu_supports(TABLIER_ARCH)) return;
  static constexpr char kMessage[] =
      "error: this build of Tablier needs an " TABLIER_ARCH
      " processor, and this one is older; a build from source will suit it\n";
  [[maybe_unused]] const auto written = ::write(STDERR_FILENO, kMessage, sizeof kMessage - 1);
  ::_exit(1);
}

// This runs before all constructors, even those of shared libraries, which may call our copies of
// templates.
[[gnu::used, gnu::section(".preinit_array")]] const auto kFirst = check_processor;

}  // namespace
