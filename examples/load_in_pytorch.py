"""Loads a Tablier network and a run's exported samples in PyTorch, and prints the value loss.

    python load_in_pytorch.py runs/moulin/best.safetensors samples.safetensors
"""

import sys

import torch
from safetensors.torch import load_file
from torch.nn import functional

Tensors = dict[str, torch.Tensor]


def forward(net: Tensors, samples: Tensors) -> tuple[torch.Tensor, torch.Tensor]:
    """Each sample's outputs, from 0 to 1, and each move's logit."""

    def sum_rows(matrix: str, rows: str, offsets: str) -> torch.Tensor:
        return functional.embedding_bag(
            samples[rows].long(), net[matrix], samples[offsets][:-1], mode="sum"
        )

    def linear(name: str, layer: torch.Tensor) -> torch.Tensor:
        return functional.linear(layer, net[f"{name}.weight"], net[f"{name}.bias"])

    sums = sum_rows("input.weight", "features", "feature_offsets") + net["input.bias"]
    first = sums.clamp(0, 1).square()
    layer = first
    for number in range(sum(name.startswith("hidden.") for name in net) // 2):
        layer = linear(f"hidden.{number}", layer).relu()

    moves = sum_rows("moves.weight", "move_features", "move_feature_offsets").relu()
    queries = linear("query", first).repeat_interleave(samples["move_offsets"].diff(), dim=0)
    return linear("output", layer).sigmoid(), (moves * queries).sum(dim=1)


if __name__ == "__main__":
    network = {name: weights.float() for name, weights in load_file(sys.argv[1]).items()}
    data = load_file(sys.argv[2])
    outputs, logits = forward(network, data)
    loss = functional.binary_cross_entropy(outputs[:, 0], data["targets"][:, 0])
    print(f"{len(outputs)} samples, {len(logits)} moves, value loss {loss:.4f}")
