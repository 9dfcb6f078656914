// The checks of a game's actions and observations.

#include <algorithm>
#include <map>
#include <set>

#include "engine/actions/ways.hpp"
#include "engine/conformance/checks.hpp"

namespace tablier::conformance {
namespace {

std::vector<float> observed(const GameLayout& layout, const State& state, Seat seat, Actions path) {
  std::vector<float> numbers(layout.observation_size());
  layout.observe(state, seat, path, numbers);
  return numbers;
}

/// Follows every path from a state. Paths that look alike are followed only once.
class PathWalk {
 public:
  PathWalk(const GameLayout& layout, const State& state) : layout_(layout), state_(state) {
    walk({});
  }

  std::set<Move> reached;

 private:
  void walk(const ActionPath& path) {
    const Continuations here = layout_.follow(state_, path);
    const std::vector<Action> next = allowed_actions(here);
    require(here.move.has_value() == next.empty(), "a path must either end in a move or go on");
    if (here.move) {
      reached.insert(*here.move);
      return;
    }
    require(next.back() < layout_.actions(), "an action must be in range");
    const std::vector<float> seen = observed(layout_, state_, state_.actor(), path);
    const std::string bytes(reinterpret_cast<const char*>(seen.data()),
                            seen.size() * sizeof(float));
    const auto [earlier, is_new] = masks_.try_emplace(bytes, next);
    require(earlier->second == next, "an observation must show the part of a move so far");
    if (!is_new) return;
    for (const Action action : next) {
      ActionPath longer = path;
      longer.push(action);
      walk(longer);
    }
  }

  const GameLayout& layout_;
  const State& state_;
  std::map<std::string, std::vector<Action>> masks_;
};

/// A whole move's actions, at random.
ActionPath random_path(const GameLayout& layout, const State& state, Rng& rng) {
  for (ActionPath path;;) {
    const std::vector<Action> next = allowed_actions(layout.follow(state, path));
    if (next.empty()) return path;
    path.push(next[rng.below(static_cast<int>(next.size()))]);
  }
}

void require_image_observed(const Visit& visit, const GameLayout& layout, int symmetry, Seat seat,
                            Actions path, Actions image_path) {
  const std::vector<float> seen = observed(layout, visit.state, seat, path);
  const std::vector<float> image =
      observed(layout, visit.game.transform(visit.state, symmetry), seat, image_path);
  for (int cell = 0; cell < layout.cells(); ++cell) {
    const int target = layout.cell_image(cell, symmetry, seat);
    for (std::size_t first = 0; first < seen.size(); first += layout.cells()) {
      require(image.at(first + target) == seen[first + cell],
              "a symmetry must map an observation to its image's");
    }
  }
}

void require_image_played(const Visit& visit, const GameLayout& layout, int symmetry) {
  const auto& [game, state, earlier, rng] = visit;
  const Seat seat = state.actor();
  const State image = game.transform(state, symmetry);
  ActionPath path;
  ActionPath image_path;
  for (const Action action : random_path(layout, state, rng)) {
    require_image_observed(visit, layout, symmetry, seat, path, image_path);
    std::vector<Action> images = allowed_actions(layout.follow(state, path));
    for (Action& legal : images) legal = layout.action_image(legal, symmetry, seat);
    std::sort(images.begin(), images.end());
    require(images == allowed_actions(layout.follow(image, image_path)),
            "a symmetry must map the legal actions to the legal actions");
    path.push(action);
    image_path.push(layout.action_image(action, symmetry, seat));
  }
  const Move move = layout.follow(state, path).move.value();
  require(layout.follow(image, image_path).move == game.transform(state, move, symmetry),
          "a symmetry must map a move's actions to those of its image");
}

}  // namespace

void check_actions(const Visit& visit) {
  const Game& game = visit.game;
  if (game.info().entry.layout == nullptr || game.shots() != nullptr) return;
  const std::set<Move> reached = PathWalk(*layout_for(game), visit.state).reached;
  require(std::vector(reached.begin(), reached.end()) == sorted_moves(game, visit.state),
          "the actions must play exactly the legal moves");
}

void check_observations(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  if (game.info().entry.layout == nullptr) return;
  const auto layout = layout_for(game);
  // A move's last action is not observed, as the position after the move is.
  ActionPath path = random_path(*layout, state, rng);
  path.truncate(path.empty() ? 0 : rng.below(path.size()));
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    const std::vector<float> seen = observed(*layout, state, seat, path);
    if (game.secrets() == nullptr) continue;
    const State view = game.view(state, seat);
    for (const State& alike : {view, game.secrets()->sample_world(view, rng)}) {
      require(
          observed(*layout, alike, seat, seat == state.actor() ? Actions(path) : Actions()) == seen,
          "an observation must not depend on unseen cards, or on another's unfinished move");
      require(seat != state.actor() ||
                  layout->follow(alike, path).next == layout->follow(state, path).next,
              "the legal actions must not depend on unseen cards");
    }
  }
}

void check_layout_symmetries(const Visit& visit) {
  const auto& [game, state, earlier, rng] = visit;
  if (game.info().entry.layout == nullptr) return;
  const auto layout = layout_for(game);
  for (int symmetry = 0; symmetry < game.info().symmetries; ++symmetry) {
    require_image_observed(visit, *layout, symmetry, rng.below(game.seats()), {}, {});
    if (game.shots() == nullptr) require_image_played(visit, *layout, symmetry);
  }
}

}  // namespace tablier::conformance
