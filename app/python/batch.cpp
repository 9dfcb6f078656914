#include "app/python/batch.hpp"

#include <algorithm>
#include <utility>

#include "app/python/features.hpp"
#include "app/python/state.hpp"

namespace tablier::python {

Batch::Batch(GamePtr game, int size, std::uint64_t seed)
    : game_(std::move(game)), unplayed_(*game_), rng_(seed) {
  slots_.reserve(size);
  for (int index = 0; index < size; ++index) {
    slots_.push_back({unplayed_, Rng(derive_seed(seed, index))});
    start_game(slots_.back());
  }
  list_moves();
}

void Batch::start_game(Slot& slot) const {
  do {
    slot.playthrough = unplayed_;  // A copy keeps the memory of the last game's history.
    slot.luck = ChanceSampler(slot.seeds.next());
    slot.luck.settle(slot.playthrough);
  } while (slot.playthrough.state().over());
}

void Batch::list_moves() {
  legal_.moves.clear();
  legal_.starts.assign(1, 0);
  MoveList moves;
  for (const Slot& slot : slots_) {
    game_->moves(slot.playthrough.state(), moves);
    legal_.moves.insert(legal_.moves.end(), moves.begin(), moves.end());
    legal_.starts.push_back(std::ssize(legal_.moves));
  }
}

std::span<const Move> Batch::legal_of(int index) const {
  return {legal_.moves.data() + legal_.starts[index],
          legal_.moves.data() + legal_.starts[index + 1]};
}

Batch::Step Batch::step(std::span<const Move> moves) {
  if (moves.size() != slots_.size()) {
    refuse("a batch of {} games needs as many moves, not {}", size(), moves.size());
  }
  for (int index = 0; index < size(); ++index) {
    try {
      require_legal(*game_, legal_of(index), moves[index]);
    } catch (const InputError& error) {
      refuse("game {}: {}", index, error.what());
    }
  }
  Step step{.scores = {slots_.size(), static_cast<std::size_t>(game_->seats())},
            .done = std::vector<std::uint8_t>(slots_.size())};
  for (int index = 0; index < size(); ++index) {
    Slot& slot = slots_[index];
    slot.playthrough.play(moves[index]);
    slot.luck.settle(slot.playthrough);
    if (!slot.playthrough.state().over()) continue;
    const Values payoff = game_->payoff(slot.playthrough.state());
    std::copy_n(payoff.begin(), game_->seats(), step.scores.row(index));
    step.done[index] = 1;
    start_game(slot);
  }
  list_moves();
  return step;
}

std::vector<std::int64_t> Batch::actors() const {
  std::vector<std::int64_t> actors(slots_.size());
  for (int index = 0; index < size(); ++index) actors[index] = playthrough(index).state().actor();
  return actors;
}

const Batch::Legal& Batch::legal() const {
  require_listed(*game_);
  return legal_;
}

std::vector<Move> Batch::random_moves() {
  std::vector<Move> moves(slots_.size());
  for (int index = 0; index < size(); ++index) {
    const std::span<const Move> legal = legal_of(index);
    moves[index] = legal.empty() ? game_->random_move(playthrough(index).state(), rng_)
                                 : legal[rng_.below(static_cast<int>(legal.size()))];
  }
  return moves;
}

Matrix<std::uint8_t> Batch::features() const {
  const std::size_t inputs = newest_encoder(*game_).shape().inputs;
  Matrix<std::uint8_t> rows{slots_.size(), inputs};
  for (int index = 0; index < size(); ++index) {
    write_features(*game_, playthrough(index).state(), rows.row(index));
  }
  return rows;
}

Matrix<std::int32_t> Batch::move_features() const {
  require_listed(*game_);
  MoveRows rows(*game_);
  for (int index = 0; index < size(); ++index)
    rows.add(playthrough(index).state(), legal_of(index));
  return rows.padded();
}

}  // namespace tablier::python
