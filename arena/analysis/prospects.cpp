#include "arena/analysis/prospects.hpp"

#include "arena/analysis/findings.hpp"

namespace tablier {
namespace {

bool should_double(const CubeChoice& cube) {
  constexpr float kRounding = 1e-4F;
  return std::min(cube.take, cube.pass) >= cube.no_double - kRounding;
}

}  // namespace

void add_prospects_json(const Candidate& candidate, const Candidate& best, Json& json) {
  json["loss"] = std::max(merit_of(best) - merit_of(candidate), 0.0F);
  if (!candidate.prospects) return;
  const auto& [chances, cubeless, cubeful, equity] = *candidate.prospects;
  json["equity"] = equity;
  json["cubeless"] = cubeless;
  json["cubeful"] = cubeful;
  json["chances"] = {{"win", chances[0]},         {"gammon", chances[1]},
                     {"backgammon", chances[2]},  {"lose", 1 - chances[0]},
                     {"lose_gammon", chances[3]}, {"lose_backgammon", chances[4]}};
}

Json cube_json(const CubeChoice& cube) {
  return {{"no_double", cube.no_double},    {"double_take", cube.take},
          {"double_pass", cube.pass},       {"double", should_double(cube)},
          {"take", cube.take <= cube.pass}, {"verdict", cube_verdict(cube).text()}};
}

Message cube_verdict(const CubeChoice& cube) {
  Message action(cube.redouble ? Message("No redouble") : Message("No double"));
  if (cube.no_double > cube.pass) action = Message("Too good to double");
  if (should_double(cube)) action = cube.redouble ? Message("Redouble") : Message("Double");
  if (cube.take > cube.pass) return {"{action}, pass", {{"action", action}}};
  if (cube.beaver) return {"{action}, beaver", {{"action", action}}};
  return {"{action}, take", {{"action", action}}};
}

}  // namespace tablier
