#pragma once

#include "engine/plausible.hpp"
