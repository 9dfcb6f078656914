#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/record.hpp"

namespace tablier {

/// Who sat in a seat, beside the name that the record has.
struct KeptSeat {
  std::string id{};    ///< As a request names it; empty in a replay or a study.
  std::string spec{};  ///< An agent's. It is only compared with those on offer, never loaded.
};

/// A review's opinion of one decision.
struct KeptVerdict {
  int ply = 0;
  std::string best{};
  float value = 0;
  float loss = 0;
  float chance = 0;
  std::optional<float> equity_loss{};
  bool counted = true;
};

/// All that it takes to open a table of the web page again. See docs/formats.md.
struct KeptTable {
  static constexpr int kFormat = 1;

  std::string id{};
  GameRecord record{};
  std::vector<KeptSeat> seats{};
  std::uint64_t seed = 0;  ///< Of its dice and deals.
  double seconds = 1;
  bool study = false;
  std::vector<std::string> line{};  ///< In a study: the moves and outcomes now on the board.
  int home = 0;                     ///< The seat that it is seen from at first, if no person sits.
  /// The rating of the level that is played, for as long as the game counts for the player's own.
  std::optional<int> opponent_elo{};
  std::vector<KeptVerdict> review{};
  std::vector<float> luck{};  ///< Each seat's, by the review.
  bool luck_in_points = false;
  int plies = 0;
  int version = 1;
  std::int64_t updated = 0;  ///< Unix time, in milliseconds.
};

/// The record's line of JSON Lines, with one more field.
std::string kept_line(const KeptTable& table);

/// Refuses a line that `kept_line` could not have written. The moves are not checked.
KeptTable parse_kept_line(std::string_view line);

/// Every line of a file, with its moves played through. A refusal names the line.
std::vector<KeptTable> read_kept_lines(std::string_view bytes);

}  // namespace tablier
