#pragma once

#include <string>
#include <string_view>

namespace tablier {

/// Equal for names that differ only in letter case, spacing, a final full stop, or the shape of an
/// apostrophe or a dash. Accents stay: they may tell two people apart.
std::string name_key(std::string_view name);

}  // namespace tablier
