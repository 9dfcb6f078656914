#include "engine/records/replay.hpp"

#include <algorithm>

#include "engine/games/backgammon/rules.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {
namespace {

void check_recorded_end(const Game& game, const State& state, const GameRecord& record) {
  const bool natural = claims_natural_end(record);
  if (natural && record.ending != name_of(state.ending)) {
    refuse("the ending is given as {}, but the moves lead to {}", quote(record.ending),
           quote(name_of(state.ending)));
  }
  if (!record.result || !state.over() || (!natural && !record.ending.empty())) return;
  const Result reached = game.result(state);
  if (!same_order(reached, *record.result, game.seats())) {
    refuse("the result is not the one that the moves lead to");
  }
  const auto points = std::span(reached.points).first(game.seats());
  if (!std::ranges::equal(points, std::span(record.result->points).first(game.seats()))) {
    refuse("the points are not those that the moves lead to");
  }
}

Playthrough replay_from(const Game& game, const State& start, const GameRecord& record) {
  Playthrough playthrough(game, start);
  try {
    for (const std::string& token : record.moves) playthrough.play(token);
  } catch (const InputError& error) {
    refuse("move {}: {}", playthrough.moves().size() + 1, error.what());
  }
  check_recorded_end(game, playthrough.state(), record);
  return playthrough;
}

/// Release 0.1.0 passed over the score and the rules in a backgammon ID. Its records fit this
/// start.
std::optional<State> released_start(const Game& game, const State& start) {
  const auto* typed = dynamic_cast<const GameOf<backgammon::Rules>*>(&game);
  if (typed == nullptr || typed->rules().conditions().match()) return std::nullopt;
  backgammon::Position position = start.as<backgammon::Position>();
  position.conditions = typed->rules().conditions();
  if (!position.conditions.cube) {
    if (position.cube.value > 1 || position.phase == backgammon::Phase::Doubled)
      return std::nullopt;
    if (position.phase == backgammon::Phase::MayDouble) position.phase = backgammon::Phase::Roll;
    position.cube = {};
  }
  return typed->state_of(position);
}

}  // namespace

bool claims_natural_end(const GameRecord& record) {
  return std::ranges::any_of(
      std::array{Ending::Rules, Ending::DrawRule, Ending::Repetition, Ending::Cap},
      [&](Ending ending) { return record.ending == name_of(ending); });
}

bool same_order(const Result& one, const Result& other, int seats) {
  for (Seat seat = 0; seat < seats; ++seat) {
    for (Seat rival = 0; rival < seat; ++rival) {
      if ((one.place[seat] <=> one.place[rival]) != (other.place[seat] <=> other.place[rival])) {
        return false;
      }
    }
  }
  return true;
}

GameRecord record_of(const Playthrough& playthrough) {
  const Game& game = playthrough.game();
  GameRecord record;
  record.game = game.info().spec;
  record.start = game.position_text(playthrough.start());
  if (record.start == game.position_text(game.initial())) record.start.clear();
  record.moves = playthrough.tokens();
  record.ending = name_of(playthrough.state().ending);
  if (playthrough.state().over()) record.result = game.result(playthrough.state());
  return record;
}

Playthrough replay(const Game& game, const GameRecord& record) {
  if (!record.players.empty() && std::ssize(record.players) != game.seats()) {
    refuse("{} has {} seats, but {} players are named", game.info().spec, game.seats(),
           record.players.size());
  }
  if (record.start.empty()) return replay_from(game, game.initial(), record);
  const State start = game.parse_position(record.start);
  const auto fitting = [&](const State& from) -> std::optional<Playthrough> {
    try {
      return replay_from(game, from, record);
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  if (const std::optional<State> earlier = released_start(game, start)) {
    // A record of today's has every choice not to double written out, so it gains no moves.
    const std::optional<Playthrough> now = fitting(start);
    if (now && now->moves().size() == record.moves.size()) return *now;
    const std::optional<Playthrough> then = fitting(*earlier);
    if (then && then->moves().size() == record.moves.size()) return *then;
  }
  return replay_from(game, start, record);
}

}  // namespace tablier
