// The part of a batch that goes by its game's layout.

#include "engine/actions/batch.hpp"
#include "engine/support/error.hpp"

namespace tablier {
namespace {

void require_seated(const Game& game, std::optional<Seat> seat) {
  if (seat && (*seat < 0 || *seat >= game.seats())) {
    refuse("seat must be from 0 to {}, not {}", game.seats() - 1, *seat);
  }
}

}  // namespace

const GameLayout& GameBatch::layout() {
  if (layout_ == nullptr) layout_ = layout_for(*game_);
  return *layout_;
}

std::span<Bits> GameBatch::allowed(int index) {
  const std::size_t width = (layout_->actions() + 63) / 64;
  return std::span(allowed_).subspan(index * width, width);
}

void GameBatch::allow(int index, const Continuations& continuations) {
  const std::span<Bits> row = allowed(index);
  std::copy_n(continuations.next.begin(), row.size(), row.begin());
}

void GameBatch::list_actions() {
  if (game_->shots() != nullptr) refuse("a shot is three real numbers, which have no mask");
  if (!allowed_.empty()) return;
  allowed_.resize(slots_.size() * ((layout().actions() + 63) / 64));
  for (int index = 0; index < size(); ++index) {
    allow(index, layout_->follow(playthrough(index).state(), path(index)));
  }
}

std::vector<std::uint8_t> GameBatch::action_masks() {
  list_actions();
  const std::size_t width = layout_->actions();
  std::vector<std::uint8_t> masks(slots_.size() * width);
  for (int index = 0; index < size(); ++index) {
    std::size_t first = index * width;
    for (const Bits word : allowed(index)) {
      for (const int offset : Each(word)) masks[first + offset] = 1;
      first += 64;
    }
  }
  return masks;
}

std::vector<Action> GameBatch::random_actions() {
  list_actions();
  std::vector<Action> actions(slots_.size());
  for (int index = 0; index < size(); ++index) {
    const std::span<const Bits> row = allowed(index);
    int choices = 0;
    for (const Bits word : row) choices += count(word);
    int rank = rng_.below(choices);
    int word = 0;
    while (rank >= count(row[word])) rank -= count(row[word++]);
    actions[index] = (64 * word) + nth(row[word], rank);
  }
  return actions;
}

void GameBatch::step_actions(Actions actions) {
  list_actions();
  require_one_each(actions.size(), "actions");
  for (int index = 0; index < size(); ++index) {
    const Action action = actions[index];
    if (action < 0 || action >= layout_->actions() ||
        !has(allowed(index)[action / 64], action % 64)) {
      refuse("game {}: illegal action {}; it must be one that the mask allows", index, action);
    }
  }
  ended_.clear();
  legal_.starts.clear();
  for (int index = 0; index < size(); ++index) {
    Slot& slot = slots_[index];
    slot.path.push(actions[index]);
    const Continuations reached = layout_->follow(slot.playthrough.state(), slot.path);
    if (reached.move) {
      play(index, *reached.move);
      allow(index, layout_->follow(slot.playthrough.state(), {}));
    } else {
      allow(index, reached);
    }
  }
}

void GameBatch::step_actions(std::span<const ShotAction> shots) {
  if (game_->shots() == nullptr) refuse("an action of {} is a whole number", game_->info().spec);
  require_one_each(shots.size(), "shots");
  const ShotSpace space = game_->shots()->space();
  std::vector<Move> moves(slots_.size());
  for (int index = 0; index < size(); ++index) {
    try {
      moves[index] = shot_of(space, shots[index]);
    } catch (const InputError& error) {
      refuse("game {}: {}", index, error.what());
    }
  }
  step(moves);
}

std::vector<float> GameBatch::observations(std::optional<Seat> seat) {
  require_seated(*game_, seat);
  const std::size_t width = layout().observation_size();
  std::vector<float> rows(slots_.size() * width);
  for (int index = 0; index < size(); ++index) {
    const State& state = playthrough(index).state();
    layout_->observe(state, seat.value_or(state.actor()), path(index),
                     std::span(rows).subspan(index * width, width));
  }
  return rows;
}

std::vector<float> GameBatch::final_observations(std::optional<Seat> seat) {
  require_seated(*game_, seat);
  const std::size_t width = layout().observation_size();
  std::vector<float> rows(slots_.size() * width);
  for (const Ended& end : ended_) {
    layout_->observe(end.state, seat.value_or(end.seat), {},
                     std::span(rows).subspan(end.index * width, width));
  }
  return rows;
}

}  // namespace tablier
