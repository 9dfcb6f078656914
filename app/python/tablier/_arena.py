"""Matches and ratings, which give the fields that the command line prints under --json."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, SupportsIndex

from tablier import _core
from tablier._errors import WrongTypeError
from tablier._search import Model

Function = Callable[[_core.State], SupportsIndex | str]
"""A player written in Python: from its seat's view of a state to a move or a move's text."""

Player = str | Model | Function | tuple[str, Function]

_GAMES_AT_ONCE = 64


def _entrant(player: Player) -> str | Model | tuple[str, Function]:
    if isinstance(player, (str, Model)):
        return player
    if callable(player):
        return getattr(player, "__name__", type(player).__name__), player
    if not (isinstance(player, tuple) and len(player) == 2 and callable(player[1])):
        raise WrongTypeError(
            f"a player is a spec, a function or (name, function), or a Model, not {player!r}"
        )
    return str(player[0]), player[1]


def _game(game: _core.Game | str) -> _core.Game:
    if not isinstance(game, (_core.Game, str)):
        raise TypeError(f"a game is a Game or its spec, not {game!r}")
    return _core.Game(game) if isinstance(game, str) else game


def _threads(wanted: int | None, entrants: Sequence[object], time: float | None) -> int:
    if wanted is not None:
        return wanted
    if any(isinstance(entrant, tuple) for entrant in entrants):
        return 1
    if time is None and any(isinstance(entrant, Model) for entrant in entrants):
        return _GAMES_AT_ONCE
    return len(os.sched_getaffinity(0))


def _judge(luck: bool | str | os.PathLike[str]) -> bytes:
    if isinstance(luck, bool):
        return b"shipped" if luck else b""
    return os.fsencode(luck)


def match(
    game: _core.Game | str,
    *players: Player,
    games: int = 120,
    seed: int = 1,
    threads: int | None = None,
    time: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    openings: str | os.PathLike[str] = "",
    opening_plies: int | None = None,
    records: bool = True,
    luck: bool | str | os.PathLike[str] = False,
) -> dict[str, Any]:
    """Fills the seats with the players in turn, rotates them, and sums up the games.

    The keywords are the flags of `tablier match`. By default all cores play, or only the calling
    thread if a function does. Unless `records` is false, the result has every game under that key.
    `luck` is True for `--luck`, or the network of `--luck-net`. With a Model and no `time`, 64
    threads play by default, so that its calls are batched over as many games.
    """
    entrants = [_entrant(player) for player in players]
    summary, lines = _core.match(
        _game(game),
        entrants,
        games=games,
        seed=seed,
        threads=_threads(threads, entrants, time),
        time=time,
        nodes=nodes,
        depth=depth,
        openings=os.fsencode(openings),
        opening_plies=opening_plies,
        records=bool(records),
        luck=_judge(luck),
    )
    result: dict[str, Any] = json.loads(summary)
    if records:
        result["records"] = [json.loads(line) for line in lines]
    return result


def gauge(
    game: _core.Game | str,
    player: Player,
    *,
    margin: float | None = None,
    games: int | None = None,
    seed: int = 1,
    threads: int | None = None,
    time: float | None = None,
    nodes: int | None = None,
    depth: int | None = None,
    luck: bool | str | os.PathLike[str] = False,
) -> dict[str, Any]:
    """Rates a player on the game's fixed scale, where greedy has 1000, against the rungs near it.

    It stops at a 95% `margin` or after `games`; with neither, at a margin of 50. The result has
    `elo` and `error`. Past an end of the ladder they are None, and `above` or `below` has a bound.
    The other keywords are as in `match`.
    """
    entrants = [_entrant(player)]
    result: dict[str, Any] = json.loads(
        _core.gauge(
            _game(game),
            entrants,
            margin=margin,
            games=games,
            seed=seed,
            threads=_threads(threads, entrants, time),
            time=time,
            nodes=nodes,
            depth=depth,
            luck=_judge(luck),
        )
    )
    return result


def engine(game: _core.Game | str, player: Player, *, seed: int = 1) -> None:
    """Offers a player over UGI on the standard streams, as `tablier engine` does, until `quit`.

    What Python prints meanwhile goes to the error output.
    """
    with contextlib.redirect_stdout(sys.stderr):
        _core.engine(_game(game), _entrant(player), seed)


Source = str | os.PathLike[str] | Mapping[str, Any]
"""A file of results, or a result of `match`."""


def _is_source(item: object) -> bool:
    return isinstance(item, (str, os.PathLike)) or (isinstance(item, Mapping) and "records" in item)


def _spread(sources: Iterable[Source | Iterable[Source]]) -> Iterator[Source]:
    """Opens up lists of files and matches, and makes a match of each list of records."""
    for source in sources:
        if isinstance(source, (str, os.PathLike, Mapping)):
            yield source
            continue
        items = list(source)
        yield from filter(_is_source, items)
        yield {"records": [item for item in items if not _is_source(item)]}


def rate(
    *sources: Source | Iterable[Source],
    anchors: Mapping[str, float] | None = None,
    plain: bool = False,
    game: str = "",
    encoding: str = "",
) -> dict[str, Any]:
    """Fits ratings to files of results, results of `match` and lists of records, all together.

    `anchors` fixes the ratings of some players; the other keywords are as in `tablier rate`.
    """
    if not sources:
        raise ValueError("there is nothing to rate; give a file, a match or a list of records")
    if anchors and not hasattr(anchors, "items"):
        raise TypeError(f"anchors maps names to ratings, and is not a {type(anchors).__name__}")
    paths = []
    batches = []
    for source in _spread(sources):
        if isinstance(source, (str, os.PathLike)):
            paths.append(os.fsencode(source))
        elif "records" not in source:
            raise ValueError("a match needs its records to be rated, and a record goes in a list")
        elif records := list(source["records"] or ()):
            if not all(isinstance(record, Mapping) for record in records):
                raise WrongTypeError("a record is a dict, as in the records of a match")
            batches.append([json.dumps(record, separators=(",", ":")) for record in records])
    fixed = [f"{name}={elo}" for name, elo in (anchors or {}).items()]
    ratings: dict[str, Any] = json.loads(_core.rate(paths, batches, fixed, plain, game, encoding))
    return ratings
