#include "engine/actions/layout.hpp"

#include <cmath>

#include "engine/support/error.hpp"

namespace tablier {

Move shot_of(const ShotSpace& space, const ShotAction& action) {
  // Rounding the way from the middle makes opposite numbers give mirrored shots.
  const auto between = [](float number, int least, int most) {
    if (std::isnan(number) || std::abs(number) > 1) {
      refuse("each number of a shot must be from -1 to 1, not {}", number);
    }
    const int offset = static_cast<int>(std::lround(number * 0.5 * (most - least)));
    return std::clamp(((least + most) / 2) + offset, least, most);
  };
  return Shot{.x = between(action[0], space.least.x, space.most.x),
              .angle = between(action[1], space.least.angle, space.most.angle),
              .distance = between(action[2], space.least.distance, space.most.distance)}
      .to_move();
}

GameLayout::GameLayout(const Game& game, LayoutShape shape)
    : game_(&game), shape_(std::move(shape)) {
  if (actions() > kMaxActions) fail("{} has over {} actions", name(), kMaxActions);
  for (const int extent : shape_.grid) cells_ *= extent;
}

std::string GameLayout::name() const {
  return fmt::format("{}-planes-{}", game_->info().entry.name, shape_.version);
}

std::vector<int> GameLayout::observation_shape() const {
  std::vector<int> extents{planes()};
  for (const int extent : shape_.grid) extents.push_back(extent);
  return extents;
}

Continuations GameLayout::follow(const State& state, Actions path) const {
  Continuations out;
  if (state.actor() < 0) return out;
  const Action stop = shape_.stops ? actions() - 1 : -1;
  const bool stopped = !path.empty() && path.back() == stop;
  spell(state, stopped ? path.first(path.size() - 1) : path, out);
  if (stopped) {
    out.next = {};
  } else if (shape_.stops && out.move && out.next != Continuations{}.next) {
    out.move.reset();
    out.allow(stop);
  }
  return out;
}

std::optional<Move> GameLayout::extend(const State& state, ActionPath& path, Action action) const {
  if (!follow(state, path).allows(action)) {
    refuse("illegal action {}; it must be one that the mask allows", action);
  }
  path.push(action);
  const std::optional<Move> move = follow(state, path).move;
  if (move) path.clear();
  return move;
}

void GameLayout::observe(const State& state, Seat seat, Actions path,
                         std::span<float> zeroes) const {
  if (zeroes.size() != observation_size()) {
    refuse("an observation of {} has {} numbers, not {}", name(), observation_size(),
           zeroes.size());
  }
  PlaneWriter out(zeroes, cells_);
  draw(game_->view(state, seat), seat, state.actor() == seat ? path : Actions{}, out);
  const int seats = game_->seats();
  out.one_hot(state.actor() < 0 ? -1 : (state.actor() - seat + seats) % seats, seats);
  if (!out.finished()) fail("{} writes fewer planes than it declares", name());
}

std::unique_ptr<const GameLayout> layout_for(const Game& game) {
  const GameEntry& entry = game.info().entry;
  if (entry.layout == nullptr) {
    refuse("{} has no actions or observations; give its entry a layout", entry.name);
  }
  return entry.layout(game);
}

}  // namespace tablier
