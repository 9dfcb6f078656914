#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "agents/agent.hpp"
#include "arena/play/played_game.hpp"
#include "arena/play/repeats.hpp"

namespace tablier {

/// A mean, and the half-width of its 95% interval, which takes two sets to know.
struct SetMean {
  double value = 0;
  std::optional<double> margin{};
};

/// How one agent did, over all the seats that it took.
struct AgentSummary {
  std::string name;
  std::string spec;
  SetMean score{};  ///< The share of the opposing seats beaten, a tie counting half.
  SetMean points_per_game{};
  std::int64_t wins = 0;   ///< First, ahead of every opponent.
  std::int64_t draws = 0;  ///< First, with an opponent.
  std::int64_t losses = 0;
  std::int64_t forfeits = 0;
  Lapses lapses{};
};

struct MatchSummary {
  std::int64_t games = 0;
  std::int64_t distinct_games = 0;
  bool repetitive = false;  ///< See `Variety`.
  std::int64_t capped = 0;
  std::int64_t drawn = 0;  ///< Games in which all seats tied.
  double mean_plies = 0;
  std::vector<AgentSummary> agents{};  ///< In the order given.
  std::vector<SetMean> seat_scores{};
  /// How many games ended in each way. All forfeits are "forfeit".
  std::map<std::string, std::int64_t> endings{};
  /// For two agents on two sides: the sets in which the first scored 0, 1/2, 1, 3/2 and 2.
  std::optional<std::array<std::int64_t, 5>> pairs{};
};

/// Sums up the games of a match, which must come in order.
class MatchTally {
 public:
  /// The game must outlive it.
  MatchTally(const Game& game, const std::vector<Player>& players);

  void add(const PlayedGame& game);

  /// These three are cheap enough to ask after every game.
  std::int64_t games() const { return counts_.games; }
  SetMean score(int player) const { return scores_[player].mean(true); }
  const std::optional<std::array<std::int64_t, 5>>& pairs() const { return counts_.pairs; }

  MatchSummary summary() const;

 private:
  /// A mean whose margin comes from the spread between sets, as games within one are dependent.
  class Sums {
   public:
    void add(std::int64_t set, double value);
    /// A `share` lies between 0 and 1, and has a margin even if every set came out alike.
    SetMean mean(bool share) const;
    double in_last_set() const { return open_sum_; }

   private:
    void close_set();

    std::int64_t open_set_ = -1;
    double open_sum_ = 0;
    double open_count_ = 0;
    // Over the closed sets, each of which has a sum and a count.
    double sets_ = 0;
    double sum_ = 0;
    double count_ = 0;
    double sum_by_sum_ = 0;
    double sum_by_count_ = 0;
    double count_by_count_ = 0;
  };

  const GameInfo* game_;
  MatchSummary counts_;
  std::int64_t plies_ = 0;
  Repeats repeats_;
  std::vector<Sums> scores_;
  std::vector<Sums> points_;
  std::vector<Sums> seats_;
};

}  // namespace tablier
