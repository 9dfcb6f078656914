// Highway compiles this file once for each instruction set.

// With these passes, GCC copies the sums and puts off adding to them, and runs out of registers.
#if defined(__GNUC__) && !defined(__clang__)
#pragma GCC optimize("no-tree-pre", "no-tree-reassoc", "no-tree-ter", "fp-contract=off")
#endif

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <vector>

#include "agents/network/kernel_set.hpp"

// The kernels keep arrays of vectors, whose size must be known. A processor with SVE takes NEON.
#undef HWY_DISABLED_TARGETS
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "agents/network/vector_kernels.cpp"
#include <hwy/foreach_target.h>
// The line above must come first.
#include <hwy/highway.h>

namespace tablier::kernels {
template <std::int64_t Target>
KernelSet set_for();
}  // namespace tablier::kernels

// Where there are no vectors, the portable set serves.
#if HWY_TARGET != HWY_SCALAR && HWY_TARGET != HWY_EMU128

HWY_BEFORE_NAMESPACE();
namespace tablier::kernels::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

#include "agents/network/vector/first_layer.inc"
#include "agents/network/vector/floats.inc"
#include "agents/network/vector/products.inc"

}  // namespace
}  // namespace tablier::kernels::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

template <>
tablier::kernels::KernelSet tablier::kernels::set_for<HWY_TARGET>() {
  namespace own = HWY_NAMESPACE;
  return {hwy::TargetName(HWY_TARGET),
          own::list_changes,
          own::update,
          own::multiply,
          own::count_changes,
          own::multiply_sparse,
          own::rescale,
          own::largest,
          own::quantise,
          own::dot_rows,
          own::score_moves};
}

#endif

#if HWY_ONCE
namespace tablier::kernels {
namespace {

/// A target is a bit, and the lower the faster.
template <std::int64_t Targets>
void add_supported(std::vector<KernelSet>& sets) {
  if constexpr (Targets != 0) {
    constexpr std::int64_t kBest = Targets & -Targets;
    if ((HWY_SUPPORTED_TARGETS & kBest) != 0) sets.push_back(set_for<kBest>());
    add_supported<Targets ^ kBest>(sets);
  }
}

}  // namespace

std::span<const KernelSet> available_sets() {
  static const std::vector<KernelSet> sets = [] {
    std::vector<KernelSet> found;
    add_supported<HWY_TARGETS & ~(HWY_SCALAR | HWY_EMU128)>(found);
    found.push_back(portable_set());
    return found;
  }();
  return sets;
}

}  // namespace tablier::kernels
#endif
