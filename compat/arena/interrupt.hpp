#pragma once

#include <array>
#include <csignal>

#include "os/interrupt.hpp"
