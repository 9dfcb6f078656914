#pragma once

#include <bitset>
#include <string>
#include <string_view>

#include "engine/games/backgammon/board.hpp"

// GNU Backgammon's positionID:matchID. Each half is a string of bits in base 64.

namespace tablier::backgammon {

using IdBits = std::bitset<88>;

/// A number within the match ID.
struct IdField {
  int first;
  int size;

  int of(const IdBits& bits) const {
    return static_cast<int>(((bits >> first) & IdBits(first_bits(size))).to_ulong());
  }
  void put(IdBits& bits, int value) const { bits |= IdBits(value) << first; }
};

inline constexpr IdField kCubePower{0, 4};
inline constexpr IdField kCubeOwner{4, 2};
inline constexpr IdField kOnRoll{6, 1};
inline constexpr IdField kCrawford{7, 1};
inline constexpr IdField kGameState{8, 3};
inline constexpr IdField kDecider{11, 1};
inline constexpr IdField kDoubleOffered{12, 1};
inline constexpr IdField kResignation{13, 2};
inline constexpr IdField kFirstDie{15, 3};
inline constexpr IdField kSecondDie{18, 3};
inline constexpr IdField kMatchLength{21, 15};
inline constexpr std::array kScores{IdField{36, 15}, IdField{51, 15}};
inline constexpr IdField kNoJacoby{66, 1};
// Ours, in bits that GNU Backgammon ignores.
inline constexpr IdField kDeclinedToDouble{67, 1};
inline constexpr IdField kStartRegained{68, 1};
inline constexpr IdField kBeavers{69, 1};

inline constexpr int kPlaying = 1;
inline constexpr int kEndedByBearingOff = 2;
inline constexpr int kEndedByResigning = 3;
inline constexpr int kEndedByDropping = 4;

/// Both halves, from the men of the side on roll and of the other.
std::string id_text(const Men& on_roll, const Men& other, const IdBits& match);

/// The `positionID:matchID` in what a player has copied: that itself, an XGID, or the two labelled
/// lines that GNU Backgammon prints. Whatever stands around an XGID or those lines is passed over.
std::string plain_id(std::string_view text);

/// Whether a text holds an XGID or a labelled position ID.
bool holds_labelled_id(std::string_view text);

}  // namespace tablier::backgammon
