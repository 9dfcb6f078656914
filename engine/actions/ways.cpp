#include "engine/actions/ways.hpp"

namespace tablier {
namespace {

void add_action_ways(const GameLayout& layout, const State& state, const ActionPath& path,
                     std::vector<ActionWay>& ways) {
  const Continuations here = layout.follow(state, path);
  if (here.move) ways.push_back({*here.move, path});
  for (const Action action : allowed_actions(here)) {
    ActionPath longer = path;
    longer.push(action);
    add_action_ways(layout, state, longer, ways);
  }
}

}  // namespace

std::vector<Action> allowed_actions(const Continuations& continuations) {
  std::vector<Action> actions;
  for (int word = 0; word < kMaxActions / 64; ++word) {
    for (const int offset : Each(continuations.next[word])) actions.push_back((64 * word) + offset);
  }
  return actions;
}

std::vector<ActionWay> action_ways(const GameLayout& layout, const State& state,
                                   const ActionPath& path) {
  std::vector<ActionWay> ways;
  add_action_ways(layout, state, path, ways);
  return ways;
}

ShotAction action_of(const ShotSpace& space, Move shot) {
  const auto number = [](int value, int least, int most) {
    const int middle = (least + most) / 2;
    const double half = 0.5 * std::max(most - least, 1);
    return static_cast<float>(std::clamp((value - middle) / half, -1.0, 1.0));
  };
  const Shot aimed = Shot::from_move(shot);
  return {number(aimed.x, space.least.x, space.most.x),
          number(aimed.angle, space.least.angle, space.most.angle),
          number(aimed.distance, space.least.distance, space.most.distance)};
}

}  // namespace tablier
