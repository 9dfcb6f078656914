#include "engine/playthrough.hpp"

#include <algorithm>
#include <span>

#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

/// Plays the move that `words` start with, and says how many it took. People write the parts of one
/// throw's move with spaces between them, as in `8/5 6/5`.
std::size_t play_first(Playthrough& playthrough, std::span<const std::string_view> words) {
  constexpr std::size_t kMostParts = 4;
  if (playthrough.game().info().kind == Kind::Dice) {
    std::string joined;
    for (std::size_t parts = 1; parts <= std::min(words.size(), kMostParts); ++parts) {
      joined += (parts > 1 ? "," : "") + std::string(words[parts - 1]);
      try {
        playthrough.play(joined);
        return parts;
      } catch (const InputError&) {
        continue;
      }
    }
  }
  playthrough.play(words.front());
  return 1;
}

}  // namespace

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

void Playthrough::play(std::string_view token) {
  const auto implied = token.starts_with('@') ? game_->implied_move(state_) : std::nullopt;
  const Move move = game_->parse_move(implied ? game_->after(state_, *implied) : state_, token);
  if (implied) play(*implied);
  play(move);
}

void Playthrough::play_all(std::string_view tokens) {
  int number = 0;
  const std::vector<std::string_view> all = words(tokens);
  for (std::size_t next = 0; next < all.size();) {
    const std::span rest = std::span(all).subspan(next);
    next += at_place(fmt::format("move {}", ++number), [&] { return play_first(*this, rest); });
  }
}

void Playthrough::rewind(std::size_t size) {
  Playthrough earlier(*game_, start_);
  for (std::size_t i = 0; i < size && i < moves_.size(); ++i) earlier.play(moves_[i]);
  *this = std::move(earlier);
}

ChanceSampler::ChanceSampler(std::uint64_t seed) : deals_(derive_seed(seed, kMaxSeats)) {
  for (Seat seat = 0; seat < kMaxSeats; ++seat) seats_[seat] = Rng(derive_seed(seed, seat));
}

Move ChanceSampler::sample(const Game& game, const State& state) {
  Rng& stream = game.chance()->dealing(state) ? deals_ : seats_[game.mover(state)];
  Rng event(stream.next());
  return game.chance()->sample(state, event);
}

void ChanceSampler::settle(Playthrough& playthrough) {
  while (playthrough.state().actor() == kChance) {
    playthrough.play(sample(playthrough.game(), playthrough.state()));
  }
}

}  // namespace tablier
