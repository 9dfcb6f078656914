#pragma once

#include <cstdint>
#include <string>

namespace tablier {

/// How much was written, such as 1000 "samples".
struct RunExport {
  std::int64_t count = 0;
  std::string unit;
};

/// Writes a part of the run in `folder`, which may be live, as the safetensors file `out`. The
/// format "samples", the default, is its replay buffer; "network" is its best network in 16-bit
/// floats, as the shipped ones are.
RunExport export_run(const std::string& folder, const std::string& format, const std::string& out);

}  // namespace tablier
