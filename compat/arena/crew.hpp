#pragma once

#include "arena/parallel/worker_pool.hpp"
