#include "engine/games/backgammon/id_bits.hpp"
#include "engine/games/backgammon/rules.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::backgammon {
namespace {

constexpr std::string_view kBase64 =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr int kPositionLetters = 14;
constexpr int kPositionBits = 80;
constexpr int kMatchLetters = 12;

/// Base 64 runs through each byte from its top, and the ID's bits from its bottom.
int bit_in_letter(int letter, int place) { return ((6 * letter) + 5 - place) ^ 7; }

std::string to_letters(const IdBits& bits, int letters) {
  std::string text;
  for (int letter = 0; letter < letters; ++letter) {
    int digit = 0;
    for (int place = 0; place < 6; ++place) digit |= bits[bit_in_letter(letter, place)] << place;
    text += kBase64[digit];
  }
  return text;
}

IdBits from_letters(std::string_view text, int letters, std::string_view what) {
  if (std::ssize(text) != letters || text.find_first_not_of(kBase64) != std::string_view::npos) {
    refuse("{} is not a {} ID, which is {} letters, digits, + or /; the start is {}", quote(text),
           what, letters, "4HPwATDgc/ABMA:MAEAAAAAAAAE");
  }
  IdBits bits;
  for (int letter = 0; letter < letters; ++letter) {
    for (const int place : Each(kBase64.find(text[letter]))) bits.set(bit_in_letter(letter, place));
  }
  return bits;
}

bool looks_like_start(const Position& position) {
  return position.men == Rules::initial().men && position.cube.value == 1;
}

/// The side not on roll comes first. Each point has a 1 for each of its men, then a 0.
void read_men(const IdBits& bits, Position& position) {
  int next = 0;
  for (const Seat seat : {1 - position.turn, Seat{position.turn}}) {
    Men& men = position.men[seat];
    men.on[kOff] = kMen;
    for (int point = 1; point <= kBar; ++point) {
      for (; bits[next++]; ++men.on[point]) {
        if (men.on[kOff]-- == 0) refuse("seat {} has a 16th man, on its point {}", seat, point);
      }
    }
  }
  if (((bits >> next) << (bits.size() - kPositionBits + next)).any()) {
    refuse("the position ID has a man past the bar of seat {}", position.turn);
  }
  const Points shared = position.men[0].with(1) & facing_all(position.men[1].with(1));
  if (shared != 0) refuse("both sides have men on seat 0's point {}", lowest(shared));
  if (position.own().all_off() && position.enemy().all_off()) refuse("neither side has a man");
}

Cube read_cube(const IdBits& match) {
  const int value = 1 << kCubePower.of(match);
  const int owner = kCubeOwner.of(match);
  if (value > kHighestCube) refuse("the cube is at {}, and goes only to {}", value, kHighestCube);
  // Automatic doubles raise the cube and leave it in the middle.
  return {static_cast<std::uint8_t>(value),
          owner > 1 ? Cube::kCentred : static_cast<std::uint8_t>(owner)};
}

/// The ID decides, but may not contradict a match that the options ask for. Only the plainest ID
/// of money play, which is also that of a game without the cube, leaves the cube to the options.
Conditions read_conditions(const IdBits& match, const Conditions& asked) {
  const int length = kMatchLength.of(match);
  if (length > kLongestMatch) refuse("the match is to {}; the limit is {}", length, kLongestMatch);
  if (asked.match() && length != asked.length) {
    refuse("this is from {}, not a match to {}; plain backgammon takes any ID",
           length == 0 ? "money play" : fmt::format("a match to {}", length), asked.length);
  }
  Conditions read{.length = static_cast<std::uint8_t>(length)};
  for (const Seat seat : {0, 1}) read.score[seat] = kScores[seat].of(match);
  const bool turned = kCubeOwner.of(match) <= 1 || kCubePower.of(match) > 0 ||
                      kDoubleOffered.of(match) == 1 || kGameState.of(match) == kEndedByDropping;
  if (read.match()) {
    read.cube = asked.cube || !asked.match();
    read.crawford = kCrawford.of(match) == 1;
    if (turned && !read.cube) refuse("the cube is in use here; leave out cube=false");
    if (turned && read.crawford) refuse("the cube is in use, but this is the Crawford game");
    return read;
  }
  read.jacoby = kNoJacoby.of(match) == 0;
  read.beavers = asked.beavers || kBeavers.of(match) == 1;
  read.cube = asked.cube || turned || read.jacoby || read.beavers || read.score != asked.score;
  return read;
}

/// An ID has the score after a game that has ended, and a position the score before it.
void settle_score(Position& position) {
  Conditions& match = position.conditions;
  if (!match.match()) return;
  if (position.ended()) {
    if (match.away(position.turn) > 0) {
      refuse("this game is over and the match goes on; give a position of the next game");
    }
    const int before = match.score[position.turn] - points_won(position);
    match.score[position.turn] = std::clamp(before, 0, match.length - 1);
  }
  if (match.away(0) <= 0 || match.away(1) <= 0) {
    refuse("the score is {} to {}, so the match to {} is over", match.score[0], match.score[1],
           match.length);
  }
  if (match.crawford && match.away(0) > 1 && match.away(1) > 1) {
    refuse("this is said to be the Crawford game, but nobody is one point from the match");
  }
}

Phase read_phase(const Rules& rules, const IdBits& match, const Position& position) {
  const int state = kGameState.of(match);
  if (state == kEndedByBearingOff) refuse("the game is said to be over, but both sides have men");
  if (state > kEndedByDropping) refuse("the match ID holds an unknown state");
  if ((state == kEndedByResigning) != (kResignation.of(match) != 0)) {
    refuse("the match ID holds a resignation that is only offered, or has no value");
  }
  if (state == kEndedByResigning) return Phase::Resigned;
  if (state == kEndedByDropping) return Phase::Dropped;
  if (kDoubleOffered.of(match) == 1) {
    if (position.roll.high != 0) refuse("a double is offered after the roll");
    if (!rules.may_double(position)) refuse("seat {} may not double this cube", position.turn);
    return Phase::Doubled;
  }
  if (position.roll.high != 0) return Phase::Play;
  if (looks_like_start(position) && kStartRegained.of(match) == 0) return Phase::FirstRoll;
  return rules.may_double(position) && kDeclinedToDouble.of(match) == 0 ? Phase::MayDouble
                                                                        : Phase::Roll;
}

}  // namespace

std::string id_text(const Men& on_roll, const Men& other, const IdBits& match) {
  IdBits men;
  int next = 0;
  for (const Men* side : {&other, &on_roll}) {
    for (int point = 1; point <= kBar; ++point, ++next) {
      for (int man = 0; man < side->on[point]; ++man) men.set(next++);
    }
  }
  return to_letters(men, kPositionLetters) + ":" + to_letters(match, kMatchLetters);
}

std::string Rules::position_text(const Position& position) const {
  const Conditions& conditions = position.conditions;
  const Phase phase = position.phase;
  const bool before_roll = phase == Phase::Roll || phase == Phase::MayDouble;
  int ended = phase == Phase::Dropped ? kEndedByDropping : kEndedByBearingOff;
  if (phase == Phase::Resigned) ended = kEndedByResigning;
  IdBits match;
  kCubePower.put(match, lowest(position.cube.value));
  kCubeOwner.put(match, position.cube.owner);
  kOnRoll.put(match, position.turn);
  kGameState.put(match, actor(position) == kNobody ? ended : kPlaying);
  kDecider.put(match, phase == Phase::Dropped ? 1 - position.turn : mover(position));
  kDoubleOffered.put(match, phase == Phase::Doubled);
  kFirstDie.put(match, position.roll.high);
  kSecondDie.put(match, position.roll.low);
  kResignation.put(match, position.resigned);
  kMatchLength.put(match, conditions.length);
  for (const Seat seat : {0, 1}) kScores[seat].put(match, score_of(position)[seat]);
  kCrawford.put(match, conditions.crawford);
  kNoJacoby.put(match, !conditions.jacoby);
  kBeavers.put(match, conditions.beavers && !conditions_.beavers);
  kDeclinedToDouble.put(match, phase == Phase::Roll && may_double(position));
  kStartRegained.put(match, before_roll && looks_like_start(position));
  return id_text(position.own(), position.enemy(), match);
}

Position Rules::parse_position(std::string_view text) const {
  const std::string id = plain_id(text);
  const std::size_t colon = id.find(':');
  const IdBits men = from_letters(trim(id.substr(0, colon)), kPositionLetters, "position");
  const std::string terms =
      colon == id.npos ? position_text(start()).substr(kPositionLetters + 1) : id.substr(colon + 1);
  const IdBits match = from_letters(trim(terms), kMatchLetters, "match");
  Position position{};
  position.turn = kOnRoll.of(match);
  read_men(men, position);
  position.cube = read_cube(match);
  position.conditions = read_conditions(match, conditions_);
  if (position.own().all_off() || position.enemy().all_off()) {
    position.turn = position.men[0].all_off() ? 0 : 1;
    position.phase = Phase::BorneOff;
  } else {
    position.roll = Roll::of(kFirstDie.of(match), kSecondDie.of(match));
    if (position.roll.high > 6 || (position.roll.low == 0) != (position.roll.high == 0)) {
      refuse("the dice show {} and {}", position.roll.high, position.roll.low);
    }
    position.phase = read_phase(*this, match, position);
    position.resigned = kResignation.of(match);
    if (position.phase != Phase::Play) position.roll = {};
  }
  settle_score(position);
  return position;
}

}  // namespace tablier::backgammon
