#pragma once

#include "engine/features.hpp"

/// Ways to show a network a number with few active features.
namespace tablier::dice {

/// A lead as two thermometers of `size`, one for each sign.
inline void write_lead(PositionWriter& out, int lead, int size) {
  out.thermometer(lead, size);
  out.thermometer(-lead, size);
}

/// A number from 0 to `Base * size` as two digits, each a thermometer, so that a weighted sum can
/// follow it exactly.
template <int Base>
void write_digits(PositionWriter& out, int value, int size) {
  out.thermometer(value / Base, size);
  out.thermometer(value % Base, Base - 1);
}

}  // namespace tablier::dice
