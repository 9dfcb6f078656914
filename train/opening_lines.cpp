#include "train/opening_lines.hpp"

#include <algorithm>

#include "arena/play/openings.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier {

std::string read_opening_lines(const Game& game, const SelfPlayConfig& config) {
  const auto plies = config.book_plies > 0 ? std::optional(config.book_plies) : std::nullopt;
  if (config.openings.empty() && !plies) return "";
  const Openings book = load_openings(game, config.openings, plies);
  if (book.sort != Openings::Sort::Listed) {
    refuse("training takes --openings from a file; for random ones, use --set opening_plies=N");
  }
  std::vector<std::string> lines;
  for (std::int64_t set = 0; set < std::ssize(book.positions); ++set) {
    const Playthrough opening = book.open(game, set, 0);
    lines.push_back(game.position_text(opening.start()) + "\t" + join(opening.tokens(), " "));
  }
  return join(lines, "\n");
}

Playthrough play_opening_line(const Game& game, std::string_view line) {
  const std::size_t tab = std::min(line.rfind('\t'), line.size());
  return at_place("the run's openings", [&] {
    Playthrough opening(game, game.parse_position(line.substr(0, tab)));
    opening.play_all(line.substr(tab));
    return opening;
  });
}

}  // namespace tablier
