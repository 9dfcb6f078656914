"""Analysis and reviews, which give the fields that the command line prints under --json."""

import json
import os
from collections.abc import Iterable, Mapping
from typing import Any

from tablier import _core


def _threads(wanted: int | None) -> int:
    return len(os.sched_getaffinity(0)) if wanted is None else wanted


def analyse(
    state: _core.State,
    agent: str = "best",
    *,
    lines: int = 3,
    time: float = 1,
    rollout: int | None = None,
    rollout_agent: str = "best:depth=1",
    seed: int = 1,
    threads: int | None = None,
) -> dict[str, Any]:
    """The best `moves` of a state, as `tablier analyse` finds them.

    In backgammon each has its `chances`, `equity` and `loss`, and a decision to double has `cube`.
    Where dice are about to be thrown, `before_throw` judges the state itself. With `rollout`, the
    figures come from playing the game out that many times.
    """
    result: dict[str, Any] = json.loads(
        _core.analyse(
            state,
            agent=agent,
            lines=lines,
            time=time,
            rollout=rollout,
            rollout_agent=rollout_agent,
            seed=seed,
            threads=_threads(threads),
        )
    )
    return result


def review(
    source: str | os.PathLike[str] | Iterable[Mapping[str, Any]],
    agent: str = "best",
    *,
    nodes: int | None = None,
    depth: int | None = None,
    threads: int | None = None,
) -> dict[str, Any]:
    """Each of the `players`' error rate and luck, and each of the `games`' mistakes.

    `source` is a file of games, or the records that `match` gives.
    """
    if isinstance(source, (str, os.PathLike)):
        path, records = os.fsencode(source), []
    else:
        path, records = b"", [json.dumps(record) for record in source]
    result: dict[str, Any] = json.loads(
        _core.review(
            path, records, agent=agent, nodes=nodes, depth=depth, threads=_threads(threads)
        )
    )
    return result
