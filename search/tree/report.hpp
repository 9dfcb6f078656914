#pragma once

#include "search/tree/tree.hpp"
#include "search/turn.hpp"

namespace tablier::tree {

/// The index of the edge to play: the most visited, unless a proof knows better.
int most_trusted(const Tree& tree, const Node& node);

/// Moves a policy's weight off the edges that are proven worse than others, and makes its sum 1.
void apply_proofs(const Node& node, std::span<float> policy);

/// The root's best `lines` moves with their main lines, starting with the edge `chosen`.
Analysis report(const Tree& tree, int chosen, int lines);

}  // namespace tablier::tree
