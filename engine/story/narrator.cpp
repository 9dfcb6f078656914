#include "engine/story/narrator.hpp"

#include <algorithm>
#include <cstdlib>

namespace tablier {

void Scene::say_of(Seat seat, const char* pattern, Message::Arguments arguments) {
  if (seat >= 0) arguments.push_back({"side", narrator.name(seat)});
  events.push_back({seat, Message(pattern, std::move(arguments))});
}

void Scene::say(const char* pattern, Message::Arguments arguments) {
  say_of(mover, pattern, std::move(arguments));
}

void Narrator::tell(Scene& scene) const {
  const Secrets* secrets = game_.secrets();
  if (secrets == nullptr) {
    if (scene.by_chance() || game_.gain(scene.before, scene.move) == 0) return;
    scene.say("{side} made a capture with {move}.",
              {{"move", game_.move_text(scene.before, scene.move)}});
    return;
  }
  if (scene.by_chance() && game_.chance()->dealing(scene.before)) return;
  const std::string token = scene.viewer
                                ? secrets->seen_text(scene.before, scene.move, *scene.viewer)
                                : game_.move_text(scene.before, scene.move);
  if (!scene.by_chance()) {
    scene.say("{side} played {move}.", {{"move", token}});
  } else if (token.find_first_not_of("@?,") == std::string::npos) {
    scene.say("{side} drew.");
  } else {
    scene.say("{side} drew {drawn}.", {{"drawn", token.substr(1)}});
  }
}

Message Narrator::decision(const State& last, const Result& result) const {
  const int seats = game_.seats();
  const int best = *std::min_element(result.place.begin(), result.place.begin() + seats);
  const Message verdict(is_draw(result, seats) ? "By the rules, no side came out ahead."
                                               : "By the rules, the game goes to {sides}.",
                        {{"sides", placed(result, best)}});
  return verdict.then(points(last, result));
}

Message Narrator::draw_rule(const State& /*last*/) const {
  return Message("The rules allow no more moves without progress.");
}

Message Narrator::points(const State& /*last*/, const Result& result) const {
  const bool counted = std::any_of(result.points.begin(), result.points.begin() + game_.seats(),
                                   [](int scored) { return std::abs(scored) > 1; });
  if (!counted) return {};
  return {"The points are {points}.", {{"points", tally(result.points)}}};
}

Message Narrator::objection(const State& /*view*/, IdleSpot spot) const {
  return spot.own ? Message("No legal move begins with this one.") : Message();
}

std::optional<paint::Picture> Narrator::closing(const State& /*before*/, Move /*move*/,
                                                Seat /*viewer*/, bool /*sees_all*/) const {
  return std::nullopt;
}

std::vector<Message> Narrator::placed(const Result& result, int place) const {
  std::vector<Message> names;
  for (Seat seat = 0; seat < game_.seats(); ++seat) {
    if (result.place[seat] == place) names.push_back({"{side}", {{"side", name(seat)}}});
  }
  return names;
}

std::vector<Message> Narrator::tally(const std::array<int, kMaxSeats>& numbers) const {
  std::vector<Message> items(game_.seats());
  for (Seat seat = 0; seat < game_.seats(); ++seat) {
    items[seat] = {"{side} {number}", {{"side", name(seat)}, {"number", numbers[seat]}}};
  }
  return items;
}

}  // namespace tablier
