from collections.abc import Iterable, Sequence
from os import PathLike
from typing import Final, Literal, SupportsIndex, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

VERSION: Final[str]
CHANCE: Final[int]
NOBODY: Final[int]

def games() -> list[str]:
    """The names of the games."""

def agents(game: Game | str | None = None) -> list[str]:
    """The kinds of agent, or those that suit a game."""

def load_plugin(path: str | bytes | PathLike[str] | PathLike[bytes]) -> None:
    """Adds the games and agents of a shared library, whose code it runs, unless it has done so."""

@final
class Game:
    """A game with its options chosen, such as Game("pachisi:players=2")."""

    def __init__(self, spec: str) -> None: ...
    @property
    def spec(self) -> str:
        """Its name and its options, written alike for equal games."""
    @property
    def name(self) -> str:
        """Without options."""
    @property
    def kind(self) -> Literal["deterministic", "dice", "hidden", "pucks"]:
        """What it has beside choices: nothing, dice, hidden cards or tiles, or shots."""
    @property
    def seats(self) -> int:
        """How many play."""
    @property
    def teams(self) -> list[int]:
        """Each seat's side. Partners have the same number."""
    @property
    def options(self) -> dict[str, str]:
        """The value of each option, the defaults included."""
    @property
    def rules(self) -> str:
        """Its page of the manual, in Markdown."""
    @property
    def feature_sets(self) -> dict[str, tuple[int, int]]:
        """(inputs, move_inputs) for each feature set, by its name."""
    @property
    def feature_set(self) -> str:
        """The default feature set, which a later release will not change."""
    @property
    def inputs(self) -> int:
        """How many features a position has."""
    @property
    def move_inputs(self) -> int:
        """How many features a move has."""
    @property
    def layout(self) -> str:
        """The name of its actions and observations, which never change under that name."""
    @property
    def num_actions(self) -> int:
        """How many actions there are. A puck game has 0: its action is three real numbers."""
    @property
    def observation_shape(self) -> tuple[int, ...]:
        """The number of planes, then the extents of one."""
    @property
    def symmetries(self) -> int:
        """How many there are, with the identity, which is number 0."""
    def symmetry(
        self, number: SupportsIndex, seat: SupportsIndex = 0
    ) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
        """(cells, actions): a seat's images are observation.take(cells) and mask[actions]."""
    def start(self, position: str = "start") -> State:
        """A state at the start, or at the text of a position."""

@final
class State:
    """A game in progress, with every draw rule applied, or one seat's view of it.

    Two are equal if their game, position, ending, viewer and pending actions are, whatever their
    histories. The hash changes with a move, so put a copy in a set or a dict.
    """

    @property
    def game(self) -> Game:
        """The game that it is a state of."""
    @property
    def actor(self) -> int:
        """A seat from 0, CHANCE or NOBODY."""
    @property
    def over(self) -> bool:
        """Whether the game has ended."""
    @property
    def plies(self) -> int:
        """How many moves the seats have made."""
    @property
    def ending(self) -> Literal["unfinished", "rules", "draw rule", "repetition", "capped"]:
        """How the game has ended."""
    @property
    def position(self) -> str:
        """The text that Game.start reads."""
    @property
    def history(self) -> list[str]:
        """The text of the moves and outcomes played. A view of a hidden game has none."""
    @property
    def viewer(self) -> int | None:
        """The seat whose view of a hidden game this is, or None for a whole state."""
    def copy(self) -> State:
        """A state that can be played on without changing this one."""
    def legal_moves(self) -> NDArray[np.uint64]:
        """Empty unless a seat acts. Shots can't be listed."""
    def random_move(self, seed: SupportsIndex) -> int:
        """One of the legal moves, all as likely."""
    def play(self, move: SupportsIndex | str) -> None:
        """Plays a move, or the text of a move or an outcome. A refusal changes nothing."""
    def move_text(self, move: SupportsIndex | str) -> str:
        """A legal move in the game's notation."""
    def parse_move(self, text: str) -> int:
        """The legal move that a text stands for."""
    def outcomes(self) -> dict[str, float]:
        """The ways that dice may fall here, and their odds. Deals and noise are not listed."""
    def settle(self, seed: SupportsIndex) -> None:
        """Lets chance play until a seat acts or the game is over."""
    def view(self, seat: SupportsIndex) -> State:
        """A copy without what the seat can't see."""
    def sample_world(self, seed: SupportsIndex) -> State:
        """A whole state that fits this view."""
    def features(self, feature_set: str | None = None) -> NDArray[np.uint8]:
        """Game.inputs zeroes and ones, as the seat whose turn it is sees the position."""
    def move_features(self, feature_set: str | None = None) -> NDArray[np.int32]:
        """For each legal move, a row of its active features, padded with Game.move_inputs."""
    def observation(self, seat: SupportsIndex | None = None) -> NDArray[np.float32]:
        """What a seat sees, from 0 to 1. By default it is the viewer, or else the mover."""
    def action_mask(self) -> NDArray[np.bool_]:
        """Which actions are legal. None is, unless a seat acts."""
    def play_action(self, action: SupportsIndex | ArrayLike) -> int | None:
        """Plays an action, and gives the move if that completes one. A refusal changes nothing."""
    @property
    def pending_actions(self) -> list[int]:
        """The actions so far of a move that is not complete."""
    def transformed(self, symmetry: SupportsIndex) -> State:
        """The image of the game so far under one of Game.symmetries."""
    def scores(self) -> NDArray[np.float32]:
        """What a finished game is worth to each seat, from 0 to 1."""
    def points(self) -> list[int]:
        """A finished game's own score, by seat."""

@final
class Batch:
    """Games that move in step. Chance plays by itself, and a finished game starts again."""

    def __init__(self, game: Game | str, size: SupportsIndex, seed: SupportsIndex = 1) -> None: ...
    def __len__(self) -> int: ...
    @property
    def game(self) -> Game:
        """The game that is played."""
    def actors(self) -> NDArray[np.int64]:
        """The seat that acts in each game."""
    def legal_moves(self) -> tuple[NDArray[np.uint64], NDArray[np.int64]]:
        """(moves, starts): those of game i are moves[starts[i]:starts[i + 1]]."""
    def random_moves(self) -> NDArray[np.uint64]:
        """One of each game's legal moves, all as likely."""
    def features(self, feature_set: str | None = None) -> NDArray[np.uint8]:
        """A row for each game: see State.features."""
    def move_features(self, feature_set: str | None = None) -> NDArray[np.int32]:
        """A row for each of legal_moves: see State.move_features."""
    def step(self, moves: Iterable[SupportsIndex]) -> tuple[NDArray[np.float32], NDArray[np.bool_]]:
        """Plays a move in each game. Gives (scores, done), with zeroes for games that go on."""
    def observations(self, seat: SupportsIndex | None = None) -> NDArray[np.float32]:
        """One for each game, by default for the seat that acts: see State.observation."""
    def action_masks(self) -> NDArray[np.bool_]:
        """A row for each game, of which none is empty."""
    def random_actions(self) -> NDArray[np.int32]:
        """One of each game's legal actions, all as likely."""
    def step_actions(
        self, actions: Iterable[SupportsIndex] | ArrayLike
    ) -> tuple[NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_]]:
        """Plays an action in each game. Gives (scores, terminated, truncated by max-plies)."""
    def final_observations(self, seat: SupportsIndex | None = None) -> NDArray[np.float32]:
        """The ends of the games that the last step ended, by default as their last movers saw them.

        The other games have zeroes.
        """
    def state(self, index: SupportsIndex) -> State:
        """A copy of one game."""

@final
class Agent:
    """An agent, such as Agent(game, "mcts:sims=800"). It sees only its seat's view."""

    def __init__(self, game: Game | str, spec: str, seed: SupportsIndex = 1) -> None: ...
    @property
    def name(self) -> str:
        """What results call it."""
    @property
    def spec(self) -> str:
        """Its kind and its keys."""
    def reset(self, seed: SupportsIndex) -> None:
        """Starts a game: what it does next follows from the seed."""
    def choose(self, state: State) -> int:
        """Its move for the seat that acts."""
    def policy(self, state: State) -> dict[int, float]:
        """The probability of each legal move; in a puck game, of each shot that it has tried."""
    def analyse(self, state: State, lines: SupportsIndex = 5) -> list[tuple[int, float, int]]:
        """(move, value from 0 to 1, visits) for the best moves, its own choice first."""

def match(game: Game, entrants: Sequence[object], /, **terms: object) -> tuple[str, list[str]]: ...
def gauge(game: Game, entrants: Sequence[object], /, **terms: object) -> str: ...
def analyse(state: State, /, **terms: object) -> str: ...
def review(path: bytes, lines: list[str], /, **terms: object) -> str: ...
def engine(game: Game, entrant: object, seed: SupportsIndex, /) -> None: ...
def search(
    batch: Batch, model: object, seed: SupportsIndex, /
) -> tuple[NDArray[np.int32], NDArray[np.float32], NDArray[np.float32], NDArray[np.int32]]: ...
def rate(
    paths: list[bytes],
    batches: list[list[str]],
    anchors: list[str],
    plain: bool,
    game: str,
    encoding: str,
    /,
) -> str: ...
