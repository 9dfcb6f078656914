#pragma once

#include "engine/catalogue.hpp"
#include "engine/conformance/conformance.hpp"
#include "engine/support/error.hpp"
#include "tests/support/checks.hpp"

namespace tablier::testing {

/// Fails the running test for each fault of each variant of the game.
inline void check_conformance(const GameEntry& entry) {
  for (const std::string& spec : option_variants(entry)) {
    const GamePtr game = load_game(entry, spec);
    std::string report;
    for (const Fault& fault :
         conformance_faults(*game, spec == entry.name ? 1 : kEffortOnOptions)) {
      report += fmt::format("\n{}: {}: {}", spec, fault.check, fault.detail);
    }
    CHECK_MESSAGE(report.empty(), report);
  }
}

}  // namespace tablier::testing
