"""Seventeen traditional games, their agents, matches and ratings.

Bad input raises ValueError, or TypeError where the type itself is wrong.
"""

from tablier._arena import Function, gauge, match, rate
from tablier._core import CHANCE, NOBODY, VERSION, Agent, Batch, Game, State, agents, games

__version__ = VERSION
__all__ = [
    "CHANCE",
    "NOBODY",
    "Agent",
    "Batch",
    "Function",
    "Game",
    "State",
    "agents",
    "games",
    "gauge",
    "match",
    "rate",
]
