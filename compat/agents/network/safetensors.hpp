#pragma once

#include "agents/tensors/safetensors.hpp"
