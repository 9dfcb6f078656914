#include "tests/support/example_game.hpp"

#include "examples/four_in_a_row.cpp"
