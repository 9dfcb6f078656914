#include "engine/playthrough.hpp"

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {

Playthrough::Playthrough(const Game& game, const State& start)
    : game_(&game), start_(start), state_(start) {
  history_.push(state_);
}

std::vector<std::string> Playthrough::tokens() const {
  std::vector<std::string> tokens;
  tokens.reserve(moves_.size());
  State state = start_;
  for (const Move move : moves_) {
    tokens.push_back(game_->move_text(state, move));
    game_->play(state, move, state);
  }
  return tokens;
}

void Playthrough::play(Move move) {
  game_->play(state_, move, state_);
  history_.push(state_);
  moves_.push_back(move);
}

void Playthrough::play_all(std::string_view tokens) {
  int number = 0;
  for (const std::string_view token : words(tokens)) {
    at_place(fmt::format("move {}", ++number), [&] { play(token); });
  }
}

void Playthrough::rewind(std::size_t size) {
  Playthrough earlier(*game_, start_);
  for (std::size_t i = 0; i < size && i < moves_.size(); ++i) earlier.play(moves_[i]);
  *this = std::move(earlier);
}

Luck::Luck(std::uint64_t seed) : deals_(derive_seed(seed, kMaxSeats)) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) seats_[seat] = Rng(derive_seed(seed, seat));
}

Move Luck::sample(const Game& game, const State& state) {
  Rng& stream = game.chance()->dealing(state) ? deals_ : seats_[game.mover(state)];
  Rng event(stream.next());
  return game.chance()->sample(state, event);
}

void Luck::settle(Playthrough& playthrough) {
  while (playthrough.state().actor() == kChance) {
    playthrough.play(sample(playthrough.game(), playthrough.state()));
  }
}

}  // namespace tablier
