#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "engine/game.hpp"

// Everything that decides what a run learns. `train/config_keys.hpp` explains each key.

namespace tablier {

struct NetworkConfig {
  std::string features;
  int width = 128;
  std::vector<int> hidden{32};
  int policy_width = 32;
  bool grow = false;
};

struct SelfPlayConfig {
  std::string method = "gumbel";
  int samples = 16384;
  int warm_up = 0;
  int sims = 24;
  int nodes = 30;
  int growth = 0;
  double lambda = 0.7;
  int opening_plies = 8;
  double random_moves = 0;
  int most_plies = 5000;
  double keep = 1;
  int symmetries = 2;
  int most_moves = 24;
  double policy_share = 1;
  double temperature = 0.01;
  bool all_rolls = false;
  double older_share = 0;
  bool averaged = true;
  double lambda_fall = 0;
  int shortlist = 0;
  std::string openings{};
  int book_plies = 0;
  /// No key: what `openings` held when the run began. See `train/opening_lines.hpp`.
  std::string opening_lines{};
  double openings_share = 1;
  double soft_moves = 0;
  std::string opponent{};
  double magnet = 0;
  double resign = 1;
  int patience = 0;
  std::string table{};
  double shortlist_gap = 0;
};

struct LearnerConfig {
  int batch = 512;
  double reuse = 2;
  int replay = 500'000;
  double window = 0.25;
  double rate = 0.002;
  int decay_steps = 4000;
  double weight_decay = 0.03;
  double policy_weight = 0.3;
  double extra_weight = 0.3;
  double entropy = 0.02;
  double clip = 0.2;
  double averaging = 0.04;
  bool shampoo = false;
  double worth_weight = 0;
};

struct RatingConfig {
  int every = 40;
  int games = 48;
  std::string agent = "policy";
  std::vector<std::string> anchors{"random", "greedy"};
  int older = 2;
  double share = 0.1;
  double margin = 30;

  /// Whether the run is rated on the game's reference ladder, and not against anchors of its own.
  bool on_ladder() const { return anchors.size() == 1 && anchors[0] == "reference"; }
};

struct TrainConfig {
  std::string game;
  std::uint64_t seed = 1;
  std::string init;  ///< The network that the run started from, if any.
  NetworkConfig network;
  SelfPlayConfig selfplay;
  LearnerConfig learner;
  RatingConfig rating;
};

/// The defaults of the game's kind, then those of its file in `configs/`, if it has one.
TrainConfig default_config(const Game& game);

/// Overrides what a best response to `opponent` needs, from `configs/response.toml`.
void apply_opponent(TrainConfig& config, const std::string& opponent);

/// Overrides the keys that a TOML text has. Refusals name `source` and the line.
void apply_toml(TrainConfig& config, std::string_view text, const std::string& source);

/// Overrides one key, from `key=value`.
void apply_setting(TrainConfig& config, std::string_view setting);

/// Refuses a config that can't train `game`.
void check_config(const TrainConfig& config, const Game& game);

/// Every key with its value and meaning, as TOML that `apply_toml` reads back.
std::string config_toml(const TrainConfig& config);

/// The same keys and values as one line of JSON.
std::string toml_as_json(std::string_view text);

/// `key=value` for each key of `config` that differs in `base`.
std::vector<std::string> differences(const TrainConfig& config, const TrainConfig& base);

}  // namespace tablier
