// The man page, written from the lists of commands, games and agents.

#include "agents/catalogue.hpp"
#include "app/cli/command_line.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/version.hpp"

namespace tablier {
namespace {

/// Text that roff prints as it is, even at the start of a line.
std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    if (letter == '\\') {
      escaped += "\\e";
    } else {
      if (letter == '-') escaped += '\\';
      escaped += letter;
    }
  }
  return escaped;
}

std::string roff_item(std::string_view term, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(term), roff(meaning));
}

std::string roff_arguments(const std::vector<Argument>& arguments) {
  std::string text;
  for (const Argument& argument : arguments) {
    const bool valued =
        argument.name.starts_with('-') && !std::holds_alternative<bool*>(argument.target);
    text += roff_item(fmt::format("{}{}", argument.name, valued ? " VALUE" : ""), argument.help);
  }
  return text;
}

std::string roff_command(Command& command) {
  const Command::Help help = command.help();
  const std::vector<Argument> arguments = command.arguments();
  std::string usage(help.name);
  for (const Argument& argument : arguments) {
    if (argument.name.starts_with('-')) continue;
    const bool many = std::holds_alternative<std::vector<std::string>*>(argument.target);
    const std::string word = fmt::format("{}{}", argument.name, many ? "..." : "");
    usage += argument.required ? " " + word : " [" + word + "]";
  }
  std::string text =
      fmt::format(".SS {}\n{}.\n{}", roff(usage), roff(help.summary), roff_arguments(arguments));
  if (!help.example.empty()) text += fmt::format(".PP\nExample: \\fB{}\\fR\n", roff(help.example));
  return text;
}

std::string man_page() {
  Context context;
  std::string page = fmt::format(R"(.\" -*- coding: UTF-8 -*-
.TH TABLIER 1 "" "tablier {}"
.SH NAME
tablier \- AI opponents and self-play research for traditional games
.SH SYNOPSIS
\fBtablier\fR \fICOMMAND\fR [\fIARGUMENT\fR]...
.SH DESCRIPTION
Plays traditional games, trains networks for them by self-play, and rates agents in tournaments.
Start with \fBtablier quickstart\fR.
.PP
A game or an agent is written \fIname\fR[:\fIkey\fR=\fIvalue\fR,...], such as
\fBpachisi:players=2\fR or \fBmcts:sims=800\fR.
Results go to standard output, and logs and progress to standard error.
Every command takes:
{}.SH COMMANDS
)",
                                 build_version(), roff_arguments(common_arguments(context)));
  for (const auto& command : all_commands()) page += roff_command(*command);
  page += ".SH GAMES\n";
  for (const GameEntry& entry : all_games()) page += roff_item(entry.name, entry.title);
  page += ".SH AGENTS\n";
  for (const AgentKind& kind : all_agent_kinds()) {
    page += roff_item(kind.name, kind.summary);
    if (!kind.keys.empty()) page += fmt::format(".br\n{}\n", roff(kind.keys));
  }
  return page + R"(.SH EXIT STATUS
0 on success, 2 for bad usage or input, 1 for any other failure.
.SH FILES
Under the prefix of the installation, such as \fI/usr\fR:
.TP
\fIshare/doc/tablier\fR
The full manual, and examples.
.TP
\fIshare/tablier\fR
Copies of the networks and configs that are built into the program.
)";
}

class ManualCommand final : public Command {
  Help help() const override {
    return {"manual", "Print the man page", "tablier manual | man -l -"};
  }

  int run(const Context& context) override {
    context.refuse_json_with("manual");
    fmt::print("{}", man_page());
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> manual_command() { return std::make_unique<ManualCommand>(); }

}  // namespace tablier
