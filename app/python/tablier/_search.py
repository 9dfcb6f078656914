"""Tree search with a network of the user's."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass
from numbers import Real
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from tablier import _core
from tablier._errors import WrongTypeError

Evaluate = Callable[[NDArray[np.float32], NDArray[np.bool_]], tuple[ArrayLike, ArrayLike]]
"""From rows of observations and masks to rows of logits and of values, the observer's first."""


def _checked(given: ArrayLike, noun: str, shape: tuple[int, ...]) -> NDArray[np.generic]:
    array = np.asarray(given)
    if array.dtype.kind not in "biuf":
        raise WrongTypeError(f"evaluate: the {noun} must be real numbers, not {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"evaluate: the {noun} must have the shape {shape}, not {array.shape}")
    return array


@dataclass(frozen=True)
class Model:
    """A network with its search, as a player for `match`, `gauge` and `engine`. See `search`."""

    evaluate: Evaluate
    kind: Literal["gumbel", "puct"] = "gumbel"
    sims: int = 32
    noise: float = 0
    width: int = 16
    name: str = "model"

    def __post_init__(self) -> None:
        for field, kind, wanted in (
            ("evaluate", Callable, "a function"),
            ("noise", Real, "a number"),
            ("name", str, "a string"),
        ):
            if not isinstance(getattr(self, field), kind):  # type: ignore[arg-type]
                raise WrongTypeError(f"{field} must be {wanted}, not {getattr(self, field)!r}")
        if self.kind not in ("gumbel", "puct"):
            raise ValueError(f'kind must be "gumbel" or "puct", not {self.kind!r}')

    def _answer(
        self, observations: NDArray[np.float32], masks: NDArray[np.bool_], seats: int
    ) -> tuple[NDArray[np.generic], NDArray[np.generic]]:
        """What the compiled search calls."""
        rows, actions = masks.shape
        answer = self.evaluate(observations, masks)
        if not (isinstance(answer, (tuple, list)) and len(answer) == 2):
            raise WrongTypeError(f"evaluate must return (logits, values), not {answer!r:.60}")
        logits = _checked(answer[0], "logits", (rows, actions))
        return logits, _checked(answer[1], "values", (rows, seats))


@dataclass(frozen=True, eq=False)
class SearchResult:
    """What `search` found, with a row for each game."""

    action: NDArray[np.int32]
    policy: NDArray[np.float32]
    value: NDArray[np.float32]
    visits: NDArray[np.int32]


def search(
    batch: _core.Batch,
    evaluate: Evaluate,
    kind: Literal["gumbel", "puct"] = "gumbel",
    sims: int = 32,
    *,
    noise: float = 0,
    width: int = 16,
    seed: int | None = None,
) -> SearchResult:
    """Searches for the next action in each game of a batch, which stays as it is.

    `evaluate(observations, masks)` gets at most one leaf of each game, and returns `(logits,
    values)`: a logit for each action, and a value from 0 to 1 for each seat, the observer first.
    `noise` and `width` are as in the agents `gumbel` and `puct`. Without a `seed`, each call draws
    its own.
    """
    if not isinstance(batch, _core.Batch):
        raise TypeError(f"search takes a Batch, not {type(batch).__name__}")
    model = Model(evaluate, kind, sims, noise, width)
    return SearchResult(*_core.search(batch, model, secrets.randbits(64) if seed is None else seed))
