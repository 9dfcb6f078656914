#include "arena/ratings/likelihood.hpp"

#include <Eigen/Cholesky>
#include <algorithm>
#include <span>

#include "arena/ratings/elo.hpp"
#include "arena/ratings/stages.hpp"

namespace tablier {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

/// One game's log-likelihood, and its derivatives by the strengths of the sides.
class GameTerms {
 public:
  GameTerms(const ResultRow& row, const Sides& sides, const RatingModel& model,
            const VectorXd& values) {
    Bits present = 0;
    for (int side = 0; side < sides.size; ++side) {
      if (!seat_side(row, sides.seats[side], side, model)) continue;
      present |= bit(side);
      if (model.seat_terms) parts_.push({model.unknowns + side, side, 1});
    }
    for (const Part& part : parts_) strength_[part.side] += part.weight * values[part.unknown];
    const double middle = present == 0 ? 0 : strength_[lowest(present)];
    for (const int side : Each(present)) odds_[side] = std::exp(strength_[side] -= middle);
    for_each_stage(row.result, sides, [&](const Stage& stage) {
      if ((stage.chosen & present) == 0) return;
      add_stage({stage.field & present, stage.chosen & present, stage.weight});
    });
  }

  double log_likelihood() const { return log_likelihood_; }

  /// Calls `add(unknown, slope)` for each share of the gradient.
  template <class Add>
  void slopes(const Add& add) const {
    for (const Part& part : parts_) add(part.unknown, part.weight * slope_[part.side]);
  }

  void add_information(MatrixXd& information, double share) const {
    for (const Part& one : parts_) {
      double* column = information.data() + one.unknown * information.rows();
      for (const Part& other : parts_) {
        column[other.unknown] += share * one.weight * other.weight * curve_[one.side][other.side];
      }
    }
  }

 private:
  /// An unknown's share in a side's strength.
  struct Part {
    int unknown;
    int side;
    double weight;
  };

  bool seat_side(const ResultRow& row, Bits seats, int side, const RatingModel& model) {
    for (const Seat seat : Each(seats)) {
      if (model.unknown[row.players[seat]] == RatingModel::kLeftOut) return false;
    }
    const double weight = 1.0 / count(seats);
    for (const Seat seat : Each(seats)) {
      parts_.push({model.unknown[row.players[seat]], side, weight});
      strength_[side] += weight * model.offset[row.players[seat]];
    }
    return true;
  }

  void add_stage(const Stage& stage) {
    double total = 0;
    for (const int side : Each(stage.field)) total += odds_[side];
    log_likelihood_ -= stage.weight * std::log(total);
    const double credit = stage.weight / count(stage.chosen);
    for (const int side : Each(stage.chosen)) {
      log_likelihood_ += credit * strength_[side];
      slope_[side] += credit;
    }
    for (const int side : Each(stage.field)) {
      const double expected = stage.weight * odds_[side] / total;
      const double per_odds = expected / total;
      slope_[side] -= expected;
      curve_[side][side] += expected;
      for (const int other : Each(stage.field)) curve_[side][other] -= per_odds * odds_[other];
    }
  }

  using BySide = std::array<double, kMaxSeats>;
  FixedList<Part, 2 * kMaxSeats> parts_;
  BySide strength_{};
  BySide odds_{};
  BySide slope_{};
  std::array<BySide, kMaxSeats> curve_{};
  double log_likelihood_ = 0;
};

/// The log-posterior of a pool, as a function of the unknowns.
class Posterior {
 public:
  /// The function's value at one place, its gradient, and its Hessian with the sign turned.
  struct Point {
    VectorXd values;
    double height = 0;
    VectorXd slope{};
    MatrixXd information{};
  };

  Posterior(const PoolGames& games, const RatingModel& model)
      : games_(games),
        model_(model),
        sides_(games.shape),
        size_(model.unknowns + (model.seat_terms ? sides_.size : 0)) {}

  Point peak() const {
    Point point = at(VectorXd::Zero(size_));
    for (int round = 0; round < 200; ++round) {
      VectorXd step = point.information.llt().solve(point.slope);
      const double length = step.cwiseAbs().maxCoeff();
      if (length < 1e-8) break;
      step *= std::min(1.0, 8 / length);
      Point next = at(point.values + step);
      const double least = point.height - 1e-11 * std::abs(point.height);  // but for rounding
      for (int halvings = 0; halvings < 30 && !(next.height >= least); ++halvings) {
        step *= 0.5;
        next = at(point.values + step);
      }
      point = std::move(next);
      if (length < 1e-4) break;  // each step squares the error
    }
    return point;
  }

  /// The variance of the gradient: the sum over sets of its square, the prior's share, and a share
  /// of what the model expects wherever there are too few sets to trust.
  MatrixXd scatter(const VectorXd& values, const Dominance& dominance) const {
    MatrixXd scatter = prior(0);
    const std::vector<std::int64_t> sets = sets_played();
    VectorXd slope = VectorXd::Zero(size_);
    std::vector<int> touched;
    const std::vector<ResultRow>& rows = games_.rows;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      const GameTerms terms(rows[i], sides_, model_, values);
      terms.add_information(scatter, doubt(rows[i], sets, dominance));
      terms.slopes([&](int unknown, double share) {
        if (slope[unknown] == 0) touched.push_back(unknown);
        slope[unknown] += share;
      });
      if (i + 1 < rows.size() && rows[i + 1].set == rows[i].set) continue;
      std::ranges::sort(touched);
      touched.erase(std::ranges::unique(touched).begin(), touched.end());
      for (const int one : touched) {
        for (const int other : touched) scatter(other, one) += slope[one] * slope[other];
      }
      for (const int one : touched) slope[one] = 0;
      touched.clear();
    }
    return scatter;
  }

 private:
  double precision(int unknown) const {
    const double spread = unknown < model_.unknowns ? model_.player_spread : model_.seat_spread;
    return 1 / (spread * spread);
  }

  /// The prior's information matrix. Games say nothing about the mean of the players' ratings, or
  /// of the seats', so that direction gets the weight `on_means`: 1 keeps a matrix easy to invert,
  /// and 0 keeps it centred.
  MatrixXd prior(double on_means) const {
    MatrixXd information = MatrixXd::Zero(size_, size_);
    for (int one = 0; one < size_; ++one) {
      const int first = one < model_.unknowns ? 0 : model_.unknowns;
      const int end = one < model_.unknowns ? model_.unknowns : size_;
      const double shared = (on_means - precision(one)) / (end - first);
      for (int other = first; other < end; ++other) information(other, one) = shared;
      information(one, one) += precision(one);
    }
    return information;
  }

  Point at(const VectorXd& values) const {
    Point point{.values = values, .slope = VectorXd(size_), .information = prior(1)};
    for (int unknown = 0; unknown < size_; ++unknown) {
      point.slope[unknown] = -precision(unknown) * values[unknown];
      point.height += point.slope[unknown] * values[unknown] / 2;
    }
    for (const ResultRow& row : games_.rows) {
      const GameTerms terms(row, sides_, model_, values);
      point.height += terms.log_likelihood();
      terms.slopes([&](int unknown, double share) { point.slope[unknown] += share; });
      terms.add_information(point.information, 1);
    }
    return point;
  }

  std::span<const int> seated(const ResultRow& row) const {
    return std::span(row.players).first(games_.shape.seats);
  }

  std::vector<std::int64_t> sets_played() const {
    std::vector<std::int64_t> sets(games_.names.size());
    std::vector<std::int64_t> last(games_.names.size());
    for (const ResultRow& row : games_.rows) {
      for (const int player : seated(row)) {
        if (sets[player] == 0 || last[player] != row.set) ++sets[player];
        last[player] = row.set;
      }
    }
    return sets;
  }

  /// Games between groups all went one way, so their scatter says nothing at all.
  double doubt(const ResultRow& row, const std::vector<std::int64_t>& sets,
               const Dominance& dominance) const {
    double share = 0;
    for (const int player : seated(row)) {
      if (dominance.group[player] != dominance.group[row.players[0]]) return 1;
      share = std::max(share, kDoubtfulSets / sets[player]);
    }
    return std::min(share, 1.0);
  }

  const PoolGames& games_;
  const RatingModel& model_;
  Sides sides_;
  int size_;
};

}  // namespace

Estimates maximise_likelihood(const PoolGames& games, const Dominance& dominance,
                              const RatingModel& model) {
  const Posterior posterior(games, model);
  const Posterior::Point peak = posterior.peak();
  const Eigen::LLT<MatrixXd> information(peak.information);
  MatrixXd sandwich = posterior.scatter(peak.values, dominance);
  information.solveInPlace(sandwich);
  sandwich.transposeInPlace();
  information.solveInPlace(sandwich);
  return {.values = {peak.values.data(), peak.values.data() + peak.values.size()},
          .covariances = {sandwich.data(), sandwich.data() + sandwich.size()}};
}

}  // namespace tablier
