#include "app/web/review.hpp"

#include <algorithm>

#include "agents/best/levels.hpp"
#include "engine/paint/painter.hpp"

namespace tablier::web {
namespace {

/// What the game was worth to `seat` at the `next` verdict, or with none at its end, if that tells.
std::optional<float> value_later(const Playthrough& played, const Verdict* next, Seat seat) {
  const Game& game = played.game();
  if (next == nullptr) {
    if (!played.state().over()) return std::nullopt;
    return game.payoff(played.state())[seat];
  }
  if (!game.info().opposed(seat, next->seat)) return next->value;
  if (game.seats() == 2) return 1 - next->value;
  return std::nullopt;
}

}  // namespace

std::vector<Verdict> review_game(const Playthrough& played, Agent& analyst, double seconds,
                                 const std::atomic<bool>& stop) {
  constexpr int kLines = 24;
  constexpr double kTopLevelSeconds = 0.1;  // About what its limits take for one move.
  const Game& game = played.game();
  const int plies = std::max(played.state().plies - played.start().plies, 1);
  Limits limits = level_of(game.info().kind, kTopLevel).limits;
  if (limits.nodes) {
    const double share = std::min(seconds / plies / kTopLevelSeconds, 1.0);
    limits = {.nodes = 1 + static_cast<std::int64_t>(share * static_cast<double>(*limits.nodes))};
  }
  std::vector<Verdict> verdicts;
  std::vector<std::size_t> unlisted;
  Playthrough replay(game, played.start());
  for (const Move move : played.moves()) {
    const State& state = replay.state();
    if (stop) return verdicts;
    if (state.actor() >= 0 && paint::legal_moves(game, state).size() != 1) {
      Turn turn(replay);
      turn.limits = limits;
      turn.stop = &stop;
      const std::vector<Candidate> lines = analyst.analyse(turn, kLines).candidates;
      const Candidate& best = lines.front();
      const auto same = std::ranges::find(lines, move, &Candidate::move);
      if (same == lines.end()) unlisted.push_back(verdicts.size());
      verdicts.push_back(
          {.ply = state.plies - played.start().plies,
           .seat = state.actor(),
           .best = best.move,
           .value = best.value,
           .loss =
               std::max(best.value - (same == lines.end() ? lines.back() : *same).value, 0.0F)});
    }
    replay.play(move);
  }
  // A move that the analyst did not list is at least as bad as its last line. Where no throw or
  // draw comes between, what followed says how bad; a shot is judged with the hand that made it.
  if (game.chance() != nullptr && game.shots() == nullptr) return verdicts;
  for (const std::size_t i : unlisted) {
    const Verdict* next = i + 1 < verdicts.size() ? &verdicts[i + 1] : nullptr;
    if (const auto value = value_later(played, next, verdicts[i].seat)) {
      verdicts[i].loss = std::max(verdicts[i].value - *value, 0.0F);
    }
  }
  return verdicts;
}

}  // namespace tablier::web
