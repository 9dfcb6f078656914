#pragma once

#include "engine/games/pucks/shot_rules.hpp"
