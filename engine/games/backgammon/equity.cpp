#include "engine/games/backgammon/equity.hpp"

#include "engine/games/backgammon/outlook.hpp"

namespace tablier::backgammon {
namespace {

/// The mean worth of a win or a loss, given the shares that are gammons and backgammons.
float mean_worth(const std::array<float, 3>& by_degree, float gammons, float backgammons) {
  return by_degree[0] + (gammons * (by_degree[1] - by_degree[0])) +
         (backgammons * (by_degree[2] - by_degree[1]));
}

float share_of(float part, float whole) { return std::min(part / std::max(whole, 1e-6F), 1.0F); }

}  // namespace

void Chances::add(float weight, const Chances& other) {
  win += weight * other.win;
  gammon += weight * other.gammon;
  backgammon += weight * other.backgammon;
  lose_gammon += weight * other.lose_gammon;
  lose_backgammon += weight * other.lose_backgammon;
}

Chances chances_of_winner(const Position& ended) {
  const int degree = degree_of_win(ended);
  return {.win = 1, .gammon = degree > 1 ? 1.0F : 0.0F, .backgammon = degree > 2 ? 1.0F : 0.0F};
}

/// A long race moves in smaller steps than a short one.
float cube_efficiency(const Position& position) {
  if (in_contact(position.own().with(1), position.enemy().with(1))) return 0.68F;
  return std::clamp(0.55F + (static_cast<float>(tally_of(position.own()).pips) / 800), 0.6F, 0.7F);
}

/// A game whose chance of a win drifts without jumps, while its shares of gammons stay as they are.
/// Its worth then runs straight between the chances at which somebody cashes.
class Stakes::LiveCube {
 public:
  struct Knot {
    float chance;
    float worth;
  };

  LiveCube(const Stakes& stakes, const Chances& chances)
      : stakes_(stakes),
        gammons_(share_of(chances.gammon, chances.win)),
        backgammons_(share_of(chances.backgammon, chances.win)),
        lost_gammons_(share_of(chances.lose_gammon, 1 - chances.win)),
        lost_backgammons_(share_of(chances.lose_backgammon, 1 - chances.win)) {}

  Knot won(int level) const { return {1, mean_worth(stakes_.won_[level], gammons_, backgammons_)}; }
  Knot lost(int level) const {
    return {0, mean_worth(stakes_.lost_[level], lost_gammons_, lost_backgammons_)};
  }

  /// Where the other seat should drop our double from this level.
  Knot cash_point(int level) const {
    const float worth = stakes_.won_[level][0];
    if (!stakes_.conditions_.match()) return {(worth - lost(level).worth) / window(level), worth};
    const bool redoubles = stakes_.conditions_.away(1 - stakes_.seat_) > 2 << level;
    return crossing(redoubles ? take_point(level + 1) : lost(level + 1), won(level + 1), worth);
  }

  /// Where we should drop the other's.
  Knot take_point(int level) const {
    const float worth = stakes_.lost_[level][0];
    if (!stakes_.conditions_.match()) {
      return {((worth / 2) - lost(level).worth) / window(level), worth};
    }
    const bool redoubles = stakes_.conditions_.away(stakes_.seat_) > 2 << level;
    return crossing(lost(level + 1), redoubles ? cash_point(level + 1) : won(level + 1), worth);
  }

  static float between(Knot low, Knot high, float chance) {
    return low.worth +
           ((high.worth - low.worth) * share_of(chance - low.chance, high.chance - low.chance));
  }

 private:
  /// For money every level is alike, which gives the two points in closed form.
  float window(int level) const {
    return won(level).worth - lost(level).worth + (stakes_.won_[level][0] / 2);
  }

  static Knot crossing(Knot low, Knot high, float worth) {
    const float share = std::max(share_of(worth - low.worth, high.worth - low.worth), 0.0F);
    return {low.chance + (share * (high.chance - low.chance)), worth};
  }

  const Stakes& stakes_;
  float gammons_;
  float backgammons_;
  float lost_gammons_;
  float lost_backgammons_;
};

Stakes::Stakes(const Conditions& conditions, Seat seat)
    : Stakes(conditions, seat, [&](int away, int other_away) {
        return match_equity(away, other_away, conditions.away(0) == 1 || conditions.away(1) == 1);
      }) {}

Stakes::Stakes(const Conditions& conditions, Seat seat,
               const std::function<float(int, int)>& chance)
    : conditions_(conditions), seat_(seat) {
  const int away = conditions.away(seat);
  const int other_away = conditions.away(1 - seat);
  for (int level = 0; level < std::ssize(won_); ++level) {
    for (int degree = 0; degree < 3; ++degree) {
      const int points = (degree + 1) << level;
      const bool match = conditions.match();
      won_[level][degree] = match ? (2 * chance(away - points, other_away)) - 1 : points;
      lost_[level][degree] = match ? (2 * chance(away, other_away - points)) - 1 : -points;
    }
  }
}

float Stakes::cubeless(const Chances& chances, Cube cube) const {
  const auto& won = won_[lowest(cube.value)];
  const auto& lost = lost_[lowest(cube.value)];
  const float single = (chances.win * won[0]) + ((1 - chances.win) * lost[0]);
  if (conditions_.jacoby && cube.owner == Cube::kCentred) return single;
  return single + (mean_worth(won, chances.gammon, chances.backgammon) - won[0]) +
         (mean_worth(lost, chances.lose_gammon, chances.lose_backgammon) - lost[0]);
}

float Stakes::cubeful(const Chances& chances, Cube cube, float efficiency) const {
  const bool ours = conditions_.cube && conditions_.let_double(cube, seat_);
  const bool theirs = conditions_.cube && conditions_.let_double(cube, 1 - seat_);
  const float dead = cubeless(chances, cube);
  if (!ours && !theirs) return dead;

  const int level = lowest(cube.value);
  const LiveCube game(*this, chances);
  const bool no_gammons = conditions_.jacoby && cube.owner == Cube::kCentred;
  const auto lost = no_gammons ? LiveCube::Knot{0, dropped(cube)} : game.lost(level);
  const auto won = no_gammons ? LiveCube::Knot{1, cashed(cube)} : game.won(level);
  const auto low = theirs ? game.take_point(level) : lost;
  const auto high = ours ? game.cash_point(level) : won;
  const float chance = chances.win;
  const float live = chance < low.chance    ? LiveCube::between(lost, low, chance)
                     : chance > high.chance ? LiveCube::between(high, won, chance)
                                            : LiveCube::between(low, high, chance);
  const float blend = dead + (efficiency * (live - dead));
  if (!conditions_.match()) return blend;

  // A seat that would lose the match with this game anyway doubles at its first chance.
  const auto doubled_by = [&](Seat seat) {
    const Cube turned{static_cast<std::uint8_t>(2 * cube.value),
                      static_cast<std::uint8_t>(1 - seat)};
    return cubeless(chances, turned);
  };
  if (ours && conditions_.away(1 - seat_) <= cube.value) {
    return std::max(blend, std::min(cashed(cube), doubled_by(seat_)));
  }
  if (theirs && conditions_.away(seat_) <= cube.value) {
    return std::min(blend, std::max(dropped(cube), doubled_by(1 - seat_)));
  }
  return blend;
}

}  // namespace tablier::backgammon
