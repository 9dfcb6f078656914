#include "agents/outside/protocol.hpp"

#include <algorithm>
#include <cmath>

#include "agents/network/safetensors.hpp"
#include "agents/outside/outside_agent.hpp"
#include "agents/outside/replies.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Of the program and, since that may be an interpreter, of a file that is its first argument.
std::string launch_fingerprint(const Launch& launch) {
  std::vector<std::string> names{launch.program};
  if (!launch.arguments.empty()) names.push_back(launch.arguments.front());
  std::vector<std::string> files;
  for (const std::string& name : names) {
    const std::optional<std::string> path = find_program(name, launch.directory);
    if (path && ::access(path->c_str(), R_OK) == 0) files.push_back(read_file(*path));
  }
  return checksum_of(std::vector<std::string_view>(files.begin(), files.end()));
}

void warn_of_undeclared(const EngineSetup& setup, const std::vector<std::string>& declared) {
  for (const auto& option : setup.options) {
    const auto same = [&](const std::string& name) { return fold(name) == fold(option.first); };
    if (declared.empty() || std::ranges::any_of(declared, same)) continue;
    log::warn("{} declares no option {}, and may ignore it", setup.launch.program,
              quote(option.first));
  }
}

}  // namespace

EngineSetup read_engine_setup(const GamePtr& game, Spec& spec, const std::string& usual_program) {
  EngineSetup setup{.game = game};
  Launch& launch = setup.launch;
  launch = {.program = spec.text("cmd").value_or(usual_program),
            .arguments = spec.texts("arg"),
            .directory = spec.text("dir").value_or(""),
            .capture_errors = true};
  setup.options = spec.family("option.");
  setup.margin = spec.real("margin", 1, {0, 1e6});
  setup.timeout = spec.optional_real("timeout", {0.01, 1e6});
  if (launch.program.empty()) refuse("{0} needs a program, as in {0}:cmd=./bot", spec.name());
  for (const auto& [name, value] : setup.options) {
    if ((name + value).find_first_of("\r\n") != std::string::npos) {
      refuse("{}: option {} must fit on one line", spec.name(), quote(name));
    }
  }
  if (!find_program(launch.program, launch.directory)) {
    launch.program = find_program(launch.program, own_folder()).value_or(launch.program);
  }
  return setup;
}

Move Protocol::checked(const std::function<Move()>& parse) {
  try {
    return parse();
  } catch (const InputError& error) {
    link_.fault(error.what());
  }
}

std::vector<std::string> Protocol::greet_as(const std::string& protocol, const Wait& wait) {
  std::vector<std::string> declared;
  const std::string end = protocol + "ok";
  link_.send(protocol);
  link_.expect(end, wait, [&](std::string_view line) {
    if (auto name = declared_ugi_option(line)) declared.push_back(std::move(*name));
    return first_word(line) == end;
  });
  return declared;
}

void Protocol::set_option(std::string_view name, std::string_view value) {
  link_.send(fmt::format("setoption name {}{}{}", name, value.empty() ? "" : " value ", value));
}

void set_outside_player(Player& player, const Spec& spec, const EngineSetup& setup,
                        const ProtocolMaker& maker) {
  Spec keys = spec;
  keys.text("name");
  keys.finish();
  const std::string& program = setup.launch.program;
  try {
    warn_of_undeclared(setup, maker(setup)->greet(handshake_wait(setup)));
  } catch (const Forfeit& fault) {
    throw StartError(fmt::format("{} did not start: {}", program, fault.what()));
  } catch (const InputError& error) {
    const bool spaced = program.find(' ') != std::string::npos;
    throw StartError(fmt::format("{}{}", error.what(),
                                 spaced ? "; no shell is used: give each argument as arg=" : ""));
  }
  player.margin = setup.margin;
  player.fingerprint = launch_fingerprint(setup.launch);
  player.make = [setup, maker] { return outside_agent(setup, maker); };
}

std::int64_t milliseconds(double seconds) {
  return std::max<std::int64_t>(1, std::llround(seconds * 1000));
}

}  // namespace tablier
