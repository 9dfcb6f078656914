#pragma once

#include <array>
#include <stdexcept>
#include <type_traits>

namespace tablier {

/// A list on the stack. It never allocates, and throws rather than write past its end.
template <class T, int Capacity>
class FixedList {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  static constexpr int kCapacity = Capacity;

  // Written out so that even `FixedList list{}` leaves the items unwritten.
  FixedList() {}  // NOLINT(modernize-use-equals-default)

  void push(const T& item) {
    if (size_ == Capacity) [[unlikely]] {
      throw std::length_error("a fixed list is full");
    }
    items_[size_++] = item;
  }

  void clear() { size_ = 0; }

  /// Keeps the first `size` items, which must be there.
  void truncate(int size) { size_ = size; }

  int size() const { return size_; }
  bool empty() const { return size_ == 0; }

  bool contains(const T& wanted) const {
    for (int i = 0; i < size_; ++i) {
      if (items_[i] == wanted) return true;
    }
    return false;
  }

  T& operator[](int index) { return items_[index]; }
  const T& operator[](int index) const { return items_[index]; }
  T* begin() { return items_.data(); }
  T* end() { return items_.data() + size_; }
  const T* begin() const { return items_.data(); }
  const T* end() const { return items_.data() + size_; }

 private:
  int size_ = 0;
  std::array<T, Capacity> items_;
};

}  // namespace tablier
