"""Measures how many steps a batch makes in a second of one core."""

import argparse
import time
from collections.abc import Callable

import numpy as np

import tablier


def steps_per_second(step: Callable[[], object], size: int, seconds: float) -> float:
    start, calls = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        step()
        calls += 1
    return calls * size / spent


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="moulin")
    parser.add_argument("--size", type=int, default=1024)
    parser.add_argument("--seconds", type=float, default=1, help="for each figure")
    options = parser.parse_args()
    game = tablier.Game(options.game)
    batch = tablier.Batch(game, options.size)
    rng = np.random.default_rng(1)

    def picked_in_numpy() -> object:
        moves, starts = batch.legal_moves()
        return batch.step(moves[rng.integers(starts[:-1], starts[1:])])

    def by_actions() -> object:
        seen = batch.observations(), batch.action_masks()
        return seen, batch.step_actions(batch.random_actions())

    ways: dict[str, Callable[[], object]] = {
        "random moves": lambda: batch.step(batch.random_moves()),
        "random moves, with features": lambda: (batch.features(), batch.step(batch.random_moves())),
    }
    if game.kind != "pucks":
        ways["moves picked in NumPy"] = picked_in_numpy
        ways["random actions, with masks and observations"] = by_actions
    for name, step in ways.items():
        print(f"{steps_per_second(step, options.size, options.seconds):12,.0f} a second: {name}")


if __name__ == "__main__":
    main()
