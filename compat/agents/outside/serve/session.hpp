#pragma once

#include "agents/serve/session.hpp"
