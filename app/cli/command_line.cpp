#include "app/cli/command_line.hpp"

#include <CLI/CLI.hpp>
#include <cstdio>
#include <system_error>

#include "agents/plugin.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"
#include "engine/support/version.hpp"
#include "os/machine.hpp"
#include "os/streams.hpp"

namespace tablier {

#define TABLIER_COMMAND(make) std::unique_ptr<Command> make();
#include "app/commands/list.inc"
#undef TABLIER_COMMAND

std::vector<std::unique_ptr<Command>> all_commands() {
  std::vector<std::unique_ptr<Command>> commands;
#define TABLIER_COMMAND(make) commands.push_back(make());
#include "app/commands/list.inc"
#undef TABLIER_COMMAND
  return commands;
}

std::vector<Argument> common_arguments(Context& context) {
  return {
      {.name = "--json", .target = &context.json, .help = "print JSON"},
      {.name = "--threads",
       .target = &context.threads,
       .help = "threads to work on",
       .range = {1, 4096}},
      {.name = "--seed", .target = &context.given_seed, .help = "what all randomness follows from"},
      {.name = "--plugin",
       .target = &context.plugins,
       .help = "load games and agents from this shared library; may repeat"}};
}

namespace {

template <class Number>
Number read_number(const Argument& argument, const std::string& text) {
  constexpr bool kWhole = std::is_integral_v<Number>;
  const std::optional<double> number = to_real(text);
  if (!number || (kWhole && !to_integer(text)) || *number < argument.range.least ||
      *number > argument.range.most) {
    refuse("{} must be a {}number from {} to {}, not {}", argument.name, kWhole ? "whole " : "",
           argument.range.least, argument.range.most, quote(text));
  }
  return static_cast<Number>(*number);
}

/// Declares one argument to CLI11, by the type of its target.
struct Declarer {
  CLI::App& app;
  const Argument& argument;
  std::string name{argument.name};
  std::string help{argument.help};

  CLI::Option* operator()(bool* target) const { return app.add_flag(name, *target, help); }

  CLI::Option* operator()(std::string* target) const {
    return texts(app.add_option(name, *target, help))->capture_default_str();
  }

  CLI::Option* operator()(std::vector<std::string>* target) const {
    CLI::Option* option = texts(app.add_option(name, *target, help));
    return name.starts_with('-') ? option->allow_extra_args(false) : option;
  }

  /// A seed takes any 64 bits, which a range in doubles can't state.
  CLI::Option* operator()(std::optional<std::uint64_t>* target) const {
    const auto read = [target, flag = name](const std::string& text) {
      *target = to_unsigned(text);
      if (!*target) {
        refuse("{} must be a whole number from 0 to 2^64 - 1, not {}", flag, quote(text));
      }
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("NUMBER");
  }

  template <class Number>
  CLI::Option* operator()(Number* target) const {
    return number<Number>(target)->default_str(fmt::format("{}", *target));
  }

  template <class Number>
  CLI::Option* operator()(std::optional<Number>* target) const {
    return number<Number>(target);
  }

  CLI::Option* texts(CLI::Option* option) const {
    if (argument.may_be_empty) return option;
    return option->each([flag = name](const std::string& text) {
      if (text.empty()) refuse("{} is empty; give it a value", flag);
    });
  }

  template <class Number, class Target>
  CLI::Option* number(Target* target) const {
    const auto read = [target, copy = argument](const std::string& text) {
      *target = read_number<Number>(copy, text);
    };
    return app.add_option_function<std::string>(name, read, help)->type_name("NUMBER");
  }
};

void declare(CLI::App& app, const Argument& argument) {
  std::visit(Declarer{app, argument}, argument.target)->required(argument.required);
}

void declare_common(CLI::App& app, Context& context) {
  for (const Argument& argument : common_arguments(context)) declare(app, argument);
}

/// CLI11 would take the word after `--db=` for its value, even another flag.
void refuse_bare_equals(int argc, const char* const* argv) {
  for (int index = 1; index < argc; ++index) {
    const std::string_view word = argv[index];
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      refuse("{} is empty; give it a value", quote(word));
    }
  }
}

/// Refuses the first argument that nothing took, suggesting the nearest name.
void refuse_leftovers(const CLI::App& app) {
  const std::vector<std::string> left = app.remaining();
  if (left.empty()) return;
  std::vector<std::string> known;
  if (left[0].starts_with('-')) {
    for (const CLI::Option* option : app.get_options()) {
      if (option->nonpositional()) known.push_back(option->get_name());
    }
    refuse_unknown("flag", left[0].substr(0, left[0].find('=')), known);
  }
  for (const CLI::App* command : app.get_subcommands({})) known.push_back(command->get_name());
  if (!known.empty()) refuse_unknown("command", left[0], known);
  refuse("{} has no use for {}; see tablier {} --help", app.get_name(), quote(left[0]),
         app.get_name());
}

int parse_and_run(int argc, const char* const* argv, Transport* transport) {
  CLI::App app("Tablier: AI opponents and self-play research for traditional games", "tablier");
  app.set_version_flag("--version", "tablier " + std::string(build_version()));
  app.footer("Start with: tablier quickstart");
  app.require_subcommand(0, 1)->allow_extras();
  Context context;
  context.threads = os::usable_cores();
  declare_common(app, context);
  const std::vector<std::unique_ptr<Command>> commands = all_commands();
  for (const auto& command : commands) {
    const Command::Help help = command->help();
    CLI::App& parser = *app.add_subcommand(std::string(help.name), std::string(help.summary));
    parser.footer(help.example.empty() ? "" : "Example: " + std::string(help.example));
    for (const Argument& argument : command->arguments()) declare(parser, argument);
    declare_common(parser, context);
  }
  refuse_bare_equals(argc, argv);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    return app.exit(request);
  } catch (const CLI::ParseError& error) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    refuse("{}; see tablier {}--help", error.what(),
           chosen.empty() ? "" : chosen[0]->get_name() + " ");
  }
  refuse_leftovers(app);
  for (const auto& command : commands) {
    const CLI::App& parser = *app.get_subcommand(std::string(command->help().name));
    if (!parser) continue;
    refuse_leftovers(parser);
    if (command->spreads()) {
      context.transport = transport;
    } else if (!WorkerPool(1, transport).leads()) {
      return 0;
    }
    // The flag may stand on both sides of the command, and parsing keeps only one side's.
    context.plugins = app.get_option("--plugin")->results();
    for (const std::string& path : parser.get_option("--plugin")->results())
      context.plugins.push_back(path);
    for (const std::string& path : context.plugins) load_plugin(path);
    return command->run(context);
  }
  std::fputs(app.help().c_str(), stderr);
  return 2;
}

}  // namespace

int run_command_line(int argc, const char* const* argv, Transport* transport) {
  os::report_failed_writes();
  try {
    const int status = parse_and_run(argc, argv, transport);
    if (std::fflush(stdout) != 0) fail("cannot write the output: {}", system_message());
    if (std::ferror(stdout) != 0) fail("cannot write the output: it is closed, or full");
    return status;
  } catch (const InputError& error) {
    log::write(log::Level::Error, error.what());
    return 2;
  } catch (const std::system_error& error) {
    // fmt, which throws this when it cannot print, does not know where it was printing.
    const bool printing = std::ferror(stdout) != 0;
    log::write(log::Level::Error,
               printing ? "cannot write the output: " + error.code().message() : error.what());
    return 1;
  } catch (const std::exception& error) {
    log::write(log::Level::Error, error.what());
    return 1;
  }
}

}  // namespace tablier
