#pragma once

#include "search/alphabeta/search_worker.hpp"
