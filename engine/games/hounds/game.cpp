#include <cmath>

#include "engine/adapter.hpp"
#include "engine/games/common/keyed_fields.hpp"
#include "engine/games/hounds/features.hpp"
#include "engine/story/message.hpp"

namespace tablier {
namespace hounds {
namespace {

/// The turns, in tenths, that a peg needs from each hole if it takes every throw that helps it.
constexpr std::array<int, kExit> kEffort = [] {
  std::array<double, kExit + 1> turns{};
  std::array<int, kExit> tenths{};
  for (int hole = kExit - 1; hole > kWaiting; --hole) {
    double sum = 0;
    int useful = 0;
    for (int thrown = 1; thrown <= 5 && hole + thrown <= kExit; ++thrown) {
      const int to = link_from(hole + thrown);
      sum += dice::kSticks.ways(thrown) * (turns[to] - (has(kThrowAgain, to) ? 1 : 0));
      useful += dice::kSticks.ways(thrown);
    }
    // Other pegs can mostly use the throws that this one can't.
    turns[hole] = (sum + useful + (0.4 * (16 - useful))) / useful;
    tenths[hole] = static_cast<int>(10 * turns[hole]);
  }
  tenths[kWaiting] = tenths[1] + 5;
  return tenths;
}();

std::string holes_text(const Lane& lane) {
  std::vector<std::string> items;
  for (const int hole : Each(lane.holes)) items.push_back(std::to_string(hole));
  return join(items, ",");
}

Lane parse_lane(const KeyedFields& fields, Seat seat) {
  Lane lane{.holes = 0, .waiting = fields.integers("waiting", 2, {0, kPegs})[seat]};
  for (const std::string_view item : comma_items(fields.by_seat("pegs", 2)[seat])) {
    const int hole =
        integer_within(item, {1, kExit - 1}, fmt::format("the hole of seat {}'s peg", seat));
    if (has(lane.holes, hole)) refuse("seat {} has two pegs in hole {}", seat, hole);
    lane.holes |= bit(hole);
    if (lane.out() < 0) refuse("seat {}'s peg in hole {} is one more than its five", seat, hole);
  }
  if (lane.waiting > 0 && lane.out() > 0) {
    refuse("seat {} has only {} pegs, but none can leave while one waits", seat,
           kPegs - lane.out());
  }
  return lane;
}

}  // namespace

int Rules::effort(const Lane& lane) {
  int tenths = lane.waiting * kEffort[kWaiting];
  for (const int hole : Each(lane.holes)) tenths += kEffort[hole];
  return tenths;
}

Strengths Rules::strengths(const Position& position) {
  const int own = effort(position.lanes[position.turn]);
  const int enemy = effort(position.lanes[1 - position.turn]);
  Strengths strengths{};
  strengths[position.turn] = 0.5F * (enemy - own + 5) / std::sqrt(own + enemy + 40.0F);
  return strengths;
}

std::string Rules::position_text(const Position& position) {
  const auto holes = [&](Seat seat) { return holes_text(position.lanes[seat]); };
  return fmt::format("turn={}:waiting={}/{}{}{}{}", position.turn, position.lanes[0].waiting,
                     position.lanes[1].waiting, optional_field("pegs", join_seats(2, holes)),
                     position.entered ? ":entered=1" : "",
                     optional_field("throw", dice::throw_text(position.thrown)));
}

Position Rules::parse_position(std::string_view text) {
  const KeyedFields fields(text, {"turn", "waiting", "pegs", "entered", "throw"});
  Position position{};
  position.lanes = {parse_lane(fields, 0), parse_lane(fields, 1)};
  position.turn = fields.integer("turn", 0, {0, 1});
  position.thrown = fields.integer("throw", 0, {1, 5});
  position.entered = fields.integer("entered", 0, {0, 1}) == 1;
  if (position.entered && !has(position.lanes[position.turn].holes, 1)) {
    refuse("seat {} has no peg in hole 1, so none has just entered", position.turn);
  }
  for (const Seat seat : {0, 1}) {
    if (!position.lanes[seat].finished()) continue;
    if (position.lanes[1 - seat].finished()) refuse("neither side has a peg left");
    position = {position.lanes, static_cast<std::uint8_t>(seat), 0, false};
  }
  return position;
}

Move Rules::parse_move(const Position& position, std::string_view text) const {
  const Lane& lane = position.lanes[position.turn];
  for (const int from : Each(movable(lane, position.thrown, position.entered))) {
    if (text == fmt::format("{}-{}", from, from + position.thrown)) {
      return hop_from(lane, from, position.thrown).to_move();
    }
  }
  return dice::parse_hop(*this, position, text);
}

std::string Rules::board_text(const Position& position) {
  std::string text = " ";
  for (int hole = 1; hole < kExit; ++hole) text += fmt::format("{:3}", hole);
  std::string legend;
  for (const Seat seat : {0, 1}) {
    const Lane& lane = position.lanes[seat];
    const std::string peg = ink(seat, seat == 0 ? "H" : "J");
    text += "\n ";
    for (int hole = 1; hole < kExit; ++hole) {
      const char* ground = has(kThrowAgain, hole) ? "*" : ".";
      if (link_from(hole) != hole) ground = ">";
      text += "  " + (has(lane.holes, hole) ? peg : ground);
    }
    legend += fmt::format(
        "{}  {}\n", peg,
        tr("{side}: {waiting} waiting, {home} home",
           {{"side", tr(kSideNames[seat])}, {"waiting", lane.waiting}, {"home", lane.out()}}));
  }
  return text +
         fmt::format("\n>  {}    *  {}\n", tr("6 leads to 20 and 8 to 10"), tr("throw again")) +
         legend +
         dice::turn_line(position.turn, dice::throw_text(position.thrown),
                         actor(position) == kNobody, kSideNames[position.turn]);
}

std::unique_ptr<PositionIndex> make_index(const Game& game);

}  // namespace hounds

std::unique_ptr<Painter> hounds_and_jackals_painter(const Game& game);
std::unique_ptr<GameLayout> hounds_and_jackals_layout(const Game& game);
std::unique_ptr<Narrator> hounds_and_jackals_narrator(const Game& game);

GameEntry hounds_and_jackals_game() {
  return {.name = "hounds-and-jackals",
          .aliases = {"chiens-et-chacals"},
          .title = "The Egyptian race of pegs along two lanes",
          .load = adapt<hounds::Rules, hounds::PegFeatures, hounds::Features>,
          .painter = hounds_and_jackals_painter,
          .index = hounds::make_index,
          .layout = hounds_and_jackals_layout,
          .narrator = hounds_and_jackals_narrator};
}

}  // namespace tablier
