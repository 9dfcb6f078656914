"""One seat of any game as a Gymnasium environment, against Tablier's agents.

Importing this registers "Tablier-v0", for `gymnasium.make` and `gymnasium.make_vec`.
"""

import operator
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tablier._arena import Function, _game
from tablier._core import Agent, Game, State
from tablier._episode import Episode, action_space, checked_render_mode, observation_space

__all__ = ["Env"]

Observation = NDArray[np.float32]
_MOST_STARTS = 100


class Env(gymnasium.Env[Observation, Any]):
    """The learner has one seat, and `opponent` all the others, a partner's included.

    `opponent` is an agent's spec, or a function as in `tablier.match`. Without a `seat`, each reset
    draws one. An action that the mask forbids loses the game, or raises ValueError if `strict`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: Game | str,
        opponent: str | Function = "greedy",
        *,
        seat: int | None = None,
        strict: bool = False,
        render_mode: str | None = None,
    ) -> None:
        self.game = _game(game)
        if not (isinstance(opponent, str) or callable(opponent)):
            raise TypeError(f"an opponent is a spec or a function, not {opponent!r}")
        if seat is not None and not 0 <= operator.index(seat) < self.game.seats:
            raise ValueError(f"seat must be from 0 to {self.game.seats - 1}, not {seat}")
        self.observation_space = observation_space(self.game)
        self.action_space = action_space(self.game)
        self.render_mode = checked_render_mode(render_mode)
        # An agent may remember what it has seen, so no two seats share one.
        self._opponents = [
            Agent(self.game, opponent) if isinstance(opponent, str) else opponent
            for _ in range(self.game.seats - 1)
        ]
        self._fixed_seat, self._strict = seat, strict
        self._seat = 0
        self._started: Episode | None = None

    @property
    def _episode(self) -> Episode:
        if self._started is None:
            raise gymnasium.error.ResetNeeded("call reset first")
        return self._started

    @property
    def view(self) -> State:
        """A copy of what the learner sees of the game."""
        return self._episode.state.view(self._seat)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        for _ in range(_MOST_STARTS):
            drawn = int(self.np_random.integers(self.game.seats))
            self._seat = drawn if self._fixed_seat is None else self._fixed_seat
            for opponent in self._opponents:
                if isinstance(opponent, Agent):
                    opponent.reset(self.np_random.integers(2**63))
            self._started = Episode(self.game, self.np_random, strict=self._strict)
            self._let_opponents_play()
            if not self._episode.over:
                return self._episode.state.observation(self._seat), self._info()
        raise ValueError(f"{self.game.spec} ends before seat {self._seat} acts; raise max-plies")

    def step(self, action: Any) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if episode.over:
            raise gymnasium.error.ResetNeeded("the game is over; call reset")
        if episode.state.actor != self._seat:
            raise gymnasium.error.ResetNeeded("an opponent has failed to move; call reset")
        episode.play_action(action)
        self._let_opponents_play()
        seen, reward = episode.state.observation(self._seat), episode.reward(self._seat)
        return seen, reward, episode.terminated, episode.truncated, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, under the name that sb3-contrib's MaskablePPO asks for."""
        return self._episode.mask(self._seat).view(np.bool_)

    def render(self) -> Any:
        return str(self.view) if self.render_mode == "ansi" else None

    def _let_opponents_play(self) -> None:
        episode = self._episode
        while not episode.over and (seat := episode.state.actor) != self._seat:
            opponent = self._opponents[(seat - self._seat) % self.game.seats - 1]
            if isinstance(opponent, Agent):
                episode.play_move(opponent.choose(episode.state))
            else:
                episode.play_move(opponent(episode.state.view(seat)))

    def _info(self) -> dict[str, Any]:
        info: dict[str, Any] = {"seat": self._seat, "illegal": self._episode.offender is not None}
        if self.game.num_actions:
            info["action_mask"] = self._episode.mask(self._seat)
        return info


gymnasium.register("Tablier-v0", entry_point="tablier.gymnasium:Env")
