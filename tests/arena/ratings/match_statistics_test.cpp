#include "arena/ratings/match_statistics.hpp"

#include <cmath>

#include "arena/ratings/sprt.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {
namespace {

/// Elo, its margin, normalised Elo, its margin and LOS in percent, as fastchess prints them.
void check_figures(const SetScores& scores, const std::array<double, 5>& reference) {
  const MatchStatistics found = match_statistics(scores);
  const std::array ours{found.elo, found.elo_error, found.normalised_elo,
                        found.normalised_elo_error, 100 * found.los};
  for (int i = 0; i < 5; ++i) CHECK(std::abs(ours[i] - reference[i]) < 0.0051);
}

double llr_of(const std::array<std::int64_t, 5>& pairs, std::string_view bounds,
              std::string_view model = "normalised") {
  return parse_sprt(bounds, model).llr(SetScores::of_pairs(pairs));
}

TEST_CASE("match statistics: Elo, normalised Elo and LOS agree with fastchess") {
  check_figures(SetScores::of_games({.wins = 136, .draws = 111, .losses = 96}),
                {40.70, 30.43, 49.77, 36.77, 99.60});
  check_figures(SetScores::of_pairs({34, 54, 63, 64, 75}), {55.58, 27.65, 57.94, 28.28, 100.00});
  check_figures(SetScores::of_pairs({332, 433, 498, 333, 334}), {-8.64, 10.33, -9.17, 10.96, 5.05});
}

TEST_CASE("match statistics: no score gives NaN, an infinity or a margin of 0") {
  for (const SetScores& scores :
       {SetScores::of_games({.wins = 1, .draws = 1, .losses = 726}),
        SetScores::of_pairs({0, 0, 1, 0, 0}), SetScores::of_games({.wins = 50}),
        SetScores::of_games({.draws = 50}), SetScores::of_games({.losses = 1}), SetScores(4)}) {
    const MatchStatistics found = match_statistics(scores);
    CHECK(std::isfinite(found.elo + found.normalised_elo + found.los));
    for (const double margin : {found.score_error, found.elo_error, found.normalised_elo_error}) {
      CHECK((margin > 0 && std::isfinite(margin)));
    }
  }
  CHECK(match_statistics(SetScores::of_pairs({0, 0, 1, 0, 0})).los == 0.5);
  CHECK(match_statistics(SetScores::of_games({.wins = 50})).extreme);
}

TEST_CASE("match statistics: scores that differ only by rounding are one score") {
  SetScores scores(3);
  scores.add(1.0 / 3);
  scores.add(1.0F / 3);
  CHECK(scores.counts().size() == 1);
}

TEST_CASE("sprt: the ratios agree with fastchess") {
  CHECK(std::abs(llr_of({365, 16618, 36229, 16974, 390}, "0,2") - 2.25) < 0.03);
  CHECK(std::abs(llr_of({127, 4883, 10712, 5150, 104}, "-1.75,0.25") - 3.01) < 0.03);
  CHECK(std::abs(llr_of({0, 0, 0, 0, 5550}, "0,5") - 111.82) < 0.03);
  CHECK(std::abs(llr_of({223, 9863, 21279, 10037, 246}, "0.5,2.5", "logistic") + 3.07) < 0.03);
}

TEST_CASE("sprt: a test of a bot that never wins ends, and so does one of draws alone") {
  for (const std::string_view model : {"normalised", "logistic"}) {
    const Sprt sprt = parse_sprt("0,10", model);
    CHECK(sprt.verdict(sprt.llr(SetScores::of_pairs({300, 0, 0, 0, 0}))) == SprtVerdict::AcceptH0);
    CHECK(sprt.verdict(sprt.llr(SetScores::of_pairs({0, 0, 0, 0, 300}))) == SprtVerdict::AcceptH1);
    CHECK(sprt.verdict(sprt.llr(SetScores::of_pairs({0, 0, 9999, 0, 0}))) == SprtVerdict::AcceptH0);
    CHECK(sprt.verdict(sprt.llr(SetScores::of_pairs({1, 0, 0, 0, 0}))) == SprtVerdict::Undecided);
  }
}

TEST_CASE("sprt: bounds far below 0 give a finite ratio, and a verdict") {
  const double llr = llr_of({144, 3, 1, 0, 0}, "-1500,-500");
  CHECK(std::isfinite(llr));
  CHECK(parse_sprt("-1500,-500").verdict(llr) == SprtVerdict::AcceptH0);
  CHECK(llr_of({0, 0, 1, 3, 144}, "500,1500") == doctest::Approx(-llr));
}

TEST_CASE("sprt: Wald's bounds follow from the error rates") {
  CHECK(parse_sprt("0,5").upper_bound() == doctest::Approx(std::log(19)));
  CHECK(parse_sprt("0, 5, 0.1, 0.01").lower_bound() == doctest::Approx(-std::log(90)));
}

TEST_CASE("sprt: bad bounds are refused") {
  CHECK(refusal([] { parse_sprt("5"); }) == Mentions{"ELO0,ELO1"});
  CHECK(refusal([] { parse_sprt("5,0"); }) == Mentions{"below"});
  CHECK(refusal([] { parse_sprt("0,5,0,0.1"); }) == Mentions{"ALPHA"});
  CHECK(refusal([] { parse_sprt("0,5", "logistc"); }) == Mentions{"logistic"});
}

}  // namespace
}  // namespace tablier::testing
