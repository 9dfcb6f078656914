#include "tests/fuzz/target.hpp"

#include <algorithm>

#include "engine/catalogue.hpp"
#include "engine/conformance/checks.hpp"
#include "engine/records/replay.hpp"

namespace tablier::testing::fuzz {

std::vector<Target> all_targets() {
  std::vector<Target> all;
  for (const auto& group : {game_targets, setting_targets, protocol_targets, record_targets,
                            stored_targets, saved_targets}) {
    for (Target& target : group()) all.push_back(std::move(target));
  }
  return all;
}

std::string_view take_line(std::string_view& input) {
  const std::string_view line = input.substr(0, input.find('\n'));
  input.remove_prefix(std::min(line.size() + 1, input.size()));
  return line;
}

GameRecord random_record(std::string_view spec, int steps) {
  const GamePtr game = load_game(spec);
  Playthrough playthrough(*game);
  Rng rng(steps);
  for (int step = 0; step < steps && !playthrough.state().over(); ++step) {
    playthrough.play(conformance::random_step(*game, playthrough.state(), rng));
  }
  GameRecord record = record_of(playthrough);
  record.players = {"Zoé", "Bo \"B\"", "Cy", "Di", "Ed", "Flo"};
  record.players.resize(game->seats());
  if (!record.result) {
    record.result = Result::won_by(0, game->info().teams);
    record.ending = "resignation";
  }
  record.seed = 7;
  record.set = 1;
  record.tags = {{"Event", "Club"}};
  return record;
}

}  // namespace tablier::testing::fuzz
