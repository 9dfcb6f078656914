#include "engine/games/hidden/slots.hpp"

#include <algorithm>
#include <cstdint>

namespace tablier::hidden {
namespace {

/// Slots paired with cards, one to one.
class Matching {
 public:
  Matching(const Slots& slots, Bits pool) : slots_(slots), free_(pool) {}

  /// Finds `slot` a card: a free one, or else one whose holder can find another.
  bool serve(int slot, Bits& tried, Rng& rng) {
    const Bits allowed = slots_[slot].allowed;
    if ((allowed & free_) != 0) {
      give(slot, pick(allowed & free_, rng));
      return true;
    }
    while ((allowed & ~tried) != 0) {
      const int card = pick(allowed & ~tried, rng);
      tried |= bit(card);
      if (serve(holder_[card], tried, rng)) {
        give(slot, card);
        return true;
      }
    }
    return false;
  }

  /// A Metropolis step for each slot, which brings the matching nearer to a uniform one.
  void stir(Rng& rng) {
    for (int slot = 0; slot < slots_.size(); ++slot) {
      const int held = card_[slot];
      const int wanted = pick(slots_[slot].allowed, rng);
      if (has(free_, wanted)) {
        free_ |= bit(held);
        give(slot, wanted);
      } else if (has(slots_[holder_[wanted]].allowed, held)) {
        give(holder_[wanted], held);
        give(slot, wanted);
      }
    }
  }

  Hands hands() const {
    Hands hands{};
    for (int slot = 0; slot < slots_.size(); ++slot) hands[slots_[slot].seat] |= bit(card_[slot]);
    return hands;
  }

 private:
  void give(int slot, int card) {
    free_ &= ~bit(card);
    card_[slot] = card;
    holder_[card] = slot;
  }

  const Slots& slots_;
  Bits free_;
  std::array<std::uint8_t, Slots::kCapacity> card_{};
  std::array<std::uint8_t, 64> holder_{};
};

/// Whether each slot allows either all or none of the cards that each earlier slot allows. If so,
/// its number of choices doesn't depend on what they took, so filling the slots in order is
/// uniform.
bool nested_or_disjoint(const Slots& slots) {
  for (int later = 1; later < slots.size(); ++later) {
    if (slots[later].allowed == slots[later - 1].allowed) continue;
    for (int earlier = 0; earlier < later; ++earlier) {
      const Bits shared = slots[earlier].allowed & slots[later].allowed;
      if (shared != 0 && shared != slots[earlier].allowed) return false;
    }
  }
  return true;
}

}  // namespace

std::optional<Hands> fill(Slots& slots, Bits pool, Rng& rng) {
  // Narrowest first, by insertion: it is stable, and the slots come nearly in order.
  for (int i = 0; i < slots.size(); ++i) {
    slots[i].allowed &= pool;
    for (int j = i; j > 0 && count(slots[j].allowed) < count(slots[j - 1].allowed); --j) {
      std::swap(slots[j], slots[j - 1]);
    }
  }
  Matching matching(slots, pool);
  for (int slot = 0; slot < slots.size(); ++slot) {
    Bits tried = 0;
    if (!matching.serve(slot, tried, rng)) return std::nullopt;
  }
  if (!nested_or_disjoint(slots)) {
    matching.stir(rng);
    matching.stir(rng);
  }
  return matching.hands();
}

}  // namespace tablier::hidden
