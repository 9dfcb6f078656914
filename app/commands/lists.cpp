// The commands that list and explain: games, rules and agents.

#include "agents/best/levels.hpp"
#include "agents/catalogue.hpp"
#include "app/cli/command.hpp"
#include "app/cli/language_argument.hpp"
#include "engine/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/json.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

class GamesCommand final : public Command {
  Help help() const override { return {"games", "List the games"}; }

  int run(const Context& context) override {
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{{"game", "kind", "seats", "what it is", "options"}};
    for (const GameEntry& entry : all_games()) {
      const GameInfo info = load_game(entry.name)->info();
      Json options = Json::array();
      std::vector<std::string> shown;
      for (const Option& option : info.options) {
        const std::string values =
            option.choices.empty() ? option.fallback : join(option.choices, "|");
        if (option.key != "max-plies") shown.push_back(option.key + "=" + values);
        options.push_back({{"key", option.key},
                           {"default", option.fallback},
                           {"choices", option.choices},
                           {"help", option.help}});
      }
      list.push_back({{"name", entry.name},
                      {"kind", name_of(info.kind)},
                      {"seats", info.seats},
                      {"title", entry.title},
                      {"aliases", entry.aliases},
                      {"options", options}});
      rows.push_back({std::string(entry.name), std::string(name_of(info.kind)),
                      std::to_string(info.seats), std::string(entry.title), join(shown, " ")});
    }
    fmt::print("{}", context.json ? json_text(list) + "\n" : text_table(rows, "llrll"));
    return 0;
  }
};

class RulesCommand final : public Command {
  Help help() const override {
    return {"rules", "Explain a game: rules, options and notation", "tablier rules puluc"};
  }

  std::vector<Argument> arguments() override {
    return {game_argument(game_), language_argument(language_)};
  }

  int run(const Context& context) override {
    const LanguageScope language(chosen_language(language_, context));
    const GameEntry entry = load_game(game_)->info().entry;
    const std::string_view page = rules_page(entry);
    if (page.empty())
      refuse("{} has no page of rules; its plug-in can give one to register_game", entry.name);
    if (context.json) {
      fmt::print("{}\n", json_text({{"name", entry.name}, {"rules", page}}));
    } else {
      fmt::print("{}", page);
    }
    return 0;
  }

  std::string game_;
  std::string language_;
};

std::string levels_table(const Game& game) {
  const std::span<const int> ratings = level_ratings(game);
  std::vector<std::vector<std::string>> rows;
  for (int level = 1; level <= kTopLevel; ++level) {
    rows.push_back({fmt::format("best:level={}", level), level_title(level),
                    ratings.empty() ? "" : fmt::format("{} Elo", ratings[level - 1])});
  }
  return text_table(rows, "llr");
}

class AgentsCommand final : public Command {
  Help help() const override { return {"agents", "List the agents, or those that suit a game"}; }

  std::vector<Argument> arguments() override {
    return {{.name = "GAME", .target = &game_, .help = "only the agents that suit this game"}};
  }

  int run(const Context& context) override {
    const GamePtr game = game_.empty() ? nullptr : load_game(game_);
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows;
    for (const AgentKind& kind : all_agent_kinds()) {
      if (game && !kind.plays(*game)) continue;
      list.push_back({{"name", kind.name}, {"summary", kind.summary}, {"keys", kind.keys}});
      rows.push_back({std::string(kind.name), std::string(kind.summary)});
      if (!kind.keys.empty()) rows.push_back({"", "  " + std::string(kind.keys)});
    }
    if (context.json) {
      fmt::print("{}\n", json_text(list));
    } else {
      fmt::print("{}\nWrite an agent as name[:key=value,...]. All take name=.\n",
                 text_table(rows, "ll"));
      if (game) fmt::print("\n{}", levels_table(*game));
    }
    return 0;
  }

  std::string game_;
};

}  // namespace

std::unique_ptr<Command> games_command() { return std::make_unique<GamesCommand>(); }
std::unique_ptr<Command> rules_command() { return std::make_unique<RulesCommand>(); }
std::unique_ptr<Command> agents_command() { return std::make_unique<AgentsCommand>(); }

}  // namespace tablier
