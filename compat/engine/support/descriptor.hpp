#pragma once

#include <unistd.h>

#include <cerrno>

#include "os/descriptor.hpp"
