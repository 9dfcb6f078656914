#pragma once

#include "engine/support/toml.hpp"
