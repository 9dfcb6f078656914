#pragma once

#include <string>

#include "engine/story/message.hpp"
#include "engine/support/json.hpp"
#include "search/turn.hpp"

// Backgammon's figures, as the command line, Python and the page all give them.

namespace tablier {

/// Adds a candidate's `chances`, `equity`, `cubeless` and `cubeful`, if it has them, and its `loss`
/// from the `best`.
void add_prospects_json(const Candidate& candidate, const Candidate& best, Json& json);

Json cube_json(const CubeChoice& cube);

/// Such as "Double, take".
Message cube_verdict(const CubeChoice& cube);

}  // namespace tablier
