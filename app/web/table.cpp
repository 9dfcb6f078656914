#include "app/web/table.hpp"

#include <algorithm>

#include "agents/catalogue.hpp"
#include "app/web/exchange.hpp"

namespace tablier::web {
namespace {

State start_of(const TableOptions& options) {
  const std::string& start = options.record.start;
  return start.empty() ? options.game->initial() : options.game->parse_position(start);
}

Turn turn_within(const Playthrough& played, double seconds, const std::atomic<bool>& stop) {
  Turn turn(played);
  turn.limits.seconds = seconds;
  turn.stop = &stop;
  return turn;
}

}  // namespace

Table::Table(TableOptions options)
    : options_(std::move(options)),
      painter_(paint::painter_for(game())),
      played_(game(), start_of(options_)),
      luck_(options_.seed),
      states_{played_.state()} {
  for (const std::string& token : options_.record.moves) {
    push(at_place(fmt::format("move {}", moves().size() + 1),
                  [&] { return game().parse_move(played_.state(), token); }));
  }
  result_ = options_.record.result;
  ending_ = options_.record.ending;
  settle();
}

std::size_t Table::steps_before(int ply) const {
  return ply < plies() ? decisions_[ply] : moves().size();
}

const Sitter* Table::acting() const {
  const Actor actor = played_.state().actor();
  return over() || actor < 0 ? nullptr : &options_.sitters[actor];
}

bool Table::keeps_secrets() const {
  return game().secrets() != nullptr && !over() &&
         std::ranges::any_of(options_.sitters, &Sitter::person);
}

Seat Table::viewer(std::optional<Seat> asked) const {
  const std::vector<Sitter>& sitters = options_.sitters;
  if (!asked)
    return (std::ranges::find_if(sitters, &Sitter::person) - sitters.begin()) % game().seats();
  if (keeps_secrets() && !sitters[*asked].person()) {
    throw Refusal(Status::Forbidden,
                  fmt::format("seat {} is an agent's, and hidden until the game ends", *asked));
  }
  return *asked;
}

State Table::seen_by(Seat viewer, const State& state) const {
  return keeps_secrets() ? game().view(state, viewer) : state;
}

bool Table::may_move(Seat viewer) const {
  return acting() != nullptr && acting()->person() &&
         (!keeps_secrets() || viewer == played_.state().actor());
}

void Table::check_turn(Seat viewer) const {
  if (may_move(viewer)) return;
  throw Refusal(Status::Conflict, over() ? "the game is over" : "it is not your turn");
}

void Table::push(Move move) {
  if (played_.state().actor() == kChance) {
    // Each outcome uses up its share of luck, so a move that is taken back meets the same dice.
    luck_.sample(game(), played_.state());
  } else {
    decisions_.push_back(moves().size());
  }
  played_.play(move);
  states_.push_back(played_.state());
}

void Table::settle() {
  moving_.reset();
  hinting_.reset();
  reviewing_.reset();
  ++version_;

  while (!over() && !is_replay() && played_.state().actor() == kChance) {
    push(ChanceSampler(luck_).sample(game(), played_.state()));
  }
  if (!played_.state().over()) return;
  result_ = game().result(played_.state());
  ending_ = name_of(played_.state().ending);
}

void Table::play(Move move) {
  push(move);
  settle();
}

std::optional<int> Table::undo_point(Seat viewer) const {
  // The end of a game has shown every hand.
  if (game().secrets() != nullptr && over()) return std::nullopt;
  for (int ply = plies() - 1; ply >= 0; --ply) {
    const Seat seat = state_at(ply).actor();
    if (!options_.sitters[seat].person() || (keeps_secrets() && seat != viewer)) continue;
    if (paint::legal_moves(game(), state_at(ply)).size() != 1) return ply;
  }
  return std::nullopt;
}

void Table::undo(Seat viewer) {
  const std::optional<int> ply = undo_point(viewer);
  if (!ply) throw Refusal(Status::Conflict, "there is no move to take back");
  const std::vector<Move> kept(moves().begin(), moves().begin() + steps_before(*ply));
  played_.rewind(0);
  states_.resize(1);
  decisions_.clear();
  luck_ = ChanceSampler(options_.seed);
  for (const Move move : kept) push(move);
  result_.reset();
  ending_.clear();
  settle();
}

void Table::resign(Seat seat) {
  if (over() || !options_.sitters[seat].person()) {
    throw Refusal(Status::Conflict, "only a person can resign, and only before the game ends");
  }
  give_up(seat, Concession::Resignation, "resignation");
}

void Table::give_up(Seat seat, Concession how, std::string why) {
  result_ = game().conceded(played_.state(), seat, how);
  ending_ = std::move(why);
  settle();
}

bool Table::step() {
  if (acting() == nullptr || !acting()->player) return true;
  const Seat seat = played_.state().actor();
  if (!moving_) {
    moving_.emplace(kMostThinkingSeconds, [this, seat, copy = played_](const auto& stop) {
      if (!agents_[seat]) {
        std::unique_ptr<Agent> agent = options_.sitters[seat].player->make();
        agent->reset_unless_stopped(derive_seed(options_.seed, kMaxSeats + 1, seat), &stop);
        agents_[seat] = std::move(agent);
      }
      return agents_[seat]->choose(turn_within(copy, options_.seconds, stop));
    });
  }
  try {
    const std::optional<Move> move = moving_->poll();
    if (move) play(*move);
    return move.has_value();
  } catch (const Forfeit& forfeit) {
    give_up(seat, Concession::Forfeit, fmt::format("forfeit: {}", forfeit.what()));
    return true;
  }
}

std::unique_ptr<Agent> Table::new_analyst() {
  const std::scoped_lock lock(analyst_mutex_);
  if (!make_analyst_) make_analyst_ = load_player(options_.game, options_.analyst).make;
  std::unique_ptr<Agent> analyst = make_analyst_();
  analyst->reset(1);
  return analyst;
}

std::optional<Analysis> Table::hint(Seat viewer) {
  constexpr int kLines = 4;
  check_turn(viewer);
  if (!hinting_) {
    hinting_.emplace(kMostThinkingSeconds, [this, copy = played_](const auto& stop) {
      return new_analyst()->analyse(turn_within(copy, options_.seconds, stop), kLines);
    });
  }
  return hinting_->poll();
}

std::optional<std::vector<Verdict>> Table::review() {
  if (keeps_secrets()) throw Refusal(Status::Forbidden, "a review must wait for the game's end");
  if (!reviewing_) {
    reviewing_.emplace(kMostReviewSeconds, [this, copy = played_](const auto& stop) {
      const double seconds = std::min(5 * options_.seconds, kMostReviewSeconds / 2);
      return review_game(copy, *new_analyst(), seconds, stop);
    });
  }
  return reviewing_->poll();
}

GameRecord Table::record() const {
  if (keeps_secrets()) {
    throw Refusal(Status::Forbidden, "the record shows every hand, so it waits for the game's end");
  }
  GameRecord record = options_.record;
  record.game = game().info().spec;
  // A record that is played on no longer follows from its agents and its seed.
  if (!is_replay()) {
    record.agents.clear();
    record.seed.reset();
  }
  record.players.clear();
  for (const Sitter& sitter : options_.sitters) record.players.push_back(sitter.name);
  record.moves = played_.tokens();
  record.result = result_;
  record.ending = over() ? ending_ : name_of(Ending::None);
  return record;
}

}  // namespace tablier::web
