#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/record.hpp"
#include "engine/support/error.hpp"

namespace tablier::testing::fuzz {

using Inputs = std::vector<std::string>;

/// One parser, as libFuzzer and the tests drive it.
struct Target {
  std::string name;
  /// Reads any bytes, and then uses what it read. An `InputError` is a refusal; any other
  /// exception is a fault.
  std::function<void(std::string_view)> run;
  /// Inputs that it accepts, for libFuzzer to start from.
  std::function<Inputs()> seeds;
};

std::vector<Target> all_targets();

/// One for each game, by its name: positions, views and moves.
std::vector<Target> game_targets();
/// Specs, the values of flags, openings and configs.
std::vector<Target> setting_targets();
/// The lines of outside engines, and of their hosts.
std::vector<Target> protocol_targets();
/// PDN, JSON Lines, PGN and CSV.
std::vector<Target> record_targets();
/// Safetensors files of every sort, and the folders of runs.
std::vector<Target> stored_targets();
/// The texts of pickled states and batches.
std::vector<Target> saved_targets();

/// Runs `work` on input that was accepted, so that even a refusal is a fault.
template <class Work>
void must(const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    fail("what was accepted is refused later: {}", error.what());
  }
}

/// The first line of `input`, which is taken off it.
std::string_view take_line(std::string_view& input);

/// At most `steps` moves and outcomes of a random game, with players and a result.
GameRecord random_record(std::string_view spec, int steps);

}  // namespace tablier::testing::fuzz
