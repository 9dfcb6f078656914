#include "app/terminal/table_game.hpp"

#include <algorithm>
#include <utility>

#include "agents/catalogue.hpp"
#include "arena/analysis/findings.hpp"
#include "engine/records/replay.hpp"
#include "engine/support/error.hpp"

namespace tablier {

bool is_human(std::string_view spec) { return Spec(spec).name() == kHumanKind; }

TableGame::TableGame(TableSetup setup)
    : setup_(std::move(setup)),
      story_(game()),
      playthrough_(replay(game(), setup_.record)),
      luck_(setup_.seed) {
  seat_players();
  // A mistyped adviser is refused now, and not at the first hint.
  if (!setup_.adviser.empty()) adviser_ = load_player(setup_.game, setup_.adviser).make();
  State state = playthrough_.start();
  for (const Move move : playthrough_.moves()) {
    states_.push_back(state);
    game().play(state, move, state);
  }
  rewind(states_.size());
  if (setup_.record.result && !claims_natural_end(setup_.record)) {
    verdict_ = setup_.record.result;
    ending_ = setup_.record.ending;
  }
}

void TableGame::seat_players() {
  std::vector<std::string> specs = setup_.seats;
  std::erase_if(specs, is_human);
  const std::vector<Player> loaded = load_players(setup_.game, specs);
  const bool alone = specs.size() + 1 == setup_.seats.size();
  auto next = loaded.begin();
  for (Seat seat = 0; seat < game().seats(); ++seat) {
    if (is_human(setup_.seats[seat])) {
      Spec spec(setup_.seats[seat]);
      Player& person = players_.emplace_back();
      person.name = spec.text("name").value_or(alone ? "you" : fmt::format("player {}", seat));
      person.spec = kHumanKind;
      spec.finish();
      agents_.emplace_back();
    } else {
      agents_.push_back(players_.emplace_back(*next++).make());
    }
  }
}

std::vector<Seat> TableGame::people() const {
  std::vector<Seat> seats;
  for (Seat seat = 0; seat < game().seats(); ++seat) {
    if (is_person(seat)) seats.push_back(seat);
  }
  return seats;
}

GameRecord TableGame::record() const {
  GameRecord record = record_of(playthrough_);
  for (const Player& player : players_) {
    record.players.push_back(player.name);
    record.agents.push_back(player.spec);
  }
  record.seed = setup_.seed;
  record.tags = setup_.record.tags;
  if (verdict_) {
    record.result = verdict_;
    record.ending = ending_;
  }
  return record;
}

void TableGame::play(Move move) {
  for (;; move = luck_.sample(game(), state())) {
    states_.push_back(state());
    playthrough_.play(move);
    if (state().actor() != kChance) return;
  }
}

/// Each event of chance takes one number from its stream, so drawing them again restores the luck.
void TableGame::rewind(std::size_t size) {
  playthrough_.rewind(size);
  states_.resize(size);
  luck_ = ChanceSampler(setup_.seed);
  for (const State& earlier : states_) {
    if (earlier.actor() == kChance) luck_.sample(game(), earlier);
  }
  fresh_ = first_bits(game().seats());
  if (state().actor() == kChance) play(luck_.sample(game(), state()));
}

Turn TableGame::turn() const {
  Turn turn(playthrough_);
  turn.limits = setup_.limits;
  turn.stop = setup_.stop;
  return turn;
}

void TableGame::play_agent() {
  const Seat seat = state().actor();
  try {
    if (has(fresh_, seat)) {
      agents_[seat]->reset_unless_stopped(derive_seed(setup_.seed, kMaxSeats + 1, seat),
                                          setup_.stop);
    }
    fresh_ &= ~bit(seat);
    const Move move = agents_[seat]->choose(turn());
    if (!stopped()) play(move);
  } catch (const Forfeit& forfeit) {
    if (!stopped()) give_up(seat, Concession::Forfeit, fmt::format("forfeit: {}", forfeit.what()));
  }
}

void TableGame::give_up(Seat seat, Concession how, std::string ending) {
  verdict_ = game().conceded(state(), seat, how);
  ending_ = std::move(ending);
}

void TableGame::offer(Move resignation) {
  if (std::ssize(people()) < game().seats()) require_fair(setup_.game, state(), resignation);
  play(resignation);
}

void TableGame::agree_draw() {
  require_drawish(setup_.game, playthrough_, people().size() < 2);
  verdict_ = Result{};
  ending_ = "agreement";
}

bool TableGame::undo() {
  if (std::exchange(verdict_, std::nullopt) && !state().over()) {
    rewind(states_.size());
    return true;
  }
  for (std::size_t index = states_.size(); index-- > 0;) {
    const Actor actor = states_[index].actor();
    if (actor < 0 || !is_person(actor)) continue;
    rewind(index);
    return true;
  }
  return false;
}

Analysis TableGame::advice(int lines) {
  if (adviser_ == nullptr) adviser_ = load_player(setup_.game, kStrongestAgent).make();
  adviser_->reset(derive_seed(setup_.seed, kMaxSeats + 2));
  return adviser_->analyse(turn(), lines);
}

}  // namespace tablier
