#pragma once

#include "arena/parallel/transport.hpp"
