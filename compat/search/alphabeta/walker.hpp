#pragma once

#include "search/alphabeta/quiescence.hpp"
