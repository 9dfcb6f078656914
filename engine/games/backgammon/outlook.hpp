#pragma once

#include "engine/games/backgammon/board.hpp"

// What a player counts in a position, for the features and for the hand-written evaluation.

namespace tablier::backgammon {

/// Sums over one side's men.
struct Tally {
  int pips;
  int pips_to_home;  ///< Until bearing off can begin.
  int crossovers;    ///< Into the next quarter of the board, until then.
  int spare_pips;    ///< What can be played without breaking the home or moving the back men.
  int back;          ///< Men in the enemy's home or on the bar.
  int in_zone;       ///< Men on points 3 to 11, which can attack or build a prime.
};
Tally tally_of(const Men& men);

/// The pips that bearing off will waste on stacked low points and on gaps, by Tom Keith's count.
int wastage(const Men& men);

/// The lead of the side on roll in a race, in units of the square root of all the pips left.
float race_lead(int own_pips, int enemy_pips);

/// Whether some man still has an enemy to pass.
inline bool in_contact(Points own, Points enemy) { return highest(own) + highest(enemy) > kBar; }

/// How one side stands against the other's points and blots.
struct Outlook {
  int shots = 0;       ///< The rolls of 36 that can hit a blot.
  int shot_worth = 0;  ///< Each such roll counted once for every quarter that the hit sets back.
  int escapes = -1;    ///< The rolls that the rearmost man can play in full.
  int trapped = -1;    ///< The fewest such rolls of a man that was hit, on its way out.
  int prime = 0;       ///< The most points that it holds in a row.
};
Outlook outlook_of(const Men& own, const Men& enemy);

}  // namespace tablier::backgammon
