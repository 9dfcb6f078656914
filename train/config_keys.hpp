#pragma once

#include <string_view>
#include <variant>
#include <vector>

#include "train/config.hpp"

namespace tablier {

/// One key of a training config, bound to its field.
struct ConfigKey {
  std::string_view name;  ///< `section.key`.
  std::variant<bool*, int*, double*, std::string*, std::vector<int>*, std::vector<std::string>*>
      field;
  Range<double> range;
  std::string_view meaning;
};

inline constexpr Range<double> kShareRange{0, 1};

inline std::vector<ConfigKey> keys_of(NetworkConfig& network) {
  return {
      {"network.features", &network.features, {}, "the game's feature set"},
      {"network.width", &network.width, {32, 2048}, "of the first layer; a multiple of 32"},
      {"network.hidden", &network.hidden, {16, 2048}, "the layers after it; multiples of 16"},
      {"network.policy_width", &network.policy_width, {32, 2048}, "a multiple of 32"},
      {"network.grow", &network.grow, {}, "the network of --init grows to these sizes"},
  };
}

inline std::vector<ConfigKey> keys_of(SelfPlayConfig& play) {
  return {
      {"selfplay.method", &play.method, {}, "gumbel, alphabeta, td, returns or shots"},
      {"selfplay.samples", &play.samples, {16, 1e8}, "about this many make a generation"},
      {"selfplay.warm_up", &play.warm_up, {0, 1e6}, "the first generations are of random games"},
      {"selfplay.sims", &play.sims, {1, 1e6}, "gumbel, shots: simulations a move"},
      {"selfplay.nodes", &play.nodes, {1, 1e9}, "alphabeta: nodes a move"},
      {"selfplay.growth",
       &play.growth,
       {0, 2e9},
       "sims, nodes and shortlist grow as sqrt(1 + generation / this); 0: never"},
      {"selfplay.lambda", &play.lambda, kShareRange, "targets: 0 the next estimate, 1 the result"},
      {"selfplay.lambda_fall", &play.lambda_fall, kShareRange,
       "in all; half by generation `growth`"},
      {"selfplay.openings", &play.openings, {}, "a file of openings that games start from"},
      {"selfplay.openings_share", &play.openings_share, kShareRange, "of the games start from one"},
      {"selfplay.book_plies", &play.book_plies, {0, 1000}, "its games are cut to this; 0: whole"},
      {"selfplay.opening_plies", &play.opening_plies, {0, 1e4}, "up to this many start at random"},
      {"selfplay.random_moves", &play.random_moves, kShareRange, "the share of later random moves"},
      {"selfplay.most_plies", &play.most_plies, {1, 1e6}, "then the network judges the game"},
      {"selfplay.resign", &play.resign, {0.5, 1}, "most games end once a value stays above this"},
      {"selfplay.patience",
       &play.patience,
       {0, 1e6},
       "or after so many reversible plies; 0: never"},
      {"selfplay.table", &play.table, {}, "the solved table that judges the games that reach it"},
      {"selfplay.keep", &play.keep, {0.001, 1}, "the share of positions that become samples"},
      {"selfplay.symmetries", &play.symmetries, {0, 64}, "images of a position; 0: as played"},
      {"selfplay.most_moves", &play.most_moves, {2, 512}, "a sample keeps no more moves"},
      {"selfplay.policy_share", &play.policy_share, kShareRange,
       "the share of samples with a policy"},
      {"selfplay.temperature", &play.temperature, {1e-5, 1}, "td: of the policy over values"},
      {"selfplay.soft_moves", &play.soft_moves, kShareRange,
       "td: how often such a policy is played"},
      {"selfplay.all_rolls", &play.all_rolls, {}, "td: average each target over every throw"},
      {"selfplay.shortlist",
       &play.shortlist,
       {0, 512},
       "td: value the policy's first so many; 0: all"},
      {"selfplay.shortlist_gap",
       &play.shortlist_gap,
       {0, 100},
       "td: but none so many logits behind; 0: any"},
      {"selfplay.older_share", &play.older_share, kShareRange,
       "returns: games against older networks"},
      {"selfplay.opponent", &play.opponent, {}, "returns: this agent holds the other sides"},
      {"selfplay.magnet", &play.magnet, kShareRange,
       "returns: the pull towards the averaged policy"},
      {"selfplay.averaged", &play.averaged, {}, "play with the averaged weights, or the newest"},
  };
}

inline std::vector<ConfigKey> keys_of(LearnerConfig& learner) {
  return {
      {"learner.batch", &learner.batch, {1, 65536}, "samples a step"},
      {"learner.reuse", &learner.reuse, {0.01, 1000}, "how often a sample is drawn, on average"},
      {"learner.replay", &learner.replay, {16, 2e9}, "the replay buffer's size in samples"},
      {"learner.window", &learner.window, kShareRange, "and at most this share of all so far"},
      {"learner.shampoo", &learner.shampoo, {}, "learn by Shampoo, and not by Adam"},
      {"learner.rate", &learner.rate, {0, 1e30}, "the first learning rate"},
      {"learner.decay_steps", &learner.decay_steps, {1, 2e9}, "rate / sqrt(1 + steps / this)"},
      {"learner.weight_decay", &learner.weight_decay, {0, 10}, "decoupled, times the rate"},
      {"learner.policy_weight", &learner.policy_weight, {0, 1000}, "beside the value's loss"},
      {"learner.extra_weight", &learner.extra_weight, {0, 1000}, "of the extras and the draw"},
      {"learner.worth_weight",
       &learner.worth_weight,
       {0, 1e6},
       "of the squared error in the extras' worth"},
      {"learner.entropy", &learner.entropy, {0, 10}, "returns: the reward for an open mind"},
      {"learner.clip", &learner.clip, kShareRange, "returns: how far a move's odds may be pushed"},
      {"learner.averaging", &learner.averaging, kShareRange,
       "saved weights average this last share"},
  };
}

inline std::vector<ConfigKey> keys_of(RatingConfig& rating) {
  return {
      {"rating.every", &rating.every, {1, 2e9}, "generations; or an eighth of the run, if longer"},
      {"rating.games", &rating.games, {1, 1e7}, "against each anchor; on the ladder, the fewest"},
      {"rating.share", &rating.share, {0, 100}, "on the ladder: games for each of self-play"},
      {"rating.margin", &rating.margin, {1, 1000}, "on the ladder: that of the last rating"},
      {"rating.agent", &rating.agent, {}, "how a network plays when it is rated"},
      {"rating.anchors",
       &rating.anchors,
       {},
       "\"reference\", the ladder; or agents, the first at 0"},
      {"rating.older", &rating.older, {1, 16}, "older networks kept as opponents"},
  };
}

/// The one list of the keys.
inline std::vector<ConfigKey> keys_of(TrainConfig& config) {
  std::vector<ConfigKey> keys;
  for (const std::vector<ConfigKey>& section : {keys_of(config.network), keys_of(config.selfplay),
                                                keys_of(config.learner), keys_of(config.rating)}) {
    keys.insert(keys.end(), section.begin(), section.end());
  }
  return keys;
}

}  // namespace tablier
