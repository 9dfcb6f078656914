#include "arena/play/referee.hpp"

#include <utility>

#include "arena/play/digest.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

bool is_legal(const Game& game, const State& state, Move move) {
  if (game.shots() != nullptr) return game.shots()->space().contains(Shot::from_move(move));
  MoveList legal;
  game.moves(state, legal);
  return legal.contains(move);
}

/// The move of the seat that acts. Throws `Forfeit` for every way of losing by default.
Move ask_seat(const Playthrough& playthrough, const Sitting& sitting,
              std::span<std::optional<Clock>> clocks) {
  std::optional<Clock>& clock = clocks[playthrough.state().actor()];
  const Seated& seated = sitting.seats[playthrough.state().actor()];
  Turn turn(playthrough);
  turn.limits = sitting.pace.limits;
  turn.clock = clock;
  turn.clocks = clocks;
  turn.stop = sitting.stop;
  std::optional<MoveTimer> timer;
  if (clock) timer.emplace();
  const Move move = seated.agent->choose(turn);
  if (clock) {
    const double seconds = timer->seconds();
    if (!charge_clock(*clock, seconds, seated.margin)) {
      throw Forfeit(fmt::format("out of time: took {:.3f} s with {:.3f} s left", seconds,
                                turn.clock->remaining));
    }
  }
  if (!is_legal(playthrough.game(), playthrough.state(), move)) throw Forfeit("an illegal move");
  return move;
}

void note_moves(const Playthrough& playthrough, bool keep, PlayedGame& played) {
  const Game& game = playthrough.game();
  std::string start = game.position_text(playthrough.start());
  played.plies = playthrough.state().plies;
  played.digest = text_digest(start);
  for (const Move move : playthrough.moves()) played.digest = derive_seed(played.digest, move.bits);
  if (!keep) return;
  if (start != game.position_text(game.initial())) played.start = std::move(start);
  played.moves = join(playthrough.tokens(), " ");
}

}  // namespace

Result lost_by(Seat loser, const Teams& teams) {
  Result result;
  for (Seat seat = 0; seat < kMaxSeats; ++seat) {
    const bool lost = teams[seat] == teams[loser];
    result.place[seat] = lost ? 1 : 0;
    result.points[seat] = lost ? -1 : 1;
  }
  return result;
}

std::optional<PlayedGame> referee(Playthrough playthrough, const Sitting& sitting) {
  const Game& game = playthrough.game();
  const auto stopped = [&] { return sitting.stop != nullptr && sitting.stop->load(); };
  Luck luck(sitting.luck);
  std::array<std::optional<Clock>, kMaxSeats> clocks;
  clocks.fill(sitting.pace.clock);
  PlayedGame played{.seed = sitting.luck};
  Seat seat = 0;
  try {
    for (; seat < game.seats(); ++seat) sitting.seats[seat].agent->reset(sitting.seats[seat].seed);
    for (luck.settle(playthrough); !playthrough.state().over(); luck.settle(playthrough)) {
      seat = playthrough.state().actor();
      const Move move = ask_seat(playthrough, sitting, clocks);
      // A search that was told to stop may have answered with less than its best.
      if (stopped()) return std::nullopt;
      playthrough.play(move);
    }
    played.result = game.result(playthrough.state());
    played.ending = name_of(playthrough.state().ending);
  } catch (const Forfeit& forfeit) {
    if (stopped()) return std::nullopt;
    played.result = lost_by(seat, game.info().teams);
    played.forfeited = seat;
    played.ending = fmt::format("forfeit: {}", forfeit.what());
  }
  note_moves(playthrough, sitting.keep_moves, played);
  return played;
}

}  // namespace tablier
