#pragma once

#include "search/alphabeta/transposition_table.hpp"
