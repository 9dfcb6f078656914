#pragma once

#include "agents/serve/serve.hpp"
