#include "engine/catalogue.hpp"

#include <algorithm>

#include "engine/support/files.hpp"
#include "engine/support/text.hpp"

namespace tablier {

std::span<const EmbeddedFile> embedded_rules();

#define TABLIER_GAME(entry) GameEntry entry();
#include "engine/games/list.inc"
#undef TABLIER_GAME

const std::vector<GameEntry>& all_games() {
  static const std::vector<GameEntry> games{
#define TABLIER_GAME(entry) entry(),
#include "engine/games/list.inc"
#undef TABLIER_GAME
  };
  return games;
}

const GameEntry& find_game(std::string_view name) {
  const std::string wanted = fold(name);
  std::vector<std::string> known;
  for (const GameEntry& entry : all_games()) {
    if (entry.name == wanted || std::ranges::count(entry.aliases, wanted) > 0) return entry;
    known.emplace_back(entry.name);
    known.insert(known.end(), entry.aliases.begin(), entry.aliases.end());
  }
  refuse_unknown("game", name, known);
}

GamePtr load_game(std::string_view spec) { return load_game(find_game(Spec(spec).name()), spec); }

GamePtr load_game(const GameEntry& entry, std::string_view spec) {
  Spec options(spec);
  return entry.load(entry, options);
}

std::string_view rules_page(const GameEntry& entry) {
  const EmbeddedFile* page = find_embedded(embedded_rules(), std::string(entry.name) + ".md");
  return page != nullptr ? page->bytes : "";
}

}  // namespace tablier
