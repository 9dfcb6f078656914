#pragma once

#include "os/machine.hpp"
