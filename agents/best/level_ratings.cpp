// What `scripts/measure-scale levels` gauged. Gauge again when a level or a network changes.

#include <algorithm>
#include <array>

#include "agents/best/levels.hpp"

namespace tablier {
namespace {

struct GaugedLevels {
  std::string_view game;
  std::array<int, kTopLevel> elo;
};

constexpr std::array kGauged{
    GaugedLevels{"dames", {417, 666, 961, 1116, 1486, 1720, 2187, 2328, 2470, 2612}},
    GaugedLevels{"moulin", {242, 650, 980, 1263, 1424, 1644, 1918, 2006, 2094, 2183}},
    GaugedLevels{"fidchell", {598, 838, 1109, 1293, 1531, 1798, 2021, 2175, 2329, 2483}},
    GaugedLevels{"awithlaknannai", {759, 944, 1112, 1246, 1360, 1553, 1686, 1732, 1778, 1824}},
    GaugedLevels{"alquerque", {758, 905, 1089, 1180, 1307, 1428, 1596, 1662, 1729, 1796}},
    GaugedLevels{"lontu-holo", {773, 1046, 1323, 1411, 1599, 1718, 1734, 1736, 1738, 1740}},
    GaugedLevels{"puluc", {729, 797, 857, 894, 929, 953, 988, 1006, 1024, 1043}},
    GaugedLevels{"hounds-and-jackals", {727, 767, 836, 876, 918, 937, 980, 995, 1011, 1027}},
    GaugedLevels{"pachisi", {660, 747, 848, 900, 945, 1001, 1038, 1062, 1086, 1110}},
    GaugedLevels{"chaupar", {-202, 57, 348, 526, 715, 830, 986, 1101, 1216, 1331}},
    GaugedLevels{"backgammon", {300, 471, 590, 696, 825, 949, 980, 1034, 1088, 1142}},
    GaugedLevels{"toc", {52, 294, 506, 691, 792, 913, 978, 1077, 1176, 1275}},
    GaugedLevels{"president", {653, 739, 857, 930, 1016, 1064, 1102, 1138, 1174, 1211}},
    GaugedLevels{"dominoes", {915, 941, 968, 985, 1004, 1005, 1029, 1059, 1089, 1120}},
    GaugedLevels{"shove-hapenny", {741, 770, 833, 861, 901, 962, 925, 979, 1033, 1088}},
    GaugedLevels{"palet-glisse", {857, 919, 1017, 1282, 1466, 1605, 1710, 1913, 2117, 2321}},
    GaugedLevels{"shuffleboard", {901, 927, 954, 1077, 1125, 1187, 1281, 1324, 1367, 1411}},
};

}  // namespace

std::span<const int> level_ratings(const Game& game) {
  const auto* found = std::ranges::find(kGauged, game.info().spec, &GaugedLevels::game);
  return found == kGauged.end() ? std::span<const int>() : found->elo;
}

}  // namespace tablier
