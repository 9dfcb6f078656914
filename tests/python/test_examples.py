import json
import math
import sys
from importlib import import_module
from pathlib import Path

import pytest
import torch

import tablier

EXAMPLES = Path(__file__).parents[2] / "examples/python"
sys.path.append(str(EXAMPLES))
torch.set_num_threads(1)

SMALL = {"alphazero": "--sims 4 --channels 8 --blocks 1", "ppo": "--width 64"}


def run(name: str, arguments: str, out: Path, capsys: pytest.CaptureFixture[str]) -> list[dict]:
    import_module(name).main([*f"{SMALL[name]} {arguments}".split(), "--out", str(out)])
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


@pytest.mark.parametrize(
    ("name", "game", "arguments"),
    [
        ("alphazero", "puluc", "--iterations 14 --gauge-games 400"),
        ("ppo", "dominoes", "--iterations 40 --size 256 --gauge-games 2000"),
    ],
)
def test_an_example_learns_in_seconds(name, game, arguments, tmp_path, capsys) -> None:
    out = tmp_path / "network.pt"
    first, *_, last = run(name, f"{game} {arguments}", out, capsys)
    assert last["elo"] - last["error"] > first["elo"] + first["error"]
    saved = tablier.Model(import_module(name).load(out).evaluate, sims=0)
    played = tablier.match(game, saved, "random", games=2000)["agents"][0]
    assert played["score"] - played["score_error"] > 0.5


# Symmetries that depend on the seat, compound moves with dice, partners, and five seats.
@pytest.mark.parametrize("game", ["lontu-holo", "backgammon", "toc", "president:players=5"])
@pytest.mark.parametrize("name", SMALL)
def test_an_example_takes_other_games(name, game, tmp_path, capsys) -> None:
    out = tmp_path / "network.pt"
    _, last = run(name, f"{game} --iterations 1 --size 2 --gauge-games 0", out, capsys)
    assert last["value_loss"] == pytest.approx(math.log(2), abs=0.1)  # It knows nothing yet.
    assert last.get("policy_loss", 0) < 10  # An illegal action in a target would cost 1e9.


@pytest.mark.parametrize("name", SMALL)
def test_an_example_is_under_200_lines(name) -> None:
    assert len((EXAMPLES / f"{name}.py").read_text(encoding="utf-8").splitlines()) < 200
