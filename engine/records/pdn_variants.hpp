#pragma once

#include <string>

#include "engine/records/pdn_syntax.hpp"

// PDN holds every kind of draughts, and many files don't say which.

namespace tablier::pdn {

/// Why this is not a game of international draughts, or "" if it may be one.
std::string other_variant(const WrittenGame& game);

/// Whether a game that doesn't give its type is set up, and played, within squares 1 to 32.
bool may_be_checkers(const WrittenGame& game);

}  // namespace tablier::pdn
