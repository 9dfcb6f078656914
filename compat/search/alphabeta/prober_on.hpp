#pragma once

#include "search/alphabeta/search_worker_on.hpp"
