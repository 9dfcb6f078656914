#include "arena/ratings/sprt.hpp"

#include <algorithm>
#include <vector>

#include "arena/ratings/elo.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

// Each hypothesis stands for the distribution of set scores that is likeliest among those with its
// Elo. Under a constraint that the mean of some `gap(score)` is 0, that distribution gives a score
// the chance `share / (1 + tilt * gap)`, for one number `tilt`.

namespace tablier {
namespace {

/// A score that a set may have.
struct ScoreCell {
  double score;
  double share;  ///< Of the sets played.
  double gap = 0;
};

/// The tilt at which the gaps have the mean 0. They must be of both signs.
double balancing_tilt(const std::vector<ScoreCell>& cells) {
  const auto [least, most] = std::ranges::minmax(cells, {}, &ScoreCell::gap);
  double low = -1 / most.gap;
  double high = -1 / least.gap;
  double tilt = 0;
  for (int step = 0; step < 200; ++step) {
    double mean = 0;
    double slope = 0;
    for (const ScoreCell& cell : cells) {
      const double term = cell.gap / (1 + tilt * cell.gap);
      mean += cell.share * term;
      slope += cell.share * term * term;
    }
    if (mean * mean < 1e-24 * slope) break;
    (mean > 0 ? low : high) = tilt;
    const double newton = tilt + mean / slope;
    const double next = newton > low && newton < high ? newton : (low + high) / 2;
    if (next <= low || next >= high) break;
    tilt = next;
  }
  return tilt;
}

/// How much less likely each set is under the tilted distribution than under the observed one.
double tilt_cost(const std::vector<ScoreCell>& cells, double tilt) {
  double cost = 0;
  for (const ScoreCell& cell : cells) cost += cell.share * std::log1p(tilt * cell.gap);
  return cost;
}

double cost_of_mean(std::vector<ScoreCell> cells, double mean) {
  for (ScoreCell& cell : cells) cell.gap = cell.score - mean;
  return tilt_cost(cells, balancing_tilt(cells));
}

/// `lead` is the mean's distance from 1/2, in standard deviations. That constraint is not linear,
/// so it is linearised around the last solution, again and again until the solution stops changing.
double cost_of_lead(std::vector<ScoreCell> cells, double lead) {
  // A long lead is sought from its own end of the scale, where gaps of both signs are certain.
  const bool long_lead = std::abs(lead) > 0.5;
  double mean = long_lead ? static_cast<double>(lead > 0) : 0.5;
  double deviation = long_lead ? std::min(0.35, 0.45 / std::abs(lead)) : 0.35;
  double tilt = 0;
  for (int step = 0; step < 500; ++step) {
    for (ScoreCell& cell : cells) {
      const double z = (cell.score - mean) / deviation;
      cell.gap = cell.score - 0.5 - lead * deviation * (1 + z * z) / 2;
    }
    tilt = balancing_tilt(cells);
    double mass = 0;
    double sum = 0;
    double squares = 0;
    for (const ScoreCell& cell : cells) {
      const double chance = cell.share / (1 + tilt * cell.gap);
      mass += chance;
      sum += chance * cell.score;
      squares += chance * cell.score * cell.score;
    }
    const double next_mean = sum / mass;
    const double next = std::sqrt(std::max(squares / mass - next_mean * next_mean, 1e-14));
    if (std::abs(next_mean - mean) + std::abs(next - deviation) < 1e-7 * deviation) break;
    mean = next_mean;
    deviation = next;
  }
  return tilt_cost(cells, tilt);
}

}  // namespace

double Sprt::llr(const SetScores& scores) const {
  if (scores.sets() == 0) return 0;
  // A score that has not been seen is still possible: a bot that never wins can be tested.
  constexpr double kUnseen = 1e-3;
  std::vector<ScoreCell> cells;
  for (const auto& [score, times] : scores.counts()) cells.push_back({score, 1.0 * times});
  double sets = scores.sets();
  const int steps = scores.games_per_set() == 1 ? 2 : 4;
  for (int step = 0; step <= steps; ++step) {
    if (scores.counts().contains(1.0 * step / steps)) continue;
    cells.push_back({1.0 * step / steps, kUnseen});
    sets += kUnseen;
  }
  for (ScoreCell& cell : cells) cell.share /= sets;
  const auto cost = [&](double elo) {
    return model == SprtModel::Logistic
               ? cost_of_mean(cells, score_of_elo(elo))
               : cost_of_lead(cells, elo / (2 * kEloPerLogit) * std::sqrt(scores.games_per_set()));
  };
  return sets * (cost(elo0) - cost(elo1));
}

double Sprt::lower_bound() const { return std::log(beta / (1 - alpha)); }
double Sprt::upper_bound() const { return std::log((1 - beta) / alpha); }

SprtVerdict Sprt::verdict(double llr) const {
  if (llr >= upper_bound()) return SprtVerdict::AcceptH1;
  return llr <= lower_bound() ? SprtVerdict::AcceptH0 : SprtVerdict::Undecided;
}

Sprt parse_sprt(std::string_view bounds, std::string_view model) {
  constexpr double kMostElo = 2000;
  const std::vector<std::string_view> pieces = split(bounds, ',');
  std::vector<double> numbers;
  for (const std::string_view piece : pieces) {
    if (const auto number = to_real(trim(piece))) numbers.push_back(*number);
  }
  if (numbers.size() != pieces.size() || (numbers.size() != 2 && numbers.size() != 4)) {
    refuse("--sprt {}: write ELO0,ELO1 as in 0,5, or ELO0,ELO1,ALPHA,BETA", quote(bounds));
  }
  numbers.resize(4, Sprt{}.alpha);
  Sprt sprt{.elo0 = numbers[0], .elo1 = numbers[1], .alpha = numbers[2], .beta = numbers[3]};
  if (sprt.elo0 >= sprt.elo1 || sprt.elo0 < -kMostElo || sprt.elo1 > kMostElo) {
    refuse("--sprt {}: ELO0 must be below ELO1, and both within {} of 0", quote(bounds), kMostElo);
  }
  if (std::min(sprt.alpha, sprt.beta) < 1e-9 || std::max(sprt.alpha, sprt.beta) >= 0.5) {
    refuse("--sprt {}: ALPHA and BETA must lie above 0 and below 0.5", quote(bounds));
  }
  const std::string scale = fold(model);
  if (scale == "logistic") {
    sprt.model = SprtModel::Logistic;
  } else if (scale != "normalised" && scale != "normalized") {
    refuse_unknown("SPRT model", model, {"normalised", "logistic"});
  }
  return sprt;
}

}  // namespace tablier
