#pragma once

#include "search/alphabeta/evaluation_cache.hpp"
