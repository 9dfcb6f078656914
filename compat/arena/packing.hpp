#pragma once

#include "arena/parallel/packing.hpp"
