"""What the environments of Gymnasium and of PettingZoo share."""

import operator
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablier._core import Game, State


def observation_space(game: Game) -> spaces.Box:
    return spaces.Box(0, 1, game.observation_shape, np.float32)


def action_space(game: Game) -> spaces.Space[Any]:
    if game.num_actions:
        return spaces.Discrete(game.num_actions)
    return spaces.Box(-1, 1, (3,), np.float32)


def checked_render_mode(mode: str | None) -> str | None:
    if mode not in (None, "ansi"):
        raise ValueError(f'render_mode must be None or "ansi", not {mode!r}')
    return mode


class Episode:
    """One game, in which chance plays by itself."""

    def __init__(self, game: Game, rng: np.random.Generator, *, strict: bool) -> None:
        self._seed = int(rng.integers(2**63))
        self._strict = strict
        self.offender: int | None = None
        """The seat that ended the game by an illegal action."""
        self.state: State = game.start()
        self.state.settle(self._seed)

    @property
    def over(self) -> bool:
        return self.state.over or self.offender is not None

    @property
    def truncated(self) -> bool:
        return self.state.ending == "capped"

    @property
    def terminated(self) -> bool:
        return self.over and not self.truncated

    def reward(self, seat: int) -> float:
        if self.offender is not None:
            return -1.0 if seat == self.offender else 0.0
        return 2 * float(self.state.scores()[seat]) - 1 if self.over else 0.0

    def mask(self, seat: int) -> NDArray[np.int8]:
        """Of the type that `Discrete.sample` takes."""
        if self.over or seat != self.state.actor:
            return np.zeros(self.state.game.num_actions, np.int8)
        return self.state.action_mask().view(np.int8)

    def play_move(self, move: Any) -> None:
        self.state.play(move)
        self.state.settle(self._seed)

    def play_action(self, action: Any) -> None:
        if not self.state.game.num_actions:
            action = np.clip(action, -1, 1)  # A Gaussian policy knows no bounds.
        elif not self._strict and self._forbids(operator.index(action)):
            self.offender = self.state.actor
            return
        self.state.play_action(action)
        self.state.settle(self._seed)

    def _forbids(self, action: int) -> bool:
        """A number that is no action at all is left to be refused."""
        mask = self.state.action_mask()
        return 0 <= action < len(mask) and not mask[action]
