#pragma once

#include <span>
#include <stdexcept>

#include "search/pages.hpp"

namespace tablier::proof {

/// What a proof search knows of the positions that it has looked into. Plain bytes, so that it can
/// be saved. What is settled is never forgotten; the rest makes way, the cheapest first.
class Ledger {
 public:
  struct Entry {
    std::uint64_t key;  ///< 0 if the slot is empty.
    float proof;        ///< 0 once the attacker is proven to win.
    /// 0 once the attacker is proven not to. In the search for a draw, a loss may be a guess, and
    /// this is then the bar: the least hope for which a move was tried.
    float disproof;
    std::uint32_t work;
    std::uint16_t choice;  ///< As a `Strategy` has it.
    std::uint16_t pass;    ///< The last walk that came here.

    /// In the search for a draw: a guess made under a higher bar no longer counts.
    bool is_lost_under(float bar) const { return proof == 0 && disproof <= bar; }
  };
  /// As its `work`, keeps an entry that is not settled.
  static constexpr std::uint32_t kPinned = ~std::uint32_t{0};

  class Full : public std::runtime_error {
   public:
    Full() : std::runtime_error("its memory is full") {}
  };

  explicit Ledger(int megabytes)
      : memory_(usable_bytes(megabytes)),
        slots_(reinterpret_cast<Entry*>(memory_.data()), memory_.size() / sizeof(Entry)) {
    memory_.prefer_huge();
  }

  std::span<Entry> slots() const { return slots_; }
  void prefetch(std::uint64_t key) const { __builtin_prefetch(window(key).data()); }

  Entry* find(std::uint64_t key) const {
    for (Entry& entry : window(key)) {
      if (entry.key == key) return &entry;
      if (entry.key == 0) break;
    }
    return nullptr;
  }

  /// The entry of that key; a new one is neither proven nor disproven.
  Entry& add(std::uint64_t key) {
    const auto worth = [](const Entry& entry) {
      return entry.proof == 0 || entry.disproof == 0 ? kPinned : entry.work;
    };
    Entry* place = window(key).data();
    for (Entry& entry : window(key)) {
      if (entry.key == key) return entry;
      if (entry.key == 0 || worth(entry) < worth(*place)) place = &entry;
      if (entry.key == 0) break;
    }
    if (place->key != 0 && worth(*place) == kPinned) throw Full();
    return *place = {.key = key, .proof = 1, .disproof = 1, .work = 0, .choice = 0, .pass = 0};
  }

 private:
  static constexpr std::size_t kWindow = 64;

  std::span<Entry> window(std::uint64_t key) const {
    return slots_.subspan(key % (slots_.size() - kWindow), kWindow);
  }

  Pages memory_;
  std::span<Entry> slots_;
};

}  // namespace tablier::proof
