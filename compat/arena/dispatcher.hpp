#pragma once

#include "arena/parallel/dispatcher.hpp"
