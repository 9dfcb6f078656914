"""Measures the simulations that a batched search makes in a second of one core, and its memory."""

import argparse
import resource
import time

import numpy as np
from numpy.typing import ArrayLike, NDArray

import tablier


def resnet_for(game: tablier.Game) -> tablier.Evaluate:
    from alphazero import ResNet  # Only this needs PyTorch.

    network = ResNet(game)
    network.eval()
    return network.evaluate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="moulin")
    parser.add_argument("--size", type=int, default=1024)
    parser.add_argument("--sims", type=int, default=64)
    parser.add_argument("--seconds", type=float, default=2)
    parser.add_argument("--resnet", action="store_true", help="search with alphazero.py's network")
    options = parser.parse_args()
    game = tablier.Game(options.game)
    batch = tablier.Batch(game, options.size)
    logits = np.zeros((options.size, game.num_actions), np.float32)
    values = np.full((options.size, game.seats), 0.5, np.float32)

    def constants(_: NDArray[np.float32], masks: NDArray[np.bool_]) -> tuple[ArrayLike, ArrayLike]:
        return logits[: len(masks)], values[: len(masks)]

    function = resnet_for(game) if options.resnet else constants
    inside = 0.0

    def timed(seen: NDArray[np.float32], masks: NDArray[np.bool_]) -> tuple[ArrayLike, ArrayLike]:
        nonlocal inside
        called = time.process_time()
        answer = function(seen, masks)
        inside += time.process_time() - called
        return answer

    start, simulations = time.process_time(), 0
    while True:
        found = tablier.search(batch, timed, sims=options.sims, noise=1, seed=simulations)
        batch.step_actions(found.action)
        simulations += int(found.visits.sum())
        if (spent := time.process_time() - start) >= options.seconds:
            break
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{100 * inside / spent:.1f}% of the time in the function")
    print(f"{simulations / spent:,.0f} simulations a second, in {megabytes:,.0f} MB at most")


if __name__ == "__main__":
    main()
