#pragma once

#include "arena/parallel/ranks.hpp"
