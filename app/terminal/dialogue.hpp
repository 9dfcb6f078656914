#pragma once

#include "app/terminal/console.hpp"
#include "app/terminal/save_file.hpp"
#include "app/terminal/table_game.hpp"

namespace tablier {

/// Plays a game on a console, until a person quits or the input ends; a game without people, until
/// it is over. Moves that the end of the input would lose are saved, and if `always_save`, so is
/// any other game that is left.
void hold_dialogue(TableGame& table, Console& console, SaveFile& file, bool always_save = false);

}  // namespace tablier
