#include "agents/serve/session.hpp"

#include <algorithm>
#include <utility>

#include "agents/catalogue.hpp"
#include "engine/support/error.hpp"
#include "engine/support/stopwatch.hpp"
#include "engine/support/table.hpp"
#include "engine/support/text.hpp"

namespace tablier {

EngineSession::EngineSession(const EngineOffer& offer) : offer_(offer) {
  load(offer.game, offer.agent);
}

EngineSession::~EngineSession() {
  stop();
  settle();
}

void EngineSession::say(std::string_view line) {
  const std::scoped_lock lock(saying_);
  offer_.write(line);
}

void EngineSession::load(const GamePtr& game, const std::string& agent) {
  // The handshake shows the spec to the host.
  if (printable(agent) != agent) {
    refuse(
        "the agent {} holds a line break or another control character, which the protocol "
        "cannot carry; take it out",
        quote(agent));
  }
  const bool own = offer_.make && agent == offer_.agent;
  if (own && game->info().spec != offer_.game->info().spec) {
    refuse("{} plays {}, not {}", agent, offer_.game->info().spec, game->info().spec);
  }
  settle();
  agent_ = own ? offer_.make() : load_player(game, agent).make();
  spec_ = agent;
  if (game != game_) position_.emplace(*game);
  game_ = game;
  new_game();
}

void EngineSession::new_game(std::optional<std::uint64_t> seed) {
  settle();
  agent_->reset(seed.value_or(derive_seed(offer_.seed, games_++)));
}

std::optional<Playthrough>& EngineSession::position() {
  settle();
  return position_;
}

void EngineSession::search(const SearchOrder& order, SearchListener answer, SearchListener inform) {
  settle();
  if (std::string why = obstacle(); !position_ || !why.empty()) {
    answer({.failure = std::move(why)});
    return;
  }
  stop_ = false;
  hit_ = false;
  ponders_ = order.ponders;
  endless_ = order.endless || order.ponders;
  searcher_ = std::thread([this, &position = *position_, order, answer = std::move(answer),
                           inform = std::move(inform)] {
    SearchAnswer found =
        think(position, order.ponders ? SearchOrder{.endless = true} : order, inform);
    if (order.endless || order.ponders) stop_.wait(false);
    std::unique_lock lock(pondering_);
    if (order.ponders && hit_) {
      // The search begins again under its limits, and finds its table full of what it needs.
      stop_ = false;
      lock.unlock();
      found = think(position, order, inform);
    }
    if (lock) lock.unlock();
    answer(found);
  });
}

void EngineSession::stop() {
  const std::scoped_lock lock(pondering_);
  hit_ = false;
  stop_ = true;
  stop_.notify_all();
}

void EngineSession::hit() {
  const std::scoped_lock lock(pondering_);
  if (!std::exchange(ponders_, false)) return;
  endless_ = false;
  hit_ = true;
  stop_ = true;
  stop_.notify_all();
}

void EngineSession::settle() {
  if (!searcher_.joinable()) return;
  if (endless_) stop();
  searcher_.join();
}

/// Why there is no move to search for; empty if there is one.
std::string EngineSession::obstacle() const {
  if (!position_) return "the last position was refused";
  if (position_->state().over()) return "the game is over";
  if (position_->state().actor() == kChance)
    return "chance acts here; add its outcome to the moves";
  return "";
}

SearchAnswer EngineSession::think(const Playthrough& position, const SearchOrder& order,
                                  const SearchListener& inform) {
  constexpr double kForEver = 1e6;
  Turn turn(position);
  turn.limits = order.endless ? Limits{.seconds = kForEver} : order.limits;
  turn.clock = order.clock;
  turn.stop = &stop_;
  const Stopwatch watch;
  std::vector<Move> line;
  const std::function<void(const Analysis&)> listener = [&](const Analysis& so_far) {
    line = so_far.candidates[0].line;
    if (inform) inform({.analysis = so_far, .seconds = watch.seconds()});
  };
  turn.listener = &listener;
  try {
    SearchAnswer found{.analysis = order.analyses
                                       ? agent_->analyse(turn, 1)
                                       : Analysis{.candidates = {{.move = agent_->choose(turn)}}}};
    found.seconds = watch.seconds();
    if (line.size() > 1 && line[0] == found.analysis.candidates[0].move)
      found.expected_reply = line[1];
    return found;
  } catch (const std::exception& error) {
    return {.failure = printable(error.what())};
  }
}

double limit_within(std::string_view name, std::string_view text, Range<double> range) {
  const std::optional<double> number = to_real(text);
  if (!number) refuse("{} takes a number, not {}", name, quote(text));
  return std::clamp(*number, range.least, range.most);
}

}  // namespace tablier
