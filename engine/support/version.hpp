#pragma once

#include <string_view>

namespace tablier {

/// The release and, in a build from a checkout, the commit: "0.1.0+1a2b3c4".
std::string_view build_version();

}  // namespace tablier
