#include "engine/games/common/side_fields.hpp"

#include "engine/games/common/keyed_fields.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {

SideFields::SideFields(std::string_view text, std::string_view optional, std::string_view example) {
  text = trim(text);
  if (text.ends_with('.')) text.remove_suffix(1);
  const std::vector<std::string_view> parts = split(text, ':');
  const std::string side = fold(trim(parts.front()));
  if (side != "w" && side != "b") {
    refuse("it must start with the side to move, W or B, as in {}", example);
  }
  turn_ = side == "w" ? 0 : 1;
  for (std::size_t i = 1; i < parts.size(); ++i) {
    const std::string_view part = trim(parts[i]);
    char letter = part.empty() ? ':' : part.front();
    if (letter >= 'a' && letter <= 'z') letter += 'A' - 'a';
    if (letter != 'W' && letter != 'B' && optional.find(letter) == std::string_view::npos) {
      refuse("{} is not a field; write a position such as {}", quote(part), example);
    }
    if (field(letter)) refuse("the field {} is there twice", letter);
    fields_.emplace_back(letter, trim(part.substr(1)));
  }
  if (!field('W') && !field('B')) refuse("it lists no pieces; write one such as {}", example);
}

std::optional<std::string_view> SideFields::field(char letter) const {
  for (const auto& [key, value] : fields_) {
    if (key == letter) return value;
  }
  return std::nullopt;
}

std::vector<std::string_view> SideFields::pieces(Seat seat) const {
  return comma_items(field(colour_name(seat).front()).value_or(""));
}

int SideFields::quiet(int most) const {
  return integer_within(field('Q').value_or("0"), {0, most}, "the number of quiet plies");
}

std::string quiet_field(int plies) { return plies > 0 ? fmt::format(":Q{}", plies) : ""; }

}  // namespace tablier
