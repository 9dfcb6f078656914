#include "agents/network/kernels.hpp"

#include <cstdlib>

#include "agents/network/kernel_set.hpp"
#include "engine/support/error.hpp"
#include "engine/support/text.hpp"

namespace tablier::kernels {

const KernelSet& chosen_set() {
  static const KernelSet& chosen = []() -> const KernelSet& {
    const char* wanted = std::getenv("TABLIER_KERNELS");
    std::vector<std::string> names;
    for (const KernelSet& set : available_sets()) {
      if (wanted == nullptr || *wanted == '\0' || set.name == wanted) return set;
      names.emplace_back(set.name);
    }
    refuse("TABLIER_KERNELS is {}; on this processor it takes {}", quote(wanted),
           join(names, ", "));
  }();
  return chosen;
}

Change* list_changes(const std::uint64_t* now, std::span<std::uint64_t> last, Change* out) {
  return chosen_set().list_changes(now, last, out);
}

void update(std::span<Lanes> sums, const Lanes* table, std::span<const Change> changes,
            Lanes* activations) {
  chosen_set().update(sums, table, changes, activations);
}

void multiply(std::span<const Lanes> in, const Lanes* weights, std::span<std::int32_t> out) {
  chosen_set().multiply(in, weights, out);
}

}  // namespace tablier::kernels
