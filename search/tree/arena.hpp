#pragma once

#include <cstdint>
#include <span>

#include "engine/types.hpp"
#include "search/budget.hpp"
#include "search/pages.hpp"

namespace tablier::tree {

/// Where a node lies in its arena, in words of eight bytes. 0 is nowhere.
using Link = std::uint32_t;

/// Counts stop here, so that no search is too long for them.
inline constexpr int kMostVisits = (1 << 30) - 1;

/// A move or an outcome from a node.
struct Edge {
  Move move{};
  float mean = 0;   ///< To the seat that acts at the node; exact once `proven`.
  float prior = 0;  ///< The policy's, or the probability of an outcome.
  Link child = 0;
  std::int32_t visits : 31 = 0;
  std::uint32_t proven : 1 = 0;

  bool won() const { return proven != 0 && mean >= 1; }
  bool lost() const { return proven != 0 && mean <= 0; }
};

/// What a node's edges stand for.
enum class Branching : std::uint8_t {
  Moves,                      ///< Every legal move.
  Shots,                      ///< Some shots, out of endlessly many.
  Dice,                       ///< Every outcome.
  Samples,                    ///< The first few outcomes that were drawn.
  Determinizations,           ///< The guesses at what the root's seat can't see.
  Worlds = Determinizations,  ///< Its first name.
};

/// A state that the search has reached. Its edges follow it in memory.
struct alignas(Edge) Node {
  Values values{};  ///< The first estimate, or the truth once `proven`.
  float mean = 0;   ///< To `actor`.
  std::int32_t visits = 0;
  Link referrer = 0;  ///< While the arena is compacted: the edge that leads here.
  std::uint16_t size = 0;
  std::uint16_t capacity = 0;
  std::uint16_t distance = 0;  ///< Once `proven`: steps to the end of the game.
  std::uint16_t phase = 0;     ///< Where the sequence of throws starts.
  std::int8_t acts = 0;
  Branching branching = Branching::Moves;
  bool proven = false;

  Actor actor() const { return acts; }  // NOLINT(bugprone-signed-char-misuse): a number
  std::span<Edge> edges() { return {reinterpret_cast<Edge*>(this + 1), size}; }
  std::span<const Edge> edges() const { return {reinterpret_cast<const Edge*>(this + 1), size}; }

  /// Takes an evaluator's opinion as the first visit.
  void estimate(const Values& first, Seat seat) {
    values = first;
    mean = first[seat];
    visits = 1;
  }

  /// There must be room.
  Edge& add(Move move, float prior) {
    return *new (edges().data() + size++) Edge{.move = move, .prior = prior};
  }
};

/// Nodes, one after another in a fixed stretch of memory. A child always lies after its parent.
class Arena {
 public:
  explicit Arena(std::size_t bytes) : pages_(bytes) {}

  Node& operator[](Link link) const { return *reinterpret_cast<Node*>(address(link)); }

  bool has_room(int edges) const { return (end_ + words(edges)) * kWord <= pages_.size(); }

  /// A node with room for so many edges, or 0 if the arena is full.
  Link allocate(int edges) {
    if (!has_room(edges)) return 0;
    const auto link = static_cast<Link>(end_);
    end_ += words(edges);
    new (address(link)) Node{.capacity = static_cast<std::uint16_t>(edges)};
    return link;
  }

  void clear() { end_ = kFirst; }

  /// Frees all but the subtree of `root`, which slides to the front, and returns its new place.
  /// If `budget` runs out first, the youngest nodes are lost too; their edges keep their counts.
  Link keep_only(Link root, Budget& budget);

  std::size_t bytes_used() const { return end_ * kWord; }

 private:
  static constexpr std::size_t kWord = 8;
  static constexpr Link kFirst = 1;

  static constexpr std::size_t words(int edges) {
    return (sizeof(Node) + (edges * sizeof(Edge))) / kWord;
  }
  std::byte* address(std::size_t link) const { return pages_.data() + (link * kWord); }

  Pages pages_;
  std::size_t end_ = kFirst;
};

}  // namespace tablier::tree
