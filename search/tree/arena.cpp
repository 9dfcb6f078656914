#include "search/tree/arena.hpp"

#include <cstring>

namespace tablier::tree {

// One pass is enough, because parents lie before their children. Each node that is kept marks its
// children as kept, and leaves in each the edge to update when that child is moved.
Link Arena::keep_only(Link root, Budget& budget) {
  const std::size_t old_end = end_;
  end_ = kFirst;
  std::int64_t seen = 0;
  for (std::size_t from = root; from < old_end && (from == root || !budget.spent(++seen));) {
    const Node& old = (*this)[static_cast<Link>(from)];
    const std::size_t length = words(old.capacity);
    if (from == root || old.referrer != 0) {
      const auto to = static_cast<Link>(end_);
      std::memmove(address(to), address(from), length * kWord);
      end_ += length;
      Node& node = (*this)[to];
      if (node.referrer != 0) reinterpret_cast<Edge*>(address(node.referrer))->child = to;
      node.referrer = 0;
      for (int i = 0; i < node.size; ++i) {
        Edge& edge = node.edges()[i];
        if (edge.child != 0) (*this)[edge.child].referrer = static_cast<Link>(to + words(i));
        edge.child = 0;
      }
    }
    from += length;
  }
  return kFirst;
}

}  // namespace tablier::tree
