#include "arena/play/host.hpp"

#include <algorithm>
#include <utility>

#include "arena/play/luck.hpp"
#include "arena/play/referee.hpp"

namespace tablier {
namespace {

/// The independent streams of one set.
enum class SetStream : std::uint8_t { Opening, Chance, Agents };

/// Bounds the processes of a tournament with hundreds of players.
constexpr std::size_t kMostIdleAgents = 16;

}  // namespace

Host::Kept Host::fetch(int player) {
  const auto found = std::ranges::find(idle_, player, &Kept::player);
  if (found == idle_.end()) return {player, schedule_->players[player].make()};
  Kept kept = std::move(*found);
  idle_.erase(found);
  return kept;
}

Playthrough Host::opening_of(const Matchup& table, std::int64_t set) const {
  const std::uint64_t seed = table.shared_seed.value_or(table.seed);
  return schedule_->openings.open(*schedule_->game, set,
                                  derive_seed(seed, set, SetStream::Opening));
}

GameLuck Host::luck_of(const Matchup& table, const PlayedGame& game) const {
  return schedule_->luck->luck_of(opening_of(table, game.set), game.moves);
}

std::optional<PlayedGame> Host::play(const Matchup& table, std::int64_t number) {
  if (stop_ != nullptr && stop_->load()) return std::nullopt;
  const Game& game = *schedule_->game;
  const std::int64_t set = number / table.set_size();
  const Seating seating = table.seating(game.info(), number);
  const std::uint64_t set_seed = table.shared_seed.value_or(table.seed);
  Sitting sitting{.luck = derive_seed(set_seed, set, SetStream::Chance),
                  .pace = schedule_->pace,
                  .keep_moves = keep_moves_ || schedule_->luck != nullptr,
                  .stop = stop_};
  // Before any agent is made, so that only those who play hold their tables and trees.
  std::erase_if(idle_, [&](const Kept& kept) {
    return !schedule_->players[kept.player].slow_to_start &&
           std::ranges::count(table.players, kept.player) == 0;
  });
  std::array<Kept, kMaxSeats> seated;
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    seated[seat] = fetch(seating[seat]);
    sitting.seats[seat] = {.agent = seated[seat].agent.get(),
                           .seed = derive_seed(table.seed, set, SetStream::Agents, number, seat),
                           .margin = schedule_->players[seating[seat]].margin};
  }
  std::optional<PlayedGame> played = referee(opening_of(table, set), sitting);
  if (!played) return played;
  played->number = number;
  played->set = set;
  played->seating = seating;
  if (schedule_->luck) played->luck = luck_of(table, *played);
  for (Seat seat = 0; seat < game.seats(); ++seat) {
    // One that forfeited may be in any state, so its next game starts a new one.
    if (seat != played->forfeited) idle_.push_back(std::move(seated[seat]));
  }
  if (idle_.size() > kMostIdleAgents) idle_.erase(idle_.begin(), idle_.end() - kMostIdleAgents);
  return played;
}

}  // namespace tablier
