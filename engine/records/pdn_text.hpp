#pragma once

#include <string>
#include <vector>

#include "engine/records/pdn_syntax.hpp"

namespace tablier::pdn {

/// A line as PDN, with all its annotations, in pieces between which a text may break. `ply` counts
/// from White's first move. Whatever its texts hold, they can't be read back as something else.
std::vector<std::string> pieces_of(const Variation& line, int ply);

/// The variations of the move at `ply`, each in parentheses.
std::string variations_text(const WrittenMove& move, int ply);

/// A move with the marks and the variations that a record has for it.
WrittenMove annotated_move(std::string move, std::string_view marks, std::string_view variations);

}  // namespace tablier::pdn
