import pickle
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest

import tablier

KINDS = ["gumbel", "puct"]
NUMBERED = [name for name in tablier.games() if tablier.Game(name).num_actions]


def flat(seats: int = 2) -> tablier.Evaluate:
    return lambda _, masks: (np.zeros(masks.shape), np.full((len(masks), seats), 0.5))


def counting(observations: np.ndarray, masks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """In moulin, the side with more men is ahead. A man that is about to be removed is gone."""
    men = np.rint(observations[:, :2].sum(axis=(2, 3)) + 9 * observations[:, 3:5, 0, 0])
    own = 0.5 + (men[:, 0] - men[:, 1] + observations[:, 5, 0, 0]) / 16
    return np.zeros(masks.shape), np.stack([own, 1 - own], axis=1)


def moulin_after(*tokens: str) -> tablier.Batch:
    batch = tablier.Batch("moulin", 1)
    for token in tokens:
        batch.step([batch.state(0).parse_move(token)])
    return batch


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("spec", NUMBERED)
def test_a_search_gives_legal_actions_and_leaves_the_batch(spec: str, kind: Any) -> None:
    batch = tablier.Batch(spec, 3)
    for step in range(12):
        before, masks = pickle.dumps(batch), batch.action_masks()
        found = tablier.search(batch, flat(batch.game.seats), kind, 6, noise=0.5, seed=step)
        assert pickle.dumps(batch) == before
        assert not found.policy[~masks].any() and not found.visits[~masks].any()
        assert np.allclose(found.policy.sum(axis=1), 1)
        assert (found.visits.sum(axis=1) == 6).all()
        assert found.value.shape == (3, batch.game.seats)
        batch.step_actions(found.action)


@pytest.mark.parametrize("kind", KINDS)
def test_either_seat_closes_a_mill_and_then_removes_a_man(kind: Any) -> None:
    for played in (["a1", "b2", "d1", "f6"], ["c4", "a1", "b2", "d1", "f6"]):
        batch = moulin_after(*played)
        found = tablier.search(batch, counting, kind, 800, width=24, seed=1)
        assert found.action[0] == 576 + 2  # g1
        assert found.value[0, 0] > 0.5 > found.value[0, 1]
        batch.step_actions(found.action)
        assert tablier.search(batch, counting, kind, seed=1).action[0] >= 600


def test_the_roots_come_first_and_then_a_leaf_of_each_game_for_each_simulation() -> None:
    batch, seen = tablier.Batch("moulin", 5), []
    batch.step_actions(batch.random_actions())

    def evaluate(observations: np.ndarray, masks: np.ndarray) -> Any:
        seen.append(observations)
        return flat()(observations, batch.action_masks())

    tablier.search(batch, evaluate, sims=8)
    assert [len(rows) for rows in seen] == [5] * 9
    assert (seen[0] == batch.observations()).all()


@pytest.mark.parametrize("kind", KINDS)
def test_without_simulations_the_policy_decides(kind: Any) -> None:
    logits = np.full((1, 624), -np.inf)
    logits[0, [580, 590]] = np.log([1, 3])
    found = tablier.search(moulin_after(), lambda *_: (logits, [[0.7, 0.3]]), kind, 0)
    assert found.action[0] == 590
    assert np.allclose(found.policy[0, [580, 590]], [0.25, 0.75])
    assert np.allclose(found.value, [[0.7, 0.3]])


def test_the_noise_follows_from_the_seed() -> None:
    batch = tablier.Batch("moulin", 32)
    one, other, again = (tablier.search(batch, flat(), noise=1, seed=n).action for n in (1, 2, 1))
    assert (one == again).all() and (one != other).any() and len(set(one)) > 1


def failing(_: np.ndarray, __: np.ndarray) -> Any:
    raise KeyError("mine")


@pytest.mark.parametrize(
    ("spoil", "error", "message"),
    [
        (lambda p, v: (p[:, 1:], v), ValueError, r"logits must have the shape \(4, 624\)"),
        (lambda p, v: (p, v[:, 0]), ValueError, r"values must have the shape \(4, 2\)"),
        (lambda p, v: (p * np.nan, v), ValueError, "logit of the legal action 5.. is -?nan"),
        (lambda p, v: (p, v * np.nan), ValueError, "from 0 to 1, not -?nan"),
        (lambda p, v: (p, -v), ValueError, "from 0 to 1, not -0.5"),
        (lambda p, v: (p, v.astype(str)), TypeError, "real numbers"),
        (lambda p, v: p, TypeError, r"must return \(logits, values\)"),
        (failing, KeyError, "mine"),
    ],
)
def test_a_bad_answer_in_mid_search_spoils_nothing(
    spoil: Callable[..., Any], error: type[Exception], message: str
) -> None:
    batch, calls = tablier.Batch("moulin", 4), iter(range(100))
    before, expected = pickle.dumps(batch), tablier.search(batch, counting, seed=1)

    def evaluate(observations: np.ndarray, masks: np.ndarray) -> Any:
        answer = flat()(observations, masks)
        return spoil(*answer) if next(calls) == 3 else answer

    with pytest.raises(error, match=message):
        tablier.search(batch, evaluate)
    assert pickle.dumps(batch) == before
    assert (tablier.search(batch, counting, seed=1).policy == expected.policy).all()


def test_bad_options_are_refused() -> None:
    options: list[dict[str, Any]] = [{"kind": "uct"}, {"sims": -1}, {"noise": 2}, {"width": 0}]
    for option in options:
        with pytest.raises(ValueError, match=f"{next(iter(option))} must be"):
            tablier.search(moulin_after(), flat(), **option)
    with pytest.raises(ValueError, match="no numbered actions"):
        tablier.search(tablier.Batch("shuffleboard", 1), flat())


def test_a_model_plays_the_same_games_on_any_threads() -> None:
    model = tablier.Model(counting, sims=16, name="counter")
    one, many = (tablier.match("moulin", model, "random", games=4, threads=n) for n in (1, 4))
    assert one["records"] == many["records"]
    assert one["agents"][0]["name"] == "counter" and one["agents"][0]["score"] > 0.5


def test_what_a_model_raises_ends_its_match_or_gauge() -> None:
    with pytest.raises(KeyError, match="mine"):
        tablier.match("dominoes", tablier.Model(failing), "random", games=8)
    with pytest.raises(KeyError, match="mine"):
        tablier.gauge("moulin", tablier.Model(failing), games=8)


def test_one_call_makes_a_script_an_engine() -> None:
    script = """
import numpy as np, tablier
def evaluate(observations, masks):
    print("thinking")
    return np.arange(624)[None] == 576 + 2, [[0.5, 0.5]]
tablier.engine("moulin", tablier.Model(evaluate, sims=0))
"""
    said = "ugi\nsetoption name UGI_Game value moulin:max-plies=9\nposition startpos\ngo nodes 1\n"
    done = subprocess.run(
        [sys.executable, "-c", script], input=said, capture_output=True, text=True, check=True
    )
    assert "ugiok" in done.stdout and done.stdout.endswith("bestmove g1\n")
    assert "model plays moulin, not moulin:max-plies=9" in done.stdout
    assert "thinking" in done.stderr and "thinking" not in done.stdout


def test_the_listings_of_the_manual_run() -> None:
    page = (Path(__file__).parents[2] / "docs/models.md").read_text(encoding="utf-8")
    names: dict[str, Any] = {}
    exec("\n".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)  # noqa: S102
    assert len(names["played"]["records"]) == 8
