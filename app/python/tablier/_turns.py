"""All of the PettingZoo environment that needs no PettingZoo."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tablier._arena import _game
from tablier._core import Game
from tablier._episode import Episode, action_space, checked_render_mode, observation_space


def _with_mask(game: Game) -> spaces.Dict:
    parts: dict[str, spaces.Space[Any]] = {"observation": observation_space(game)}
    if game.num_actions:
        parts["action_mask"] = spaces.Box(0, 1, (game.num_actions,), np.int8)
    return spaces.Dict(parts)


class Turns:
    """The agent-environment cycle of a game. Seat 0 is the agent "player_0", and so on."""

    def __init__(
        self, game: Game | str, *, strict: bool = False, render_mode: str | None = None
    ) -> None:
        self.game = _game(game)
        self.render_mode = checked_render_mode(render_mode)
        self.metadata = {
            "name": self.game.layout,
            "render_modes": ["ansi"],
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.seats)]
        self.observation_spaces = {agent: _with_mask(self.game) for agent in self.possible_agents}
        self.action_spaces = {agent: action_space(self.game) for agent in self.possible_agents}
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._strict = strict
        self._rng = np.random.default_rng()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._rng = np.random.default_rng(seed)
        self._episode = Episode(self.game, self._rng, strict=self._strict)
        self.agents = list(self.possible_agents)
        self._report()

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        seat = self._seats[agent]
        seen: dict[str, NDArray[Any]] = {"observation": self._episode.state.observation(seat)}
        if self.game.num_actions:
            seen["action_mask"] = self._episode.mask(seat)
        return seen

    def step(self, action: Any) -> None:
        """Once the game is over, each agent in turn steps with None, and leaves."""
        if not self._episode.over:
            self._episode.play_action(action)
            self._report()
            return
        if action is not None or not self.agents:
            raise ValueError("the game is over: each agent steps once with None; then call reset")
        self.agents.remove(self.agent_selection)
        self._report()
        self.rewards = dict.fromkeys(self.agents, 0.0)

    def render(self) -> str | None:
        """The whole table, with every hand."""
        return str(self._episode.state) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _report(self) -> None:
        episode, seats = self._episode, self._seats
        # Only the end gives a reward, so it is also the sum since an agent last acted.
        self._cumulative_rewards = {agent: episode.reward(seats[agent]) for agent in self.agents}
        self.rewards = dict(self._cumulative_rewards)
        self.terminations = dict.fromkeys(self.agents, episode.terminated)
        self.truncations = dict.fromkeys(self.agents, episode.truncated)
        self.infos = {agent: {"illegal": episode.offender == seats[agent]} for agent in self.agents}
        if not episode.over:
            self.agent_selection: str = self.possible_agents[episode.state.actor]
        elif self.agents:
            self.agent_selection = self.agents[0]
