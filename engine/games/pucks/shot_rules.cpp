#include "engine/games/pucks/shot_rules.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace tablier::pucks {
namespace {

constexpr double kAngleError = 0.5 * Shot::kPerDegree;
constexpr double kDistanceError = 2.0 * Slip::kPerPercent;
/// Errors are cut off here, so that even the shakiest hand shoots forward.
constexpr double kMostDeviations = 8;

}  // namespace

ShotRules::ShotRules(const Setup& setup, Spec& spec)
    : board_(setup.board),
      discs_each_(setup.discs_each),
      target_(setup.target),
      most_in_round_(setup.most_in_round),
      noise_(spec.real("noise", 1, {0, 10},
                       "How shaky the hand is: at 0 every shot goes just where it is aimed.")) {}

ShotSpace ShotRules::shot_space() const {
  constexpr int kWidest = 45 * Shot::kPerDegree;
  return {
      .least = {.x = board_.radius(), .angle = -kWidest, .distance = board_.diameter},
      .most = {
          .x = board_.width - board_.radius(), .angle = kWidest, .distance = 2 * board_.length}};
}

int ShotRules::most_angle_slip() const {
  return std::lround(kMostDeviations * noise_ * kAngleError);
}

int ShotRules::most_distance_slip() const {
  return std::lround(kMostDeviations * noise_ * kDistanceError);
}

Move ShotRules::sample(const Position& /*position*/, Rng& rng) const {
  const auto error = [&](double deviation) {
    const double normal = std::clamp(rng.normal(), -kMostDeviations, kMostDeviations);
    return static_cast<int>(std::lround(normal * noise_ * deviation));
  };
  return Slip{.angle = error(kAngleError), .distance = error(kDistanceError)}.to_move();
}

Result ShotRules::result(const Position& position) {
  const auto [white, black] = position.score;
  Result result = white == black ? Result{} : Result::won_by(white > black ? 0 : 1);
  result.points = {white, black};
  return result;
}

std::array<int, kMaxSeats> ShotRules::conceded_points(const Position& position, Seat loser,
                                                      Concession how) const {
  // Level scores play on past the target.
  const int before_last_round = std::max<int>(target_ - 1, position.score[loser]);
  std::array<int, kMaxSeats> points{};
  points[loser] = position.score[loser];
  points[1 - loser] = before_last_round + (how == Concession::Forfeit ? most_in_round_ : 1);
  return points;
}

void ShotRules::census(const Position& position, Census& census) {
  for (const Seat seat : {0, 1}) {
    census.push(position.left[seat] + count(position.discs_of(seat)) + position.spent[seat]);
  }
}

Position ShotRules::transform(const Position& position, int symmetry) const {
  Position image = position;
  if (symmetry == 0) return image;
  for (int disc = 0; disc < image.discs; ++disc) {
    image.spots[disc].x = board_.width - image.spots[disc].x;
  }
  if (image.phase == Phase::Release) {
    image.aim.x = board_.width - image.aim.x;
    image.aim.angle = -image.aim.angle;
  }
  return image;
}

Move ShotRules::transform(const Position& position, Move move, int symmetry) const {
  if (symmetry == 0) return move;
  if (position.phase == Phase::Release) {
    const Slip slip = Slip::from_move(move);
    return Slip{.angle = -slip.angle, .distance = slip.distance}.to_move();
  }
  const auto [x, angle, distance] = Shot::from_move(move);
  return Shot{.x = board_.width - x, .angle = -angle, .distance = distance}.to_move();
}

bool ShotRules::take_aim(Position& position, Move move) {
  if (position.phase != Phase::Aim) return false;
  position.aim = Shot::from_move(move);
  position.phase = Phase::Release;
  return true;
}

Slide ShotRules::release(Position& position, Move slip, Paths* paths) const {
  const Slip error = Slip::from_move(slip);
  const Shot aim = position.aim;
  const double stretch = std::max(0.0, 1 + (error.distance / (100.0 * Slip::kPerPercent)));
  position.spots[position.discs] = {.x = aim.x, .y = 0};
  position.owners[position.discs++] = position.turn;
  --position.left[position.turn];
  position.aim = {};
  position.phase = Phase::Aim;
  return slide(board_, std::span(position.spots).first(position.discs),
               {.degrees = static_cast<double>(aim.angle + error.angle) / Shot::kPerDegree,
                .distance = stretch * aim.distance / kMm},
               paths);
}

void ShotRules::remove(Position& position, Bits gone) const {
  int kept = 0;
  for (int disc = 0; disc < position.discs; ++disc) {
    const Spot spot = std::exchange(position.spots[disc], {});
    const std::uint8_t owner = std::exchange(position.owners[disc], 0);
    if (has(gone, disc) || board_.too_near(spot)) {
      ++position.spent[owner];
    } else {
      position.spots[kept] = spot;
      position.owners[kept++] = owner;
    }
  }
  position.discs = kept;
}

void ShotRules::begin_round(Position& position, Seat first) const {
  position.spots = {};
  position.owners = {};
  position.discs = 0;
  position.left.fill(discs_each_);
  position.spent = {};
  position.turn = position.first = first;
}

bool ShotRules::hand_to(Position& position, Seat seat) {
  position.turn = position.left[seat] > 0 ? seat : 1 - seat;
  return position.left[position.turn] > 0;
}

}  // namespace tablier::pucks
