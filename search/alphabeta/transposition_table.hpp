#pragma once

#include <array>
#include <atomic>
#include <bit>
#include <cstdint>

#include "search/alphabeta/score.hpp"
#include "search/pages.hpp"

namespace tablier::alphabeta {

/// The transposition table. Threads share it without locks, as an entry is one word.
///
/// It uses only as much of its memory as the searches so far could fill, so a shallow search stays
/// in the cache and is cheap to forget.
class TranspositionTable {
 public:
  static constexpr unsigned kAtLeast = 1;
  static constexpr unsigned kAtMost = 2;
  static constexpr int kNoMove = 1023;

  /// What a search found. An entry without bounds is empty.
  struct Entry {
    std::int64_t score : 16 = 0;
    std::uint64_t move : 10 = kNoMove;  ///< Its place in the list of legal moves.
    std::uint64_t depth : 7 = 0;
    std::uint64_t bounds : 2 = 0;
    std::uint64_t age : 5 = 0;
    std::uint64_t check : 24 = 0;

    bool reaches(int wanted) const { return static_cast<int>(depth) >= wanted; }

    /// Whether it proves a score outside the window, or an exact one.
    bool settles(Score known, Score alpha, Score beta) const {
      return bounds == (kAtLeast | kAtMost) || (bounds == kAtLeast && known >= beta) ||
             (bounds == kAtMost && known <= alpha);
    }
  };

  explicit TranspositionTable(std::size_t bytes) : pages_(bytes) {}

  void clear();

  /// Starts a search of about so many nodes.
  void prepare(double nodes);

  void prefetch(std::uint64_t key) const { __builtin_prefetch(&bucket(key)); }

  Entry find(std::uint64_t key) const {
    for (std::uint64_t& word : bucket(key)) {
      const Entry entry = read(word);
      if (entry.check == key % kChecks && entry.bounds != 0) return entry;
    }
    return {};
  }

  /// Replaces the position's own entry, or else the shallowest and oldest of its bucket.
  void store(std::uint64_t key, Entry entry) {
    constexpr int kDepthPerAge = 4;
    entry.check = key % kChecks;
    entry.age = age_;
    std::uint64_t* victim = bucket(key).data();
    int least = kInfinity;
    for (std::uint64_t& word : bucket(key)) {
      const Entry old = read(word);
      if (old.check == entry.check && old.bounds != 0) {
        if (old.depth > entry.depth + 2 && old.age == age_) return;
        if (entry.move == kNoMove) entry.move = old.move;
        victim = &word;
        break;
      }
      const auto searches_ago = static_cast<int>((age_ - old.age) % kAges);
      const int worth = static_cast<int>(old.depth) - (kDepthPerAge * searches_ago);
      if (old.bounds == 0 || worth < least) {
        least = old.bounds == 0 ? -kInfinity : worth;
        victim = &word;
      }
    }
    std::atomic_ref(*victim).store(std::bit_cast<std::uint64_t>(entry), std::memory_order_relaxed);
  }

 private:
  using Bucket = std::array<std::uint64_t, 4>;
  static constexpr std::uint64_t kChecks = 1 << 24;
  static constexpr unsigned kAges = 32;

  static Entry read(std::uint64_t& word) {
    return std::bit_cast<Entry>(std::atomic_ref(word).load(std::memory_order_relaxed));
  }

  Bucket& bucket(std::uint64_t key) const {
    return reinterpret_cast<Bucket*>(pages_.data())[((key >> 32) * buckets_) >> 32];
  }

  Pages pages_;
  std::size_t buckets_ = 0;
  unsigned age_ = 0;
};

}  // namespace tablier::alphabeta

#include "compat/names/transposition_table.hpp"
