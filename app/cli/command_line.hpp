#pragma once

#include "app/cli/command.hpp"

namespace tablier {

/// One of each command, in the order of `app/commands/list.inc`.
std::vector<std::unique_ptr<Command>> all_commands();

/// The flags that every command takes.
std::vector<Argument> common_arguments(Context& context);

/// Runs the command that the arguments name, reports any error, and returns the exit status:
/// 0, 2 for bad usage or input, 1 for any other failure.
int run_command_line(int argc, const char* const* argv, Transport* transport = nullptr);

}  // namespace tablier
