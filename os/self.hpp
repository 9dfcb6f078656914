#pragma once

#include <string>

// The running program.

namespace tablier {

/// The folder of the running program, or "" if the system does not say.
std::string own_folder();

}  // namespace tablier

namespace tablier::os {

/// Sets a variable of the environment, for the programs that we start. Call it before any thread
/// starts.
void set_environment(const char* name, const char* value);

/// Replaces this process with another program. Returns only on a failure, with the cause in
/// `errno`.
void become(const std::string& program, char** arguments);

}  // namespace tablier::os
