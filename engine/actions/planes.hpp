#pragma once

#include <algorithm>
#include <span>
#include <stdexcept>

namespace tablier {

/// One plane of an observation. Its cells are numbered row after row, and start at 0.
class Plane {
 public:
  explicit Plane(std::span<float> cells) : cells_(cells) {}

  /// Sets a cell to `amount / most`, kept within 0 and 1.
  void set(int cell, int amount = 1, int most = 1) const {
    if (static_cast<std::size_t>(cell) >= cells_.size()) [[unlikely]] {
      throw std::out_of_range("a cell is off its plane");
    }
    cells_[cell] = share(amount, most);
  }

  /// The same for every cell.
  void fill(int amount, int most) const {
    if (amount <= 0) return;
    // At -O2, GCC uses vectors only for a run whose length it knows.
    constexpr std::size_t kRun = 8;
    const float value = share(amount, most);
    std::span<float> rest = cells_;
    for (; rest.size() >= kRun; rest = rest.subspan(kRun)) std::fill_n(rest.data(), kRun, value);
    std::fill(rest.begin(), rest.end(), value);
  }

 private:
  static float share(int amount, int most) {
    return static_cast<float>(std::clamp(amount, 0, most)) / static_cast<float>(most);
  }

  std::span<float> cells_;
};

/// Hands out the planes of an observation in order, so that a game names no offsets.
class PlaneWriter {
 public:
  /// `zeroes` holds a whole number of planes.
  PlaneWriter(std::span<float> zeroes, int cells) : rest_(zeroes), cells_(cells) {}

  Plane plane() {
    if (rest_.empty()) [[unlikely]] {
      throw std::out_of_range("a layout writes more planes than it declares");
    }
    const Plane next(rest_.first(cells_));
    rest_ = rest_.subspan(cells_);
    return next;
  }

  /// A plane with one number all over it.
  void constant(int amount, int most) { plane().fill(amount, most); }
  void flag(bool on) { constant(on ? 1 : 0, 1); }

  /// `planes` flags, of which only number `index` is on, if there is such a one.
  void one_hot(int index, int planes) {
    for (int number = 0; number < planes; ++number) flag(number == index);
  }

  bool finished() const { return rest_.empty(); }

 private:
  std::span<float> rest_;
  std::size_t cells_;
};

}  // namespace tablier
