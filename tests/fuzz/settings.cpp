#include <algorithm>
#include <array>

#include "agents/catalogue.hpp"
#include "arena/play/book.hpp"
#include "arena/play/time_control.hpp"
#include "arena/ratings/fit.hpp"
#include "arena/ratings/sprt.hpp"
#include "arena/tournament/config.hpp"
#include "arena/tune/parameter.hpp"
#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "engine/support/files.hpp"
#include "tests/fuzz/target.hpp"
#include "tests/support/conformance.hpp"
#include "tests/support/places.hpp"
#include "train/config.hpp"

namespace tablier::testing::fuzz {
namespace {

using conformance::unless_refused;

void read_game_spec(std::string_view input) {
  const GamePtr game = load_game(input);
  must([&] {
    const std::string& spec = game->info().spec;
    conformance::require(load_game(spec)->info().spec == spec, "a spec must parse back as it was");
    Rng rng(input.size());
    conformance::require_playable(*game, game->initial(), rng);
  });
}

Inputs game_spec_seeds() {
  Inputs seeds{"Président : Players = \"4\", max-plies=100"};
  for (const GameEntry& entry : all_games()) seeds.push_back(option_variants(entry).back());
  return seeds;
}

/// A fuzzer must start no program and open no file, so kinds and keys that would are only parsed.
void read_agent_spec(std::string_view input) {
  constexpr std::array<std::string_view, 9> kSelfContained{
      "random", "greedy", "mcts", "puct", "gumbel", "ismcts", "alphabeta", "expectimax", "shots"};
  const GamePtr game = load_game(take_line(input));
  Spec spec(input);
  spec.family("option.");
  if (spec.texts("net").empty() && std::ranges::count(kSelfContained, spec.name()) > 0) {
    const Player player = load_player(game, input);
    must([&] { load_player(game, player.spec); });
  }
}

Inputs agent_spec_seeds() {
  return {"moulin\nrandom:name=\"Zoé, \"\"Z\"\"\"",
          "moulin\nmcts:sims=800",
          "moulin\ngumbel:sims=16",
          "dames\nalphabeta:depth=6,time=0.5,threads=2",
          "dames\npuct:nodes=100",
          "puluc\nexpectimax:depth=2",
          "dominoes\nismcts",
          "shuffleboard\nshots",
          "moulin\nugi:cmd=bot,arg=-v,option.Hash=64"};
}

/// The short values of flags.
void read_flag_value(std::string_view input) {
  const bool clock = unless_refused([&] { return parse_clock(input); }).has_value();
  const bool bounds = unless_refused([&] { return parse_sprt(input).upper_bound(); }).has_value();
  const std::optional<Parameter> tuned = unless_refused([&] { return parse_parameter(input); });
  if (tuned) must([&] { tuned->text(tuned->first); });
  if (!clock && !bounds && !tuned) parse_anchor(input);
}

void read_openings(std::string_view input) {
  const GamePtr game = load_game("dames");
  const Openings openings = parse_book(*game, decode_text(input), "openings");
  must([&] { openings.open(*game, 1, 1); });
}

void read_tournament_config(std::string_view input) {
  parse_tournament_config(decode_text(input), "config");
}

Inputs tournament_config_seeds() {
  const auto shipped = [](const std::string& name) {
    return read_file(source_path("configs/tournaments/" + name + ".toml"));
  };
  return {shipped("gauntlet"), shipped("many-games"), shipped("round-robin")};
}

void read_train_config(std::string_view input) {
  const GamePtr game = load_game("puluc");
  TrainConfig config = default_config(*game);
  if (input.find('\n') == std::string_view::npos) {
    apply_setting(config, input);
  } else {
    apply_toml(config, decode_text(input), "config");
  }
  must([&] {
    TrainConfig copy = config;
    apply_toml(copy, config_toml(config), "the config as written");
    conformance::require(differences(copy, config).empty(), "a config must parse back as it was");
  });
}

Inputs train_config_seeds() {
  return {config_toml(default_config(*load_game("puluc"))), "network.hidden=[32,16]",
          "rating.agent=policy", "seed = 3\n[learner]\nrate = 1e-3\n"};
}

}  // namespace

std::vector<Target> setting_targets() {
  return {{"game-spec", read_game_spec, game_spec_seeds},
          {"agent-spec", read_agent_spec, agent_spec_seeds},
          {"flag-value", read_flag_value,
           [] { return Inputs{"60+0.5", "0,5,0.05,0.05", "random=-12.5", "c=0.1..3"}; }},
          {"openings", read_openings,
           [] {
             return Inputs{"# two\r\nW:W31-50:B1-20\r\n\r\nB:WK28,32:B19,K7\r\n",
                           "[Event Book]\n1. 33-28 18-22 *\n1. 32-28 *\n",
                           R"({"game":"dames","moves":["32-28"]})"};
           }},
          {"tournament-config", read_tournament_config, tournament_config_seeds},
          {"train-config", read_train_config, train_config_seeds}};
}

}  // namespace tablier::testing::fuzz
