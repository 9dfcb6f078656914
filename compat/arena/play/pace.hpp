#pragma once

#include "arena/play/time_control.hpp"
