#pragma once

namespace tablier {

/// Seconds since it was made, on a clock that never jumps.
class Stopwatch {
 public:
  double seconds() const { return now() - start_; }

 private:
  static double now();
  double start_ = now();
};

}  // namespace tablier
