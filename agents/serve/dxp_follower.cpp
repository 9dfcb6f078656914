#include "agents/serve/dxp_follower.hpp"

#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/stopwatch.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier::dxp {
namespace {

/// The initiator is the referee, and may play on where our rules call a draw.
void play_on(Playthrough& played, Move move) {
  played.play(move);
  if (!played.state().over() || played.state().ending == Ending::Rules) return;
  played = Playthrough(played.game(), played.game().afresh(played.state()));
}

}  // namespace

bool Follower::obey(std::string_view message) {
  if (message.starts_with(kGameRequest)) {
    begin(message);
  } else if (message.starts_with(kMove)) {
    if (!played_ || played_->state().over()) refuse("a move came outside a game");
    play_on(*played_, parse_move(game_, played_->state(), message));
  } else if (message.starts_with(kBackRequest)) {
    take_back(message);
  } else if (message.starts_with(kGameEnd)) {
    const bool last = message.size() > 2 && message[2] == '1';
    if (!std::exchange(we_ended_, false)) send_(end_message(kNoReason, last));
    played_.reset();
    return !last;
  }
  move_if_due();
  return true;
}

void Follower::begin(std::string_view message) {
  played_.reset();
  if (!message.starts_with("R01")) {
    send_(accept_message(1));
    return;
  }
  try {
    request_ = parse_request(game_, message);
  } catch (const InputError& error) {
    log::warn("a game is declined: {}", printable(error.what()));
    send_(accept_message(2));
    return;
  }
  send_(accept_message(0));
  played_.emplace(game_, request_.start);
  agent_.reset(derive_seed(seed_, games_++));
  used_ = 0;
  we_ended_ = false;
}

/// The message names the move to go back to by its number and its colour.
void Follower::take_back(std::string_view message) {
  const std::int64_t number =
      message.size() == 5 ? to_integer(message.substr(1, 3)).value_or(0) : 0;
  const std::int64_t plies = (2 * (number - 1)) + (message.ends_with('W') ? 0 : 1) -
                             (played_ ? played_->start().actor() : 0);
  const bool possible = played_ && plies >= 0 && plies <= std::ssize(played_->moves());
  send_(possible ? "K0" : "K2");
  if (possible) played_->rewind(plies);
}

void Follower::move_if_due() {
  if (!played_) return;
  const State& state = played_->state();
  if (state.over() && game_.payoff(state)[request_.follower] == 0) {
    send_(end_message(kGivesUp, false));
    we_ended_ = true;
    played_.reset();
    return;
  }
  if (state.actor() != request_.follower) return;
  const int made = state.plies / 2;
  const int periods = 1 + (request_.moves > 0 ? made / request_.moves : 0);
  Turn turn(*played_);
  turn.clock = {.remaining = std::max((60.0 * request_.minutes * periods) - used_, 0.02),
                .moves = (request_.moves * periods) - (request_.moves > 0 ? made : 0)};
  const Stopwatch watch;
  const Move move = agent_.choose(turn);
  used_ += watch.seconds();
  play_on(*played_, move);
  send_(move_message(move, watch.seconds()));
}

}  // namespace tablier::dxp
