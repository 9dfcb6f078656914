#pragma once

#include "engine/support/stopwatch.hpp"
#include "os/process.hpp"

namespace tablier {

/// A program that the user named, running.
class Child : public os::Process {
 public:
  /// Refuses a program that can't be found or run, and says how to mend that.
  explicit Child(const Launch& launch);

  /// The first name of `supervisor`.
  int keeper() const { return supervisor(); }
};

}  // namespace tablier
