#include "agents/backgammon/lookahead.hpp"

namespace tablier::backgammon {
namespace {

/// Of the plays of a roll below the root, so many at most are valued.
constexpr int kShortlist = 10;

}  // namespace

Lookahead::Lookahead(Estimator estimator)
    : estimator_(std::move(estimator)), stakes_{Stakes({}, 0), Stakes({}, 1)} {}

void Lookahead::start(const Position& root, Budget* budget) {
  with_cube_ = rules().with_cube(root);
  conditions_ = root.conditions;
  conditions_.cube = true;
  stakes_ = {Stakes(conditions_, 0), Stakes(conditions_, 1)};
  cubes_[0] = root.cube;
  for (int i = 1; i < kCubes; ++i) {
    cubes_[i] = {
        static_cast<std::uint8_t>(std::min(root.cube.value << ((i + 1) / 2), kHighestCube)),
        static_cast<std::uint8_t>((i + 1) % 2)};
  }
  budget_ = budget;
  nodes_ = 0;
}

float Lookahead::worth(const Standing& standing, Seat seat) const {
  return with_cube_ ? standing.cubeful : stakes_[seat].cubeless(standing.chances, cubes_[0]);
}

Prospects Lookahead::prospects(const Standing& standing, Seat seat) const {
  const Stakes& stakes = stakes_[seat];
  const Cube cube = cubes_[0];
  const auto& [win, gammon, backgammon, lose_gammon, lose_backgammon] = standing.chances;
  // With an owner, the Jacoby rule lets the gammons count, as players expect of this figure.
  const float cubeless = stakes.cubeless(standing.chances, {.value = cube.value, .owner = 0});
  return {.chances = {std::min(win, 1.0F), gammon, backgammon, lose_gammon, lose_backgammon},
          .cubeless = stakes.equity(cubeless, cube),
          .cubeful = stakes.equity(standing.cubeful, cube),
          .equity = stakes.equity(worth(standing, seat), cube)};
}

/// The place of the cube that a double by `seat` would leave, or 0 if it may not double.
int Lookahead::doubled(int cube, Seat seat) const {
  return conditions_.let_double(cubes_[cube], seat) ? 1 + (2 * ((cube + 1) / 2)) + (1 - seat) : 0;
}

Bits Lookahead::with_doubles(Bits cubes, Seat seat) const {
  Bits all = cubes;
  for (const int cube : Each(cubes)) all |= bit(doubled(cube, seat));
  return all;
}

Lookahead::Node Lookahead::standing_still(const Position& position, const Chances& chances,
                                          Bits cubes) const {
  const Stakes& stakes = stakes_[position.turn];
  const float efficiency = cube_efficiency(position);
  Node node{.chances = chances};
  for (const int cube : Each(cubes)) {
    node.worths[cube] = position.ended() ? stakes.cubeless(chances, cubes_[cube])
                                         : stakes.cubeful(chances, cubes_[cube], efficiency);
  }
  return node;
}

/// For the seat on roll, once it has decided on the cube. All the rolls' plays make one batch.
Lookahead::Node Lookahead::rolling(const Position& position, Bits cubes, int rolls) {
  Position rolled = position;
  rolled.phase = position.phase == Phase::FirstRoll ? Phase::FirstRoll : Phase::Roll;
  OutcomeList outcomes;
  Rules::outcomes(rolled, outcomes);
  rolled.phase = Phase::Play;
  positions_.clear();
  std::array<std::size_t, OutcomeList::kCapacity + 1> ends{};
  for (int i = 0; i < outcomes.size(); ++i) {
    rolled.roll = Roll::from_move({outcomes[i].move.bits % kSecondStarts});
    estimator_.list_plays(rolled, kShortlist, plays_);
    add_plays(rolled, plays_);
    ends[i + 1] = positions_.size();
  }
  estimate_plays();
  FixedList<Played, 30> best;
  for (int i = 0; i < outcomes.size(); ++i) best.push(best_among(ends[i], ends[i + 1]));

  Node mean;
  for (int i = 0; i < outcomes.size() && (rolls <= 1 || !stopped()); ++i) {
    const Node next = for_mover(best[i], cubes, rolls - 1);
    const auto weight = static_cast<float>(outcomes[i].probability);
    mean.chances.add(weight, next.chances);
    for (const int cube : Each(cubes)) mean.worths[cube] += weight * next.worths[cube];
  }
  return mean;
}

/// For the seat that has just played. The other decides on the cube first.
Lookahead::Node Lookahead::for_mover(const Played& played, Bits cubes, int rolls) {
  const auto& [position, chances] = played;
  if (position.ended()) return standing_still(position, chances, cubes);
  const Bits needed = with_doubles(cubes, position.turn);
  const Node theirs =
      rolls == 0 ? standing_still(position, chances, needed) : rolling(position, needed, rolls);
  Node ours{.chances = theirs.chances.flipped()};
  for (const int cube : Each(cubes)) {
    float worth = theirs.worths[cube];
    if (const int turned = doubled(cube, position.turn)) {
      float taken = theirs.worths[turned];
      if (conditions_.let_beaver(cubes_[cube])) taken = std::min(taken, 2 * taken);
      worth = std::max(worth, std::min(taken, stakes_[position.turn].cashed(cubes_[cube])));
    }
    ours.worths[cube] = -worth;
  }
  return ours;
}

void Lookahead::add_plays(const Position& position, std::span<const Move> plays) {
  for (const Move play : plays) rules().play_in_game(positions_.emplace_back(position), play);
}

void Lookahead::estimate_plays() {
  chances_.resize(positions_.size());
  estimator_.estimate(positions_, chances_);
  nodes_ += std::ssize(positions_);
}

Lookahead::Played Lookahead::best_among(std::size_t first, std::size_t end) const {
  std::size_t best = first;
  float most = std::numeric_limits<float>::lowest();
  for (std::size_t i = first; i < end && end - first > 1; ++i) {
    const Position& position = positions_[i];
    const float theirs = with_cube_ ? standing_still(position, chances_[i], 1).worths[0]
                                    : stakes_[position.turn].cubeless(chances_[i], cubes_[0]);
    const float ours = position.ended() ? theirs : -theirs;
    if (ours <= most) continue;
    most = ours;
    best = i;
  }
  return {positions_[best], chances_[best]};
}

Lookahead::BeforeRoll Lookahead::before_roll(const Position& position, int rolls) {
  const int turned = position.phase == Phase::FirstRoll ? 0 : doubled(0, position.turn);
  const Bits cubes = bit(0) | bit(turned);
  Chances chances;
  if (rolls == 0) estimator_.estimate({&position, 1}, {&chances, 1});
  const Node node =
      rolls == 0 ? standing_still(position, chances, cubes) : rolling(position, cubes, rolls);
  return {.undoubled = {node.chances, node.worths[0]},
          .taken = turned > 0 ? std::optional(node.worths[turned]) : std::nullopt};
}

Standing Lookahead::after_play(const Position& position, Move play, int rolls) {
  Played played{position, {}};
  rules().play_in_game(played.position, play);
  if (rolls == 0 || played.position.ended()) {
    estimator_.estimate({&played.position, 1}, {&played.chances, 1});
  }
  const Node node = for_mover(played, 1, rolls);
  return {node.chances, node.worths[0]};
}

std::vector<Standing> Lookahead::after_plays(const Position& position,
                                             std::span<const Move> plays) {
  positions_.clear();
  add_plays(position, plays);
  estimate_plays();
  std::vector<Standing> standings;
  for (std::size_t i = 0; i < plays.size(); ++i) {
    const Node node = for_mover({positions_[i], chances_[i]}, 1, 0);
    standings.push_back({node.chances, node.worths[0]});
  }
  return standings;
}

Standing Lookahead::after_best_play(const Position& position) {
  positions_.clear();
  estimator_.list_plays(position, kShortlist, plays_);
  add_plays(position, plays_);
  estimate_plays();
  const Node node = for_mover(best_among(0, positions_.size()), 1, 0);
  return {node.chances, node.worths[0]};
}

}  // namespace tablier::backgammon
