#pragma once

#include <memory>

#include "agents/agent.hpp"
#include "agents/proofs/files.hpp"

namespace tablier {

/// Reads a book, and refuses one of another game.
Book book_for(const Game& game, const std::string& path);

/// The opening book that `book=` names: `shipped`, a file, or `none`. Null if there is none.
std::shared_ptr<const Strategy> read_opening_book(const Game& game, Spec& spec, Player& player);

/// An agent that plays the book's move where there is one. Its analysis is the inner agent's.
std::unique_ptr<Agent> with_book(GamePtr game, std::shared_ptr<const Strategy> book,
                                 std::unique_ptr<Agent> agent);

}  // namespace tablier
