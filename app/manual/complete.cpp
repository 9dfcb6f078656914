// Shell completion. The scripts in packaging/completion only pass words to this command.

#include <algorithm>
#include <cstdio>

#include "agents/catalogue.hpp"
#include "app/cli/command_line.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// A word that may be typed, and what it means.
struct Offer {
  std::string_view word;
  std::string_view meaning;
};

/// Games or agents, for the arguments that take them.
std::vector<Offer> value_offers(std::string_view argument) {
  std::vector<Offer> offers;
  const std::string name = fold(argument);
  if (name == "game" || name == "--game" || name == "--also") {
    for (const GameEntry& entry : all_games()) offers.push_back({entry.name, entry.title});
  } else if (name.ends_with("agent") || name == "player" || name == "--hint" || name == "--judge") {
    for (const AgentKind& kind : all_agent_kinds()) offers.push_back({kind.name, kind.summary});
  }
  return offers;
}

/// The argument that takes the word after `typed`, or null.
const Argument* next_argument(const std::vector<Argument>& arguments,
                              std::span<const std::string_view> typed) {
  const Argument* waiting = nullptr;
  int filled = 0;
  for (const std::string_view word : typed) {
    if (waiting != nullptr) {
      waiting = nullptr;
    } else if (word.starts_with('-')) {
      const auto flag = std::ranges::find(arguments, word, &Argument::name);
      if (flag != arguments.end() && !std::holds_alternative<bool*>(flag->target)) waiting = &*flag;
    } else {
      ++filled;
    }
  }
  if (waiting != nullptr) return waiting;
  for (const Argument& argument : arguments) {
    if (argument.name.starts_with('-')) continue;
    const bool many = std::holds_alternative<std::vector<std::string>*>(argument.target);
    if (many || filled-- == 0) return &argument;
  }
  return nullptr;
}

/// What may follow `typed`: a flag if one is wanted, otherwise a command or a value.
std::vector<Offer> offers_after(const std::vector<std::unique_ptr<Command>>& commands,
                                std::span<const std::string_view> typed, bool flag) {
  Context context;
  std::vector<Argument> arguments = common_arguments(context);
  std::vector<Offer> offers;
  auto named = typed.begin();
  const auto value_due = [&] {
    return next_argument(arguments, {typed.begin(), named}) != nullptr;
  };
  while (named != typed.end() && (named->starts_with('-') || value_due())) ++named;
  if (named == typed.end() && value_due()) return offers;
  for (const auto& command : commands) {
    const Command::Help help = command->help();
    if (named == typed.end()) {
      offers.push_back({help.name, help.summary});
    } else if (*named == help.name) {
      std::ranges::copy(command->arguments(), std::back_inserter(arguments));
      const Argument* next = next_argument(arguments, {named + 1, typed.end()});
      if (next != nullptr) offers = value_offers(next->name);
    }
  }
  if (!flag) return offers;
  offers = {{"--help", "explain the arguments"}};
  for (const Argument& argument : arguments) offers.push_back({argument.name, argument.help});
  return offers;
}

class CompleteCommand final : public Command {
  Help help() const override {
    return {"complete", "Complete the last of the words on standard input, one a line, for a shell",
            R"(printf 'match\nmou\n' | tablier complete)"};
  }

  int run(const Context& context) override {
    context.refuse_json_with("complete");
    std::string input(1 << 16, '\0');
    input.resize(std::fread(input.data(), 1, input.size(), stdin));
    if (input.ends_with('\n')) input.pop_back();
    std::vector<std::string_view> typed = split(input, '\n');
    const std::string_view start = typed.empty() ? "" : typed.back();
    if (!typed.empty()) typed.pop_back();
    const std::vector<std::unique_ptr<Command>> commands = all_commands();
    for (const Offer& offer : offers_after(commands, typed, start.starts_with('-'))) {
      if (offer.word.starts_with(start)) fmt::print("{}\t{}\n", offer.word, offer.meaning);
    }
    return 0;
  }
};

}  // namespace

std::unique_ptr<Command> complete_command() { return std::make_unique<CompleteCommand>(); }

}  // namespace tablier
