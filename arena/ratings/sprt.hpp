#pragma once

#include <cstdint>
#include <string_view>

#include "arena/ratings/match_statistics.hpp"

namespace tablier {

/// The scale of an SPRT's bounds.
enum class SprtModel : std::uint8_t { Normalised, Logistic };

enum class SprtVerdict : std::uint8_t { Undecided, AcceptH0, AcceptH1 };

/// A sequential test of H0, "the lead is `elo0`", against H1, "it is `elo1`".
struct Sprt {
  double elo0 = 0;
  double elo1 = 5;
  SprtModel model = SprtModel::Normalised;
  double alpha = 0.05;  ///< The chance of accepting H1 when H0 holds.
  double beta = 0.05;   ///< The chance of accepting H0 when H1 holds.

  /// The generalised log-likelihood ratio, which is always finite.
  double llr(const SetScores& scores) const;

  double lower_bound() const;
  double upper_bound() const;
  SprtVerdict verdict(double llr) const;
};

/// Reads `ELO0,ELO1` or `ELO0,ELO1,ALPHA,BETA`, and "normalised" or "logistic".
Sprt parse_sprt(std::string_view bounds, std::string_view model = "normalised");

}  // namespace tablier
