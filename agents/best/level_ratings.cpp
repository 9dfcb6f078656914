// What `scripts/calibrate-levels` found. Run it again when a search or a network changes.

#include <algorithm>
#include <array>

#include "agents/best/levels.hpp"

namespace tablier {
namespace {

struct GaugedLevels {
  /// The levels' ratings rise evenly from `first` to `last`.
  constexpr GaugedLevels(std::string_view name, int first, int last,
                         const std::array<int, kTopLevel - 1>& thousandths)
      : game(name), skills(thousandths) {
    for (int i = 0; i < kTopLevel; ++i) elo[i] = first + ((last - first) * i / (kTopLevel - 1));
  }

  std::string_view game;
  std::array<int, kTopLevel - 1> skills;
  std::array<int, kTopLevel> elo{};
};

constexpr std::array kGauged{
    GaugedLevels{"dames", 493, 2693, {84, 144, 236, 408, 504, 562, 614, 672, 744}},
    GaugedLevels{"moulin", 577, 2286, {94, 159, 237, 335, 444, 520, 579, 644, 748}},
    GaugedLevels{"fidchell", 995, 2543, {162, 245, 333, 446, 536, 600, 666, 740, 836}},
    GaugedLevels{"awithlaknannai", 970, 1799, {80, 135, 209, 347, 442, 508, 565, 617, 672}},
    GaugedLevels{"alquerque", 986, 1801, {96, 152, 222, 320, 432, 499, 552, 609, 690}},
    GaugedLevels{"lontu-holo", 643, 1765, {140, 281, 395, 477, 535, 581, 624, 677, 759}},
    GaugedLevels{"puluc", 781, 1045, {72, 109, 143, 176, 209, 244, 286, 339, 415}},
    GaugedLevels{"hounds-and-jackals", 706, 1030, {130, 171, 208, 243, 280, 319, 366, 432, 539}},
    GaugedLevels{"pachisi", 666, 1117, {216, 264, 303, 340, 377, 418, 468, 536, 636}},
    GaugedLevels{"chaupar", -276, 1362, {102, 152, 197, 239, 280, 322, 370, 429, 513}},
    GaugedLevels{"backgammon", 1004, 1148, {560, 576, 594, 615, 641, 674, 717, 768, 828}},
    GaugedLevels{"jacquet", 786, 1269, {191, 257, 322, 384, 443, 502, 565, 635, 737}},
    GaugedLevels{"toc", 255, 1440, {81, 129, 174, 221, 273, 339, 430, 735, 903}},
    GaugedLevels{"president", 739, 1285, {72, 112, 149, 188, 229, 273, 324, 392, 507}},
    GaugedLevels{"dominoes", 940, 1105, {144, 206, 260, 312, 366, 422, 495, 646, 789}},
    GaugedLevels{"shove-hapenny", 263, 1104, {177, 246, 309, 370, 428, 486, 556, 643, 739}},
    GaugedLevels{"palet-glisse", 187, 2326, {148, 221, 280, 335, 393, 464, 541, 622, 749}},
    GaugedLevels{"shuffleboard", 361, 1425, {161, 226, 281, 333, 390, 454, 534, 632, 744}},
};

const GaugedLevels* gauged_levels(const Game& game) {
  // NOLINTNEXTLINE(readability-qualified-auto): not a pointer in libc++
  const auto found = std::ranges::find(kGauged, game.info().entry.name, &GaugedLevels::game);
  return found == kGauged.end() ? nullptr : &*found;
}

}  // namespace

double skill_of_level(const Game& game, int number) {
  const GaugedLevels* gauged = gauged_levels(game);
  if (gauged == nullptr || number == kTopLevel) return (number - 1.0) / (kTopLevel - 1);
  return gauged->skills.at(number - 1) / 1000.0;
}

std::span<const int> level_ratings(const Game& game) {
  const GaugedLevels* gauged = gauged_levels(game);
  return gauged != nullptr && game.info().usual() ? gauged->elo : std::span<const int>();
}

}  // namespace tablier
