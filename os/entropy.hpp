#pragma once

#include <cstdint>

namespace tablier::os {

/// 64 bits from the system's source of randomness. Throws `std::system_error` if it has none.
std::uint64_t unguessable();

}  // namespace tablier::os
