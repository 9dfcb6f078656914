#pragma once

#include "agents/network/network.hpp"

namespace tablier {

/// A network of the `larger` shape that answers as `network` does. Its new units start at random,
/// and nothing old listens to them yet. A new layer passes the old last one on unchanged.
/// Refuses a shape that is smaller anywhere.
Network grown(const Network& network, const NetworkShape& larger, std::uint64_t seed);

}  // namespace tablier
