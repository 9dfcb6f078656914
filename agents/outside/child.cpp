#include "agents/outside/child.hpp"

#include "engine/support/error.hpp"
#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

Launch with_program_found(Launch launch) {
  if (!launch.directory.empty() && !is_folder(launch.directory)) {
    refuse("cannot run {} in {}: no such folder", quote(launch.program), quote(launch.directory));
  }
  const std::optional<std::string> path = find_program(launch.program, launch.directory);
  if (!path) refuse("cannot run {}: no such program, here or on PATH", quote(launch.program));
  launch.program = *path;
  return launch;
}

}  // namespace

Child::Child(const Launch& launch) try : Process(with_program_found(launch)) {
} catch (const os::CannotRun& failure) {
  const int error = failure.code().value();
  const char* advice = "";
  if (error == EACCES) advice = "; make it executable with chmod +x";
  if (error == ENOENT) advice = "; the interpreter that its first line names is missing";
  if (error == ENOEXEC) advice = "; a script needs a first line such as #!/usr/bin/env python3";
  refuse("cannot run {}: {}{}", quote(launch.program), system_message(error), advice);
}

}  // namespace tablier
