#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

// Weak, because the fuzz program has libFuzzer's.
[[gnu::weak]] int main(int argc, char** argv) { return doctest::Context(argc, argv).run(); }
