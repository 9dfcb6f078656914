#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/types.hpp"

namespace tablier {

constexpr std::string_view colour_name(Seat seat) { return seat == 0 ? "White" : "Black"; }

/// A position in the manner of PDN's FEN, such as `W:W31,K32:B1:Q4`: the side to move, then fields
/// that each start with a letter, in any order and either case. The text must outlive it.
class SideFields {
 public:
  /// Wants `W`, `B` or both, allows the capitals in `optional`, and shows `example` in a refusal.
  SideFields(std::string_view text, std::string_view optional, std::string_view example);

  Seat turn() const { return turn_; }

  /// What follows the letter, if the field is there.
  std::optional<std::string_view> field(char letter) const;

  /// The items between the commas of a side's field.
  std::vector<std::string_view> pieces(Seat seat) const;

  /// The plies towards a draw rule, from the field `Q`; 0 without it.
  int quiet(int most) const;

 private:
  Seat turn_ = 0;
  std::vector<std::pair<char, std::string_view>> fields_;
};

/// `:Q12`, or nothing for no plies.
std::string quiet_field(int plies);

}  // namespace tablier
