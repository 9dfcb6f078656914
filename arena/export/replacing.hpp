#pragma once

#include <cstdint>
#include <string>

namespace tablier {

/// What a command writes to `--out`.
enum class Output : std::uint8_t { Games, Page, Samples, Network, Curves, Labels, Proof, Book };

/// Refuses a `path` that holds something of another sort than `output`, or belongs to a training
/// run. One slip after `--out` must not cost what took hours to make.
void check_replaceable(const std::string& path, Output output);

}  // namespace tablier
