"""Any game as an AEC environment of PettingZoo."""

from pettingzoo import AECEnv

from tablier._turns import Turns

__all__ = ["Env"]


class Env(Turns, AECEnv):  # type: ignore[misc]
    """Seat 0 is the agent "player_0", and so on. Chance plays by itself.

    An action that the mask forbids loses the game, or raises ValueError if `strict`.
    """
