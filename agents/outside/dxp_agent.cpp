// A draughts program as a player of ours, over DXP: we are the initiator, and the referee.

#include <algorithm>
#include <cmath>
#include <mutex>

#include "agents/kind.hpp"
#include "agents/outside/dxp.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::dxp {
namespace {

/// The one connection of a player, which plays one game at a time. A game of DXP lasts for as long
/// as each turn follows from the last by one move.
class Initiator {
 public:
  Initiator(GamePtr game, Address address, bool listens, double margin)
      : game_(std::move(game)), address_(std::move(address)), listens_(listens), margin_(margin) {}
  Initiator(const Initiator&) = delete;
  Initiator& operator=(const Initiator&) = delete;

  ~Initiator() {
    try {
      end_game(true, nullptr);
    } catch (const Forfeit&) {  // NOLINT(bugprone-empty-catch): it has gone already
    }
  }

  std::mutex in_use;

  Move ask(const Turn& turn, const Limits& limits) {
    if (!line_) line_.emplace(address_, listens_, turn.stop);
    try {
      // A program may call a draw that our rules don't. It then gets the position as a new game.
      for (int attempt = 0; attempt < 2; ++attempt) {
        if (const std::optional<Move> move = move_or_end(turn, limits)) return *move;
      }
    } catch (const InputError& error) {
      line_.reset();
      last_.reset();
      throw Forfeit(error.what());
    }
    throw Forfeit("it ends the game, and will not move");
  }

 private:
  std::string await(double seconds, const std::atomic<bool>* stop) {
    std::optional<std::string> message = line_->receive(seconds + margin_, stop);
    if (!message) refuse("no answer within {:.3g} s (margin= allows more)", seconds + margin_);
    return *message;
  }

  /// It is our turn whenever a game is open, and only the side on turn may end one.
  void end_game(bool last, const std::atomic<bool>* stop) {
    if (!line_ || !std::exchange(last_, std::nullopt)) return;
    line_->send(end_message(kNoReason, last));
    line_->receive(last ? 1 : margin_, stop);
  }

  void begin_game(const Turn& turn, const Limits& limits) {
    end_game(false, turn.stop);
    // Its time comes in whole minutes for so many moves.
    const double seconds = limits.seconds.value_or(1);
    const double minutes = std::clamp(std::ceil(seconds * 75 / 60), 1.0, 999.0);
    allowed_ = 60 * minutes;
    line_->send(
        request_message({.follower = turn.seat(),
                         .minutes = static_cast<int>(minutes),
                         .moves = static_cast<int>(std::clamp(allowed_ / seconds, 1.0, 999.0)),
                         .start = turn.view}));
    const std::string answer = await(0, turn.stop);
    if (answer[0] != kGameAccept || answer.back() != '0')
      refuse("it declines the game with {}", quote(answer));
  }

  std::optional<Move> move_or_end(const Turn& turn, const Limits& limits) {
    const bool follows = last_ && !turn.moves.empty() && turn.view.plies == last_->plies + 1 &&
                         is_legal(turn.moves.back()) &&
                         game_->after(*last_, turn.moves.back()).key == turn.view.key;
    if (follows) {
      line_->send(move_message(turn.moves.back(), 0));
    } else {
      begin_game(turn, limits);
    }
    last_.reset();
    for (;;) {
      const std::string message = await(allowed_, turn.stop);
      if (message[0] == kMove) {
        const Move move = parse_move(*game_, turn.view, message);
        last_ = game_->after(turn.view, move);
        return move;
      }
      if (message[0] == kBackRequest) line_->send("K1");
      if (message[0] != kGameEnd) continue;
      line_->send(end_message(kNoReason, false));
      if (message.size() > 1 && message[1] == kGivesUp) throw Forfeit("it resigns");
      return std::nullopt;
    }
  }

  bool is_legal(Move move) const {
    MoveList moves;
    game_->moves(last_.value_or(State{}), moves);
    return moves.contains(move);
  }

  GamePtr game_;
  Address address_;
  bool listens_;
  double margin_;
  double allowed_ = 0;  ///< All its seconds for the game.
  std::optional<Line> line_;
  std::optional<State> last_;  ///< After its last move, while a game is open.
};

class DxpAgent final : public Agent {
 public:
  DxpAgent(std::shared_ptr<Initiator> initiator, const Limits& own)
      : initiator_(std::move(initiator)), own_(own) {}

  void reset(std::uint64_t /*seed*/) override {}

  Move choose(const Turn& turn) override {
    const std::unique_lock lock(initiator_->in_use, std::try_to_lock);
    if (!lock) refuse("dxp has one connection, and so plays one game at a time; give --threads 1");
    return initiator_->ask(turn, limits_for(turn, own_, {.seconds = 1}));
  }

 private:
  std::shared_ptr<Initiator> initiator_;
  Limits own_;
};

void load_dxp(const GamePtr& game, Spec& spec, Player& player) {
  const Address address(spec.text("address").value_or(std::to_string(kUsualPort)));
  const bool listens = spec.flag("listen", false);
  const Limits own = read_limits(spec, {});
  player.margin = spec.real("margin", 10, {0, 1e6});
  player.make = [own,
                 initiator = std::make_shared<Initiator>(game, address, listens, player.margin)] {
    return std::make_unique<DxpAgent>(initiator, own);
  };
}

}  // namespace
}  // namespace tablier::dxp

namespace tablier {

AgentKind dxp_kind() {
  return {.name = "dxp",
          .summary = "a draughts program that is already running, and speaks DamExchange",
          .keys = "address=127.0.0.1:27531, listen=false, time=1, margin=10",
          .suits = is_dames,
          .load = dxp::load_dxp,
          .starts_program = true};
}

}  // namespace tablier
