#pragma once

#include <optional>
#include <string>

#include "app/terminal/table_game.hpp"

// A game's `Story`, laid out for a terminal. Without a `viewer`, nothing is hidden.

namespace tablier {

/// A seat's side in its colour, and for a person who that is: "White (Ada)".
std::string seat_label(const TableGame& table, Seat seat);

/// The game, and who sits where.
std::string introduction(const TableGame& table);

/// What happened in the moves, throws and draws from index `first` up to `end`.
std::string story(const TableGame& table, std::size_t first, std::size_t end,
                  std::optional<Seat> viewer);

/// Who won a finished game, and why.
std::string conclusion(const TableGame& table);

/// The best moves of an analysis of the present state, with their chances.
std::string advice_text(const TableGame& table, const Analysis& analysis);

}  // namespace tablier
