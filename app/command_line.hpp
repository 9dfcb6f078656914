#pragma once

namespace tablier {

class Transport;

/// Runs the command that the arguments name, reports any error, and returns the exit status:
/// 0, 2 for bad usage or input, 1 for any other failure.
int run_command_line(int argc, const char* const* argv, Transport* transport = nullptr);

}  // namespace tablier
