#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "arena/report/curves.hpp"

// What the page of training runs and their CSV share.

namespace tablier {

/// Runs that differ only in seed.
using RunFamily = std::vector<const TrainingRun*>;

/// The families of each game. The runs must outlive them.
std::map<std::string, std::vector<RunFamily>> families_by_game(
    const std::vector<TrainingRun>& runs);

/// The settings in which a family differs from any other.
std::string telling_settings(const RunFamily& family, const std::vector<RunFamily>& families);

/// A key of `metrics.jsonl`, and its name for people.
struct NamedMetric {
  std::string_view key;
  std::string_view name;
};

/// What curves can be drawn against.
inline constexpr std::array<NamedMetric, 5> kProgressMetrics{{{"generation", "generation"},
                                                              {"seconds", "time"},
                                                              {"cpu_seconds", "CPU time"},
                                                              {"games", "games"},
                                                              {"simulations", "simulations"}}};

inline constexpr std::array<NamedMetric, 17> kChartedMetrics{
    {{"elo", "Elo"},
     {"value_loss", "Value loss"},
     {"policy_loss", "Policy loss"},
     {"extra_loss", "Auxiliary loss"},
     {"entropy", "Policy entropy"},
     {"mean_plies", "Game length, in plies"},
     {"draw_share", "Share of draws"},
     {"seat_shares.0", "First seat's share"},
     {"seat_shares.1", "Second seat's share"},
     {"seat_shares.2", "Third seat's share"},
     {"seat_shares.3", "Fourth seat's share"},
     {"seat_shares.4", "Fifth seat's share"},
     {"seat_shares.5", "Sixth seat's share"},
     {"learning_rate", "Learning rate"},
     {"games_per_second", "Games a second"},
     {"simulations_per_second", "Simulations a second"},
     {"trained_per_second", "Samples trained a second"}}};

/// The key of one of `kProgressMetrics`, from that key or its name.
std::string_view progress_key(std::string_view text);

inline constexpr std::string_view kCurvesHeader = "game,settings,run,seed,metric,scale,";

/// A row for each point of each run's curves, and of the mean of each family of several.
std::string curves_csv(const std::vector<TrainingRun>& runs, std::string_view by);

}  // namespace tablier
