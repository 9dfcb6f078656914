#pragma once

#include <string>
#include <string_view>

#include "engine/support/stopwatch.hpp"

namespace tablier {

/// Shows how long work is going, on standard error: one redrawn line with a rate and the time left
/// on a terminal, and a plain line every ten seconds elsewhere. Short work shows nothing.
/// One thread at a time may use it.
class Progress {
 public:
  /// `unit` is a plural, such as "games". A `total` of 0 is unknown.
  Progress(std::string label, std::string unit, double total);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  /// Cheap enough to call for each unit of work. `note` ends the line.
  void update(double done, std::string_view note = {});

  /// For work that is limited by time, or partly done before: the caller says what is left.
  void update(double done, double seconds_left, std::string_view note);

 private:
  std::string label_;
  std::string unit_;
  double total_;
  Stopwatch watch_;
  bool terminal_;
  double next_report_;
  bool drawn_ = false;
};

/// 1234567 as "1.23M".
std::string short_number(double number);

/// 83 seconds as "1:23".
std::string short_duration(double seconds);

}  // namespace tablier
