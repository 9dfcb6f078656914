#pragma once

#include <string>
#include <vector>

#include "engine/records/reader.hpp"
#include "engine/support/text.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

/// All that comes of reading a text as a file of that name.
struct FileRead {
  explicit FileRead(std::string_view text, std::string_view name = "club.pdn",
                    Reading reading = Reading::Whole) {
    read_records(name, text,
                 {.reading = reading,
                  .game = [&](const ReadGame& game) { games.push_back(game); },
                  .warning = [&](const std::string& warning) { warnings += warning + "\n"; }});
  }

  /// A game's moves between spaces, or why it is rejected.
  std::string moves(std::size_t game = 0) const {
    return games.at(game).error.empty() ? join(record(game).moves, " ") : games.at(game).error;
  }
  const GameRecord& record(std::size_t game = 0) const { return games.at(game).record; }

  std::vector<ReadGame> games;
  std::string warnings;
};

}  // namespace tablier::testing
