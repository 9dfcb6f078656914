#pragma once

#include "os/linux/supervisor.hpp"

namespace tablier {

using KeeperOrders = os::SupervisorOrders;

[[noreturn]] inline void run_keeper(const KeeperOrders& orders) { os::run_supervisor(orders); }

}  // namespace tablier
