// GNU Backgammon's positionID:matchID. Each half is a string of bits in base 64.

#include <bitset>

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

using IdBits = std::bitset<88>;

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

/// A number within the match ID.
struct IdField {
  int first;
  int size;

  int of(const IdBits& bits) const {
    return static_cast<int>(((bits >> first) & IdBits(first_bits(size))).to_ulong());
  }
  void put(IdBits& bits, int value) const { bits |= IdBits(value) << first; }
};

constexpr IdField kCubePower{0, 4};
constexpr IdField kCubeOwner{4, 2};
constexpr IdField kOnRoll{6, 1};
constexpr IdField kGameState{8, 3};
constexpr IdField kDecider{11, 1};
constexpr IdField kDoubleOffered{12, 1};
constexpr IdField kResignation{13, 2};
constexpr IdField kFirstDie{15, 3};
constexpr IdField kSecondDie{18, 3};
constexpr IdField kMatchLength{21, 15};
constexpr IdField kNoJacoby{66, 1};
// Ours, in bits that GNU Backgammon ignores.
constexpr IdField kDeclinedToDouble{67, 1};
constexpr IdField kStartRegained{68, 1};

constexpr int kPlaying = 1;
constexpr int kEndedByBearingOff = 2;
constexpr int kEndedByResigning = 3;
constexpr int kEndedByDropping = 4;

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

Cube read_cube(const IdBits& match, bool with_cube) {
  const int value = 1 << kCubePower.of(match);
  const int owner = kCubeOwner.of(match);
  if (!with_cube &&
      (value > 1 || kDoubleOffered.of(match) == 1 || kGameState.of(match) == kEndedByDropping)) {
    refuse("the cube is in use here; play backgammon:cube=true");
  }
  if (value > kHighestCube) refuse("the cube is at {}, and goes only to {}", value, kHighestCube);
  if (value > 1 && owner > 1) refuse("the cube is at {}, but has no owner", value);
  if (with_cube && kMatchLength.of(match) != 0) {
    refuse("this is from a match to {}; the cube is played only for money", kMatchLength.of(match));
  }
  if (!with_cube || owner > 1) return {};
  return {static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(owner)};
}

Phase read_phase(const Rules& rules, const IdBits& match, const Position& position) {
  const int state = kGameState.of(match);
  if (state == kEndedByBearingOff) refuse("the game is said to be over, but both sides have men");
  if (state == kEndedByResigning || state > kEndedByDropping || kResignation.of(match) != 0) {
    refuse("the match ID holds a resignation or an unknown state");
  }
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

std::string Rules::position_text(const Position& position) const {
  IdBits men;
  int next = 0;
  for (const Men* side : {&position.enemy(), &position.own()}) {
    for (int point = 1; point <= kBar; ++point, ++next) {
      for (int man = 0; man < side->on[point]; ++man) men.set(next++);
    }
  }
  const Phase phase = position.phase;
  const bool before_roll = phase == Phase::Roll || phase == Phase::MayDouble;
  const int ended = phase == Phase::Dropped ? kEndedByDropping : kEndedByBearingOff;
  IdBits match;
  kCubePower.put(match, lowest(position.cube.value));
  kCubeOwner.put(match, position.cube.owner);
  kOnRoll.put(match, position.turn);
  kGameState.put(match, actor(position) == kNobody ? ended : kPlaying);
  kDecider.put(match, phase == Phase::Dropped ? 1 - position.turn : mover(position));
  kDoubleOffered.put(match, phase == Phase::Doubled);
  kFirstDie.put(match, position.roll.high);
  kSecondDie.put(match, position.roll.low);
  kNoJacoby.put(match, 1);
  kDeclinedToDouble.put(match, phase == Phase::Roll && may_double(position));
  kStartRegained.put(match, before_roll && looks_like_start(position));
  return to_letters(men, kPositionLetters) + ":" + to_letters(match, kMatchLetters);
}

Position Rules::parse_position(std::string_view text) const {
  const std::size_t colon = text.find(':');
  const IdBits men = from_letters(trim(text.substr(0, colon)), kPositionLetters, "position");
  const IdBits match = colon == std::string_view::npos
                           ? IdBits(Cube::kCentred << kCubeOwner.first)
                           : from_letters(trim(text.substr(colon + 1)), kMatchLetters, "match");
  Position position{};
  position.turn = kOnRoll.of(match);
  read_men(men, position);
  position.cube = read_cube(match, with_cube_);
  if (position.own().all_off() || position.enemy().all_off()) {
    position.turn = position.men[0].all_off() ? 0 : 1;
    position.phase = Phase::BorneOff;
    return position;
  }
  position.roll = Roll::of(kFirstDie.of(match), kSecondDie.of(match));
  if (position.roll.high > 6 || (position.roll.low == 0) != (position.roll.high == 0)) {
    refuse("the dice show {} and {}", position.roll.high, position.roll.low);
  }
  position.phase = read_phase(*this, match, position);
  if (position.phase != Phase::Play) position.roll = {};
  return position;
}

}  // namespace tablier::backgammon
