#include "engine/games/pucks/trajectory.hpp"

#include <utility>

#include "engine/games/pucks/palet.hpp"
#include "engine/games/pucks/shove.hpp"
#include "engine/games/pucks/shuffleboard.hpp"
#include "engine/support/error.hpp"

namespace tablier::pucks {

const ShotRules& table_of(const Game& game) {
  if (const auto* shove = dynamic_cast<const GameOf<Shove>*>(&game)) return shove->rules();
  if (const auto* palet = dynamic_cast<const GameOf<Palet>*>(&game)) return palet->rules();
  return rules_of<Shuffleboard>(game);
}

std::vector<Track> trajectory(const Game& game, const State& aimed, Move slip) {
  const ShotRules& table = table_of(game);
  if (aimed.actor() != kChance) fail("a trajectory needs a state in which a shot is aimed");
  Position after = aimed.as<Position>();
  Paths paths;
  const Slide slid = table.release(after, slip, &paths);
  std::vector<Track> tracks;
  tracks.reserve(after.discs);
  for (int disc = 0; disc < after.discs; ++disc) {
    const auto [x, y] = after.spots[disc];
    Track track{.owner = after.owners[disc],
                .start = Vector{1.0 * x, 1.0 * y} * (1.0 / kMm),
                .segments = std::move(paths[disc]),
                .falls = has(slid.off, disc)};
    if (!track.segments.empty()) track.start = track.segments.front().from;
    tracks.push_back(std::move(track));
  }
  return tracks;
}

}  // namespace tablier::pucks
