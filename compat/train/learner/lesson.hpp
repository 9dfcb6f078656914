#pragma once

#include "train/learner/messages.hpp"
