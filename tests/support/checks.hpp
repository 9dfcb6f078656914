#pragma once

#include <doctest/doctest.h>

#include <ostream>
#include <string>
#include <string_view>

#include "engine/support/error.hpp"

namespace tablier::testing {

/// The message with which `work` refuses its input, or "" if it doesn't.
template <class Work>
std::string refusal(const Work& work) {
  try {
    work();
  } catch (const InputError& error) {
    return error.what();
  }
  return "";
}

/// Equal to any text that holds `part`: `CHECK(message == Mentions{"square 4"})`.
struct Mentions {
  std::string_view part;

  friend bool operator==(const std::string& text, const Mentions& wanted) {
    return text.find(wanted.part) != std::string::npos;
  }
  friend std::ostream& operator<<(std::ostream& out, const Mentions& wanted) {
    return out << "..." << wanted.part << "...";
  }
};

}  // namespace tablier::testing
