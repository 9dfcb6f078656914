#include "agents/outside/protocol.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "agents/outside/outside_agent.hpp"
#include "agents/outside/replies.hpp"
#include "agents/tensors/safetensors.hpp"
#include "engine/support/files.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"
#include "os/files.hpp"

namespace tablier {
namespace {

/// Whether an argument names code or weights, and not a log or the like, which changes as it plays.
bool names_code(const std::string& argument, const std::string& directory) {
  constexpr std::array<std::string_view, 20> kEndings{
      ".py", ".js",  ".mjs", ".ts",  ".jar",  ".sh", ".rb",  ".pl",   ".lua",  ".jl",
      ".r",  ".php", ".dll", ".exe", ".wasm", ".pt", ".pth", ".onnx", ".nnue", ".safetensors"};
  const std::string name = fold(argument);
  const auto ends = [&](std::string_view ending) { return name.ends_with(ending); };
  if (std::ranges::any_of(kEndings, ends)) return true;
  const std::optional<std::string> path = find_program(argument, directory);
  return argument.find('/') != std::string::npos && path && os::may_run(*path);
}

/// Of the program and, since that may be an interpreter or a wrapper, of the files that it runs.
std::string launch_fingerprint(const Launch& launch) {
  std::vector<std::string> names{launch.program};
  for (const std::string& argument : launch.arguments) {
    if (names.size() == 1 || names_code(argument, launch.directory)) names.push_back(argument);
  }
  std::vector<std::string> files;
  for (const std::string& name : names) {
    const std::optional<std::string> path = find_program(name, launch.directory);
    if (path && os::may_read(*path)) files.push_back(read_file(*path));
  }
  return checksum_of(std::vector<std::string_view>(files.begin(), files.end()));
}

void warn_of_undeclared(const EngineSetup& setup, const std::vector<std::string>& declared) {
  for (const auto& option : setup.options) {
    const auto same = [&](const std::string& name) { return fold(name) == fold(option.first); };
    if (std::ranges::any_of(declared, same)) continue;
    log::warn("{} declares no option {}, and may ignore it", setup.launch.program,
              quote(option.first));
  }
}

void warn_of_values(const EngineSetup& setup, const std::vector<DeclaredOption>& declared) {
  for (const auto& [name, value] : setup.options) {
    for (const DeclaredOption& option : declared) {
      if (fold(option.name) != fold(name)) continue;
      const std::string wanted = option.objection_to(value);
      if (wanted.empty()) continue;
      log::warn("{} declares that its option {} takes {}, and may ignore {}", setup.launch.program,
                quote(name), wanted, quote(value));
    }
  }
}

}  // namespace

EngineSetup read_engine_setup(const GamePtr& game, Spec& spec, const std::string& usual_program) {
  EngineSetup setup{.game = game};
  Launch& launch = setup.launch;
  launch = {.program = expand_home(spec.text("cmd").value_or(usual_program)),
            .arguments = spec.texts("arg"),
            .directory = expand_home(spec.text("dir").value_or("")),
            .capture_errors = true};
  for (std::string& argument : launch.arguments) argument = expand_home(argument);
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

void Protocol::note(const State& view, const Info& info,
                    const std::function<Move(const State&, std::string_view)>& parse) {
  if (!info.value) return;
  Candidate best{.value = static_cast<float>(std::clamp(*info.value, 0.0, 1.0))};
  State state = view;
  try {
    for (const std::string_view word : words(info.line)) {
      // A view can't be played on.
      if (state.over() || (!best.line.empty() && game().secrets() != nullptr)) break;
      if (!best.line.empty()) game().play(state, best.line.back(), state);
      best.line.push_back(parse(state, word));
    }
  } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): the line ends at a bad move
  }
  opinion_ = Analysis{.candidates = {best},
                      .nodes = std::max<std::int64_t>(to_integer(info.nodes).value_or(1), 1),
                      .depth = static_cast<int>(
                          std::clamp<std::int64_t>(to_integer(info.depth).value_or(0), 0, 9999))};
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
    if (const std::optional<DeclaredOption> option = parse_ugi_option(line)) {
      declared.push_back(option->name);
      declared_options_.push_back(*option);
    }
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
    const std::unique_ptr<Protocol> engine = maker(setup);
    const std::vector<std::string> declared = engine->greet(handshake_wait(setup));
    if (engine->declares_options()) warn_of_undeclared(setup, declared);
    warn_of_values(setup, engine->declared_options());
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
