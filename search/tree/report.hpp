#pragma once

#include "search/tree/tree.hpp"
#include "search/turn.hpp"

namespace tablier::tree {

/// The index of the edge to play: the most visited, unless a proof knows better.
int most_trusted(const Tree& tree, const Node& node);

/// The root's best `lines` moves with their main lines, starting with the edge `chosen`.
Analysis report(const Tree& tree, int chosen, int lines);

}  // namespace tablier::tree
