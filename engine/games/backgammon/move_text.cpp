// Plays as players write them: 24/18,13/9*, bar/22, 6/off, 8/5(2), 24/18*/13.

#include <functional>
#include <tuple>

#include "engine/games/backgammon/rules.hpp"
#include "engine/games/common/keyed_fields.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::backgammon {
namespace {

/// From `kNoDouble` to `kBeaver`.
constexpr std::array<std::string_view, 5> kCubeWords{"roll", "double", "take", "drop", "beaver"};

/// Such as "white-resigns-gammon". Where chance acts, every token starts with its sign.
std::string resignation_text(const Position& position, Resignation resignation) {
  constexpr std::array<std::string_view, 3> kDegrees{"", "-gammon", "-backgammon"};
  return fmt::format("{}{}-resigns{}", Rules::actor(position) == kChance ? "@" : "",
                     resignation.loser == 0 ? "white" : "black", kDegrees[resignation.degree - 1]);
}

Move parse_resignation(const Position& position, std::string_view text) {
  for (const Seat loser : {0, 1}) {
    for (const Move move : Rules::resignations(position, loser)) {
      if (text == Rules::move_text(position, move)) return move;
    }
  }
  return dice::kNoSuchMove;
}

/// The points that one man touches, the first included.
using Route = std::vector<int>;

/// A play's steps, joined wherever one starts where another ends; the highest start first.
std::vector<Route> routes_of(Move play) {
  std::vector<Route> steps;
  for (const Step step : Steps(play)) steps.push_back({step.from, step.to});
  std::ranges::sort(steps, std::greater{});
  std::vector<Route> routes;
  for (const Route& step : steps) {
    const auto joined =
        std::ranges::find_if(routes, [&](const Route& route) { return route.back() == step[0]; });
    if (joined == routes.end()) {
      routes.push_back(step);
    } else {
      joined->push_back(step[1]);
    }
  }
  std::ranges::sort(routes, std::greater{},
                    [](const Route& route) { return std::tie(route[0], route.back(), route); });
  return routes;
}

std::string point_text(int point) {
  if (point == kBar) return "bar";
  return point == kOff ? "off" : std::to_string(point);
}

std::string play_text(Move play, Points hits) {
  const std::vector<Route> routes = routes_of(play);
  std::vector<std::string> items;
  for (auto route = routes.begin(); route != routes.end();) {
    const auto others =
        std::find_if(route, routes.end(), [&](const Route& r) { return r != *route; });
    std::string item = point_text(route->front());
    const Points on_the_way = hits & first_bits(route->front()) & ~first_bits(route->back() + 1);
    // Men that go the same way are written once, unless the first hits before its end.
    const bool alone =
        std::ranges::any_of(*route, [&](int point) { return has(on_the_way, point); });
    for (std::size_t i = 1; i < route->size(); ++i) {
      const int point = (*route)[i];
      if (!has(hits, point) && i + 1 < route->size()) continue;
      item += "/" + point_text(point) + (has(hits, point) ? "*" : "");
      hits &= ~bit(point);
    }
    const auto men = alone ? 1 : others - route;
    items.push_back(men > 1 ? fmt::format("{}({})", item, men) : item);
    route += men;
  }
  return join(items, ",");
}

/// What a play does: how many men each point gains, and where it hits.
struct Effect {
  std::array<int, kBar + 1> change{};
  Points hits = 0;
};

int parse_point(std::string_view text) {
  if (text == "bar") return kBar;
  return text == "off" ? kOff : integer_within(text, {kOff, kBar}, "a point");
}

void add_route(std::string_view text, const Men& enemy, Effect& effect) {
  int men = 1;
  if (const std::size_t open = text.find('('); open != text.npos && text.ends_with(')')) {
    men = integer_within(text.substr(open + 1, text.size() - open - 2), {1, 4}, "a number of men");
    text = text.substr(0, open);
  }
  const std::vector<std::string_view> points = split(text, '/');
  if (points.size() < 2) refuse("{} is not a man's move, such as 13/9 or bar/22", quote(text));
  int from = parse_point(points[0]);
  for (std::size_t i = 1; i < points.size(); ++i) {
    const bool starred = points[i].ends_with('*');
    const int to = parse_point(points[i].substr(0, points[i].size() - (starred ? 1 : 0)));
    if (to >= from) refuse("{} goes backward; men run from 24 down to 1", quote(text));
    const int enemies = to == kOff ? 0 : enemy.on[facing(to)];
    if (enemies > 1) refuse("the other side holds point {}", to);
    if (starred && enemies == 0) refuse("there is no blot to hit on point {}", to);
    if (enemies == 1) effect.hits |= bit(to);
    effect.change[from] -= men;
    effect.change[to] += men;
    from = to;
  }
}

/// The legal play with that effect. A hit on the way may go unsaid where there is no choice.
Move find_play(const Position& position, const Effect& wanted) {
  MoveList plays;
  Rules::moves(position, plays);
  std::vector<Move> near;
  for (const Move play : plays) {
    Effect effect{.hits = Rules::hits(position, play)};
    for (const Step step : Steps(play)) {
      --effect.change[step.from];
      ++effect.change[step.to];
    }
    if (effect.change != wanted.change) continue;
    if (effect.hits == wanted.hits) return play;
    if ((wanted.hits & ~effect.hits) == 0) near.push_back(play);
  }
  if (near.size() > 1) {
    refuse("that could be {} or {}; write the hit", Rules::move_text(position, near[0]),
           Rules::move_text(position, near[1]));
  }
  return near.empty() ? dice::kNoSuchMove : near[0];
}

Move parse_roll(const Position& position, std::string_view text) {
  const auto is_die = [](char face) { return face >= '1' && face <= '6'; };
  if (text.size() != 3 || !is_die(text[1]) || !is_die(text[2])) return dice::kNoSuchMove;
  if (position.phase == Phase::FirstRoll) {
    return Rules::opening_roll(position, text[1] - '0', text[2] - '0');
  }
  return Roll::of(text[1] - '0', text[2] - '0').to_move();
}

}  // namespace

std::string Rules::move_text(const Position& position, Move move) {
  if (Resignation::is(move)) return resignation_text(position, Resignation::from_move(move));
  if (actor(position) == kChance) {
    const auto [high, low] = Roll::from_move({move.bits % kSecondStarts});
    return move.bits < kSecondStarts ? fmt::format("@{}{}", high, low)
                                     : fmt::format("@{}{}", low, high);
  }
  if (position.phase != Phase::Play) return std::string(kCubeWords[move.bits - kNoDouble.bits]);
  return move == kPass ? "pass" : play_text(move, hits(position, move));
}

Move Rules::parse_move(const Position& position, std::string_view text) {
  constexpr std::size_t kLongestPlay = 100;
  if (text.find("-resigns") != text.npos) return parse_resignation(position, text);
  if (actor(position) == kChance) return parse_roll(position, text);
  std::string folded = fold(text);
  if (folded == "pass") return kPass;
  for (std::size_t i = 0; i < kCubeWords.size(); ++i) {
    if (folded == kCubeWords[i]) return {kNoDouble.bits + i};
  }
  std::ranges::replace(folded, ',', ' ');
  if (position.phase != Phase::Play || folded.size() > kLongestPlay || trim(folded).empty()) {
    return dice::kNoSuchMove;
  }
  return at_place("illegal move " + quote(text), [&] {
    Effect wanted;
    for (const std::string_view route : words(folded)) add_route(route, position.enemy(), wanted);
    return find_play(position, wanted);
  });
}

}  // namespace tablier::backgammon
