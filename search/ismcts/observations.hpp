#pragma once

#include <array>
#include <cstdint>
#include <new>

#include "engine/support/random.hpp"
#include "search/pages.hpp"

namespace tablier::ismcts {

/// A node of the search: a move or an outcome, after some sequence of others. The events that can
/// follow it differ between determinizations, so its children form a set that grows, kept as a
/// binary tree that branches on their keys' bits.
struct Event {
  std::uint64_t key = 0;
  double sum = 0;  ///< Of values, to the seat that made the move.
  std::int64_t visits = 0;
  std::int64_t offers = 0;  ///< The availability count: how often it could have been chosen.
  std::array<std::uint32_t, 2> siblings{};
  std::uint32_t sequels = 0;  ///< The root of the tree of its children.
  /// The event whose children are used: itself, or the one that stands for all the moves that the
  /// searching seat can't tell apart from this one. 0 until asked.
  std::uint32_t seen_as = 0;

  float mean() const { return static_cast<float>(sum / static_cast<double>(visits)); }
};

/// The events of one search, in a fixed stretch of memory. Number 0 is the root.
class Observations {
 public:
  explicit Observations(std::size_t bytes) : pages_(bytes) { clear(); }

  void clear() {
    new (&(*this)[0]) Event;
    size_ = 1;
  }

  Event& operator[](std::uint32_t number) const {
    return reinterpret_cast<Event*>(pages_.data())[number];
  }
  std::uint32_t number_of(const Event& event) const {
    return static_cast<std::uint32_t>(&event - &(*this)[0]);
  }

  /// Null if it has never followed `parent`.
  Event* find(Event& parent, std::uint64_t key) const {
    const std::uint32_t number = link_to(parent, key);
    return number != 0 ? &(*this)[number] : nullptr;
  }

  /// Null only if the memory is full.
  Event* find_or_add(Event& parent, std::uint64_t key) {
    std::uint32_t& link = link_to(parent, key);
    if (link != 0) return &(*this)[link];
    if ((size_ + 1) * sizeof(Event) > pages_.size()) return nullptr;
    link = size_++;
    return new (&(*this)[link]) Event{.key = key};
  }

 private:
  std::uint32_t& link_to(Event& parent, std::uint64_t key) const {
    std::uint32_t* link = &parent.sequels;
    for (std::uint64_t turns = scramble(key); *link != 0 && (*this)[*link].key != key; turns /= 2) {
      link = &(*this)[*link].siblings[turns % 2];
    }
    return *link;
  }

  Pages pages_;
  std::uint32_t size_ = 0;
};

}  // namespace tablier::ismcts
