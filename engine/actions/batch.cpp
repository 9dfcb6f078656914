#include "engine/actions/batch.hpp"

#include "engine/support/error.hpp"

namespace tablier {

void require_legal(const Game& game, std::span<const Move> legal, Move move) {
  if (game.shots() == nullptr) {
    if (std::ranges::find(legal, move) != legal.end()) return;
    refuse("illegal move {}; a number must be one of legal_moves, not a place in it", move.bits);
  }
  const Shot shot = Shot::from_move(move);
  if (shot.to_move() != move || !game.shots()->space().contains(shot)) {
    refuse("illegal shot {}: it is out of range", move.bits);
  }
}

GameBatch::GameBatch(GamePtr game, int size, std::uint64_t seed)
    : game_(std::move(game)), unplayed_(*game_), rng_(seed) {
  if (size < 1 || size > kMostGames) refuse("size must be from 1 to {}, not {}", kMostGames, size);
  slots_.reserve(size);
  for (int index = 0; index < size; ++index) {
    slots_.push_back({unplayed_, Rng(derive_seed(seed, index))});
    start_game(slots_.back());
  }
}

void GameBatch::start_game(Slot& slot) const {
  for (;; slot.seeds.next()) {
    slot.playthrough = unplayed_;  // A copy keeps the memory of the last game's history.
    slot.luck = ChanceSampler(Rng(slot.seeds).next());
    slot.luck.settle(slot.playthrough);
    if (!slot.playthrough.state().over()) return;
  }
}

void GameBatch::play(int index, Move move) {
  Slot& slot = slots_[index];
  const Seat seat = slot.playthrough.state().actor();
  slot.path.clear();
  slot.playthrough.play(move);
  slot.luck.settle(slot.playthrough);
  if (!slot.playthrough.state().over()) return;
  ended_.push_back({index, seat, slot.playthrough.state()});
  slot.seeds.next();
  start_game(slot);
}

void GameBatch::require_one_each(std::size_t given, std::string_view noun) const {
  if (given != slots_.size()) {
    refuse("a batch of {} games needs as many {}, not {}", size(), noun, given);
  }
}

const GameBatch::LegalMoves& GameBatch::legal_moves() {
  if (!legal_.starts.empty()) return legal_;
  legal_.moves.clear();
  legal_.starts.push_back(0);
  MoveList moves;
  for (const Slot& slot : slots_) {
    game_->moves(slot.playthrough.state(), moves);
    legal_.moves.insert(legal_.moves.end(), moves.begin(), moves.end());
    legal_.starts.push_back(std::ssize(legal_.moves));
  }
  return legal_;
}

std::vector<Move> GameBatch::random_moves() {
  const LegalMoves& all = legal_moves();
  std::vector<Move> moves(slots_.size());
  for (int index = 0; index < size(); ++index) {
    const std::span<const Move> legal = all.of(index);
    moves[index] = legal.empty() ? game_->random_move(playthrough(index).state(), rng_)
                                 : legal[rng_.below(static_cast<int>(legal.size()))];
  }
  return moves;
}

void GameBatch::step(std::span<const Move> moves) {
  require_one_each(moves.size(), "moves");
  const LegalMoves& legal = legal_moves();
  for (int index = 0; index < size(); ++index) {
    try {
      require_legal(*game_, legal.of(index), moves[index]);
    } catch (const InputError& error) {
      refuse("game {}: {}", index, error.what());
    }
  }
  ended_.clear();
  legal_.starts.clear();
  allowed_.clear();
  for (int index = 0; index < size(); ++index) play(index, moves[index]);
}

}  // namespace tablier
