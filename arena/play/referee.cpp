#include "arena/play/referee.hpp"

#include <algorithm>
#include <utility>
#include <vector>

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

/// The move of the seat that acts. Throws `Forfeit` for every way of losing by default. There is a
/// clock for each seat, or none.
Move ask_seat(const Playthrough& playthrough, const Sitting& sitting, std::span<GameClock> clocks) {
  const Seat seat = playthrough.state().actor();
  std::array<std::optional<Clock>, kMaxSeats> shown;
  std::ranges::transform(clocks, shown.begin(), &GameClock::clock);
  Turn turn(playthrough);
  turn.limits = sitting.pace.limits;
  turn.clock = shown[seat];
  turn.clocks = shown;
  turn.stop = sitting.stop;
  Move move{};
  const auto think = [&] { move = sitting.seats[seat].agent->choose(turn); };
  if (clocks.empty()) {
    think();
  } else if (!clocks[seat].charge(sitting.timer(think))) {
    throw Forfeit(
        fmt::format("out of time: it overran its clock by {:.3f} s over {}, and its margin is {} s",
                    clocks[seat].overrun_seconds(), counted(clocks[seat].overruns(), "move"),
                    sitting.seats[seat].margin));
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

std::optional<PlayedGame> referee(Playthrough playthrough, const Sitting& sitting) {
  const Game& game = playthrough.game();
  const auto stopped = [&] { return sitting.stop != nullptr && sitting.stop->load(); };
  ChanceSampler luck(sitting.luck);
  std::vector<GameClock> clocks;
  for (Seat seat = 0; sitting.pace.clock && seat < game.seats(); ++seat) {
    clocks.emplace_back(*sitting.pace.clock, sitting.seats[seat].margin);
  }
  PlayedGame played{.seed = sitting.luck};
  Seat seat = 0;
  try {
    for (; seat < game.seats(); ++seat) {
      sitting.seats[seat].agent->reset_unless_stopped(sitting.seats[seat].seed, sitting.stop);
    }
    for (luck.settle(playthrough); !playthrough.state().over(); luck.settle(playthrough)) {
      seat = playthrough.state().actor();
      const Move move = ask_seat(playthrough, sitting, clocks);
      played.lapses[seat].random_fallbacks = sitting.seats[seat].agent->random_fallbacks();
      // A search that was told to stop may have answered with less than its best.
      if (stopped()) return std::nullopt;
      playthrough.play(move);
    }
    played.result = game.result(playthrough.state());
    played.ending = name_of(playthrough.state().ending);
  } catch (const Forfeit& forfeit) {
    if (stopped()) return std::nullopt;
    played.result = game.conceded(playthrough.state(), seat, Concession::Forfeit);
    played.forfeited = seat;
    played.ending = fmt::format("forfeit: {}", forfeit.what());
  }
  for (seat = 0; seat < std::ssize(clocks); ++seat) {
    played.lapses[seat].overruns = clocks[seat].overruns();
    played.lapses[seat].overrun_seconds = clocks[seat].overrun_seconds();
  }
  note_moves(playthrough, sitting.keep_moves, played);
  return played;
}

}  // namespace tablier
