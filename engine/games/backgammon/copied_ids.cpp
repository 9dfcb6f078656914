// Positions as players copy them from eXtreme Gammon and GNU Backgammon.

#include "engine/games/backgammon/id_bits.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/games/common/keyed_fields.hpp"
#include "engine/support/error.hpp"
#include "engine/support/log.hpp"
#include "engine/support/text.hpp"

namespace tablier::backgammon {
namespace {

constexpr std::string_view kXgidLabel = "XGID=";
constexpr std::string_view kPositionLabel = "Position ID";
constexpr std::size_t kXgidPoints = kBar + 1;

/// The word that follows a label and any colon or equals sign; empty if the label is not there.
std::string_view word_after(std::string_view text, std::string_view label) {
  const std::size_t at = text.find(label);
  if (at == text.npos) return {};
  if (text.find(label, at + 1) != text.npos) refuse("this holds several positions; give one");
  text.remove_prefix(at + label.size());
  text.remove_prefix(std::min(text.find_first_not_of(" \t:="), text.size()));
  return text.substr(0, text.find_first_of(" \t\r\n"));
}

/// The bottom player, seat 1, has the capitals and numbers the points; each end is a bar.
std::array<Men, 2> xgid_men(std::string_view points) {
  if (points.size() != kXgidPoints) {
    refuse("an XGID starts with {} letters and dashes, not {}", kXgidPoints, points.size());
  }
  std::array<Men, 2> men{};
  std::array<int, 2> totals{};
  for (int place = 0; place <= kBar; ++place) {
    const char letter = points[place];
    if (letter == '-') continue;
    const Seat seat = letter >= 'a' ? 0 : 1;
    const int point = seat == 1 ? place : facing(place);
    const int size = 1 + letter - (seat == 1 ? 'A' : 'a');
    if (size < 1 || size > kMen || point == kOff) {
      refuse("the XGID has {} at place {}", quote(points.substr(place, 1)), place + 1);
    }
    men[seat].on[point] = size;
    totals[seat] += size;
    if (totals[seat] > kMen) refuse("seat {} has more than {} men", seat, kMen);
  }
  return men;
}

void put_xgid_dice(std::string_view dice, Seat turn, IdBits& match) {
  if (dice == "B" || dice == "R") {
    refuse("a beaver or a raccoon is on offer; give the position before the double, or after it");
  }
  kDecider.put(match, dice == "D" ? 1 - turn : turn);
  kDoubleOffered.put(match, dice == "D");
  if (dice == "D") return;
  if (dice.size() != 2) refuse("{} is not two dice, 00 or D", quote(dice));
  kFirstDie.put(match, integer_within(dice.substr(0, 1), {0, 6}, "a die"));
  kSecondDie.put(match, integer_within(dice.substr(1), {0, 6}, "a die"));
}

/// Its fields: men, cube, owner, turn, dice, two scores, rules, match length, and the cube's limit.
std::string from_xgid(std::string_view xgid) {
  const std::vector<std::string_view> fields = split(xgid, ':');
  if (fields.size() != 9 && fields.size() != 10) {
    refuse("an XGID has 10 fields between colons, and this has {}", fields.size());
  }
  const std::array<Men, 2> men = xgid_men(fields[0]);
  const int owner = integer_within(fields[2], {-1, 1}, "the cube's owner");
  if (fields[3] != "1" && fields[3] != "-1")
    refuse("the turn is 1 or -1, not {}", quote(fields[3]));
  const Seat turn = fields[3] == "1" ? 1 : 0;
  const int length = integer_within(fields[8], {0, 9999}, "a match's length");
  const int rules = integer_within(fields[7], {0, length > 0 ? 1 : 3}, "the field of rules");
  IdBits match;
  kCubePower.put(match, integer_within(fields[1], {0, 15}, "the cube's doublings"));
  kCubeOwner.put(match, owner == 0 ? Cube::kCentred : (owner + 1) / 2);
  kOnRoll.put(match, turn);
  kGameState.put(match, kPlaying);
  put_xgid_dice(fields[4], turn, match);
  kScores[1].put(match, integer_within(fields[5], {0, 9999}, "a score"));
  kScores[0].put(match, integer_within(fields[6], {0, 9999}, "a score"));
  kMatchLength.put(match, length);
  kCrawford.put(match, length > 0 && rules == 1);
  kNoJacoby.put(match, length > 0 || rules % 2 == 0);
  kBeavers.put(match, rules / 2);
  const int limit =
      1 << (fields.size() > 9 ? integer_within(fields[9], {0, 30}, "the cube's limit") : 6);
  if (limit < (length > 0 ? length : kHighestCube)) {
    log::warn("the XGID stops the cube at {}, but here it goes to {}", limit, kHighestCube);
  }
  return id_text(men[turn], men[1 - turn], match);
}

}  // namespace

bool holds_labelled_id(std::string_view text) {
  return text.find(kXgidLabel) != text.npos || text.find(kPositionLabel) != text.npos;
}

std::string plain_id(std::string_view text) {
  if (text.find(kXgidLabel) != text.npos) return from_xgid(word_after(text, kXgidLabel));
  if (text.find(':') == kXgidPoints && std::ranges::count(text, ':') > 1) return from_xgid(text);
  if (const std::string_view both = word_after(text, "GNUBGID"); !both.empty()) {
    return std::string(both);
  }
  if (!holds_labelled_id(text)) return std::string(text);
  const std::string_view men = word_after(text, kPositionLabel);
  const std::string_view match = word_after(text, "Match ID");
  return match.empty() ? std::string(men) : fmt::format("{}:{}", men, match);
}

}  // namespace tablier::backgammon
