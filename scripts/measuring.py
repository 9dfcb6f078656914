"""What the measuring scripts share: running tablier, and printing Markdown tables."""

import argparse
import json
import math
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

Json = dict[str, Any]
Job = TypeVar("Job")
Answer = TypeVar("Answer")

# Where luck hides a lead, it takes more games to show one.
BASELINE_GAMES = {"puluc": 1000, "hounds-and-jackals": 1000, "dominoes": 2000, "pachisi": 240}
BASELINE_SECONDS = 0.002
BASELINE_HEAD = ["game", "games", "against `greedy`", "against `mcts`"]


def peak_kilobytes(process: int) -> int:
    """Of a process and its children so far, added up; 0 once it has ended."""
    folder = Path(f"/proc/{process}")
    try:
        own = (folder / "status").read_text().partition("VmHWM:")[2].split()[:1]
        children = " ".join(path.read_text() for path in folder.glob("task/*/children")).split()
    except OSError:
        return 0
    return sum(map(int, own)) + sum(peak_kilobytes(int(child)) for child in children)


@dataclass(frozen=True)
class Tablier:
    """The program under measurement."""

    path: str

    def __call__(self, *arguments: object) -> Any:
        """Runs a command, and gives its JSON."""
        command = [self.path, *map(str, arguments), "--json"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise SystemExit(f"{' '.join(command)}\n{done.stderr}")
        return json.loads(done.stdout)

    def peak_megabytes(self, *arguments: object, every: float) -> float:
        """Runs a command. It reads /proc, as the figure of `wait` counts the Python that forked."""
        command = [self.path, *map(str, arguments)]
        peak = 0
        with tempfile.TemporaryFile("w+") as log:
            with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=log) as process:
                while process.poll() is None:
                    peak = max(peak, peak_kilobytes(process.pid))
                    time.sleep(every)
            if process.returncode != 0:
                log.seek(0)
                raise SystemExit(f"{' '.join(command)}\n{log.read()}")
        return peak / 1024

    def kinds(self, wanted: list[str]) -> dict[str, str]:
        """The kind of each game that is wanted, or of all."""
        known = {game["name"]: game["kind"] for game in self("games")}
        return {game: known[game.partition(":")[0]] for game in wanted or known}

    def duel(self, game: str, agent: str, opponent: str, games: int, *flags: object) -> Json:
        """A match, from the first agent's side. Deterministic games get unbalanced openings."""
        if self.kinds([game])[game] == "deterministic" and "--openings" not in flags:
            flags += ("--openings", "unbalanced")
        first: Json = self("match", game, agent, opponent, "--games", games, *flags)["agents"][0]
        return first


def on_all_cores(work: Callable[[Job], Answer], jobs: Iterable[Job]) -> Iterator[Answer]:
    """One job to a core; the answers come in order."""
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        yield from pool.map(work, jobs)


def baseline_row(tablier: Tablier, game: str, network: str) -> list[str]:
    """`best` with a network against greedy, and against mcts at equal time, on one core."""
    games = BASELINE_GAMES.get(game, 120)
    best = f"best:time={BASELINE_SECONDS},tables=false,net={network}"
    others = ("greedy", f"mcts:time={BASELINE_SECONDS}")
    duels = (tablier.duel(game, best, other, games, "--threads", 1) for other in others)
    return [game, f"{games:,}", *map(score_text, duels)]


def parser_for(description: str | None) -> argparse.ArgumentParser:
    """With the arguments that all take."""
    parser = argparse.ArgumentParser(
        description=description, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    built = Path(__file__).resolve().parent.parent / "build" / "bin" / "tablier"
    parser.add_argument("--tablier", type=Tablier, default=str(built), help="the program")
    parser.add_argument("--game", action="append", default=[], help="only this game; may repeat")
    return parser


def network_in(folder: Path | None, game: str) -> str:
    """The value of `net=`: the game's file if the folder has one, or else the shipped network."""
    path = folder / f"{game}.safetensors" if folder else None
    return str(path) if path and path.is_file() else "shipped"


def score_text(side: Json) -> str:
    """A score with its 95% margin."""
    return f"{side['score']:.3f} ± {side['score_error']:.3f}"


def lead_of(side: Json, ceiling: float) -> tuple[float, float]:
    """One of two agents' lead in Elo, and its 95% margin. `ceiling` is the most that it can score."""

    def elo(score: float) -> float:
        share = min(max(0.5 + (score - 0.5) / (2 * ceiling - 1), 1e-3), 1 - 1e-3)
        return 400 * math.log10(share / (1 - share))

    score, error = side["score"], side["score_error"]
    return elo(score), (elo(score + error) - elo(score - error)) / 2


def print_table(head: list[str], rows: Iterable[list[str]]) -> None:
    """Prints each row as soon as it is made."""
    print("| " + " | ".join(head) + " |\n" + "|---" * len(head) + "|", flush=True)
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)
