#include "app/cli/command.hpp"
#include "engine/catalogue.hpp"
#include "engine/conformance/conformance.hpp"
#include "engine/support/json.hpp"
#include "engine/support/log.hpp"

namespace tablier {
namespace {

class GameCheckCommand final : public Command {
  Help help() const override {
    return {"game-check", "Run the conformance suite on a game, and say what is wrong",
            "tablier game-check four-in-a-row --plugin four_in_a_row.so"};
  }

  std::vector<Argument> arguments() override {
    return {game_argument(game_),
            {.name = "--effort",
             .target = &effort_,
             .help = "scales the number of positions that are looked at",
             .range = {0.01, 1000}}};
  }

  int run(const Context& context) override {
    const GamePtr named = load_game(game_);
    const GameEntry& entry = named->info().entry;
    const bool has_options = game_.find(':') != std::string::npos;
    const std::vector<std::string> specs =
        has_options ? std::vector{named->info().spec} : option_variants(entry);
    Json variants = Json::array();
    bool passed = true;
    for (const std::string& spec : specs) {
      const GamePtr game = load_unless_refused(spec);
      if (!game) continue;
      const std::vector<Fault> faults =
          conformance_faults(*game, effort_ * (spec == specs[0] ? 1 : kEffortOnOptions));
      passed = passed && faults.empty();
      if (!context.json) fmt::print("{:<7} {}\n", faults.empty() ? "ok" : "failed", spec);
      Json listed = Json::array();
      for (const Fault& fault : faults) {
        listed.push_back({{"check", fault.check}, {"detail", fault.detail}});
        if (!context.json) fmt::print("        {}: {}\n", fault.check, fault.detail);
      }
      variants.push_back({{"game", spec}, {"faults", listed}});
    }
    if (rules_page(entry).empty()) log::warn("{} has no page of rules", entry.name);
    if (context.json) fmt::print("{}\n", json_text({{"passed", passed}, {"variants", variants}}));
    return passed ? 0 : 1;
  }

  /// A game may refuse some of its options together.
  static GamePtr load_unless_refused(const std::string& spec) {
    try {
      return load_game(spec);
    } catch (const InputError& error) {
      log::warn("{} is not checked: {}", spec, error.what());
      return nullptr;
    }
  }

  std::string game_;
  double effort_ = 1;
};

}  // namespace

std::unique_ptr<Command> game_check_command() { return std::make_unique<GameCheckCommand>(); }

}  // namespace tablier
