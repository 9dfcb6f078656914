#include "arena/play/lapses.hpp"

#include <fmt/format.h>

#include "engine/support/text.hpp"

namespace tablier {

Lapses& Lapses::operator+=(const Lapses& more) {
  overruns += more.overruns;
  overrun_seconds += more.overrun_seconds;
  random_fallbacks += more.random_fallbacks;
  return *this;
}

std::vector<std::string> Lapses::sentences(std::string_view name) const {
  std::vector<std::string> list;
  if (overruns > 0) {
    list.push_back(fmt::format("{} overran its clock on {}, by {:.3f} s in all", name,
                               counted(overruns, "move"), overrun_seconds));
  }
  if (random_fallbacks > 0) {
    list.push_back(
        fmt::format("{} fell back to a random move {}", name, counted(random_fallbacks, "time")));
  }
  return list;
}

}  // namespace tablier
