// The match equity table. Each score follows from the later ones, by the model of `Stakes`.

#include "engine/games/backgammon/equity.hpp"

namespace tablier::backgammon {
namespace {

/// A game's start: 27.5% of wins are gammons or better, as the shipped network has it.
constexpr Chances kAtTheStart{0.5F, 0.1375F, 0.006F, 0.1375F, 0.006F};

/// With the whole game ahead, a cube is worth more than from most later positions.
constexpr float kEfficiencyAtTheStart = 0.85F;

/// After the Crawford game, a leader against 2-away loses nothing by dropping if the first rolls
/// have gone badly. That is worth about this much of the match.
constexpr float kFreeDrop = 0.012F;

class MatchEquities {
 public:
  MatchEquities() {
    trailing_[1] = 0.5F;
    for (int away = 2; away <= kLongestMatch; ++away) {
      // The trailer doubles at once.
      trailing_[away] =
          at_the_start(away, 1, {.value = 2, .owner = 1}) - (away == 2 ? kFreeDrop : 0);
    }
    for (int away = 1; away <= kLongestMatch; ++away) {
      for (int other = 1; other <= kLongestMatch; ++other) {
        table_[away][other] = at_the_start(away, other, {});
      }
    }
  }

  float of(int away, int other_away, bool crawford_played) const {
    if (away <= 0 || other_away <= 0) return away <= 0 ? 1 : 0;
    if (!crawford_played) return table_[away][other_away];
    return other_away == 1 ? trailing_[away] : 1 - trailing_[other_away];
  }

 private:
  float at_the_start(int away, int other_away, Cube cube) const {
    const bool last_point = away == 1 || other_away == 1;
    const Conditions conditions{.score = {static_cast<std::uint16_t>(kLongestMatch - away),
                                          static_cast<std::uint16_t>(kLongestMatch - other_away)},
                                .length = kLongestMatch,
                                .cube = !last_point};
    const Stakes stakes(conditions, 0,
                        [&](int one, int other) { return of(one, other, last_point); });
    return (1 + stakes.cubeful(kAtTheStart, cube, kEfficiencyAtTheStart)) / 2;
  }

  using Row = std::array<float, kLongestMatch + 1>;
  Row trailing_{};  ///< After the Crawford game, against one who needs a point.
  std::array<Row, kLongestMatch + 1> table_{};
};

}  // namespace

float match_equity(int away, int other_away, bool crawford_played) {
  static const MatchEquities kEquities;
  return kEquities.of(away, other_away, crawford_played);
}

}  // namespace tablier::backgammon
