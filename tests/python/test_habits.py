import copy
import json
import pickle
import pydoc
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pytest

import tablier


def step(batch: tablier.Batch) -> list[np.ndarray]:
    seen = [batch.observations(), batch.final_observations()]
    if batch.game.kind == "pucks":
        return [*seen, *batch.step(batch.random_moves())]
    return [*seen, *batch.step_actions(batch.random_actions())]


def restored(kind: type, text: str) -> object:
    made = kind.__new__(kind)
    made.__setstate__(text)
    return made


@pytest.mark.parametrize("name", tablier.games())
def test_a_pickled_batch_goes_on_as_the_original_does(name: str) -> None:
    batch = tablier.Batch(f"{name}:max-plies=25", 3)
    twin = copy.deepcopy(batch)
    for count in range(90):
        if count % 5 == 0:
            twin = pickle.loads(pickle.dumps(twin))
        assert all(map(np.array_equal, step(batch), step(twin)))


@pytest.mark.parametrize("name", tablier.games())
def test_states_and_views_pickle_whole(name: str) -> None:
    batch = tablier.Batch(name, 1)
    for _ in range(40):
        step(batch)
        whole = batch.state(0)
        for state in (whole, whole.view(0), whole.view(1).sample_world(1)):
            again = pickle.loads(pickle.dumps(state))
            assert again == state and hash(again) == hash(state)
            assert (again.history, again.plies) == (state.history, state.plies)
            assert np.array_equal(again.observation(), state.observation())


def test_a_pickle_keeps_the_repetitions_and_the_cap() -> None:
    state = tablier.Game("dames").start("W:WK46:BK1")
    for move in ["46-41", "1-6", "41-46", "6-1"] * 2:
        assert not state.over
        state = pickle.loads(pickle.dumps(state))
        state.play(move)
    assert state.ending == "repetition"
    capped = tablier.Game("dominoes:max-plies=1").start()
    capped.settle(1)
    capped.play(capped.random_move(1))
    assert pickle.loads(pickle.dumps(capped.view(0))).ending == "capped"


@pytest.mark.parametrize("protocol", range(pickle.HIGHEST_PROTOCOL + 1))
def test_every_protocol_serves(protocol: int) -> None:
    game = tablier.Game("toc")
    made = pickle.loads(pickle.dumps([game, game.start(), tablier.Batch(game, 2)], protocol))
    assert made[:2] == [game, game.start()] and len(made[2]) == 2


def test_the_texts_of_version_1_open() -> None:
    texts = json.loads((Path(__file__).parents[1] / "fixtures/pickles-1.json").read_bytes())
    state, batch = restored(tablier.State, texts["state"]), restored(tablier.Batch, texts["batch"])
    assert (state.history, state.pending_actions) == (["@31"], [44])
    assert [batch.state(index).history for index in (0, 1)] == [["a1"], []]
    assert list(batch.final_observations().any(axis=(1, 2, 3))) == [False, True]


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("state\n1\n", "state\n2\n", "newer release"),
        ("tablier-state", "tablier-batch", "not a tablier-state"),
        ("a1\n\n", "a1 a1\n\n", "illegal move"),
        ("a1\n\n", "a1\n0\n", "illegal action"),
        ("a1\n\n", "a1\n", "cut short"),
        ("unfinished", "rules", "not how this game stands"),
    ],
)
def test_a_damaged_pickle_is_refused(old: str, new: str, why: str) -> None:
    state = tablier.Game("moulin").start()
    state.play("a1")
    with pytest.raises(ValueError, match=why):
        restored(tablier.State, state.__getstate__().replace(old, new))


def test_games_compare_by_their_options_and_states_by_their_positions() -> None:
    games = [tablier.Game(spec) for spec in ("moulin", "morris:flying=true", "moulin:flying=false")]
    assert len(set(games)) == 2 and games[0] == games[1] != "moulin"
    one, other = games[0].start(), games[1].start()
    assert one != games[2].start()
    for first, second in zip(["a1", "a7", "d1", "d7"], ["d1", "d7", "a1", "a7"], strict=True):
        one.play(first)
        other.play(second)
    assert len({one, other}) == 1
    one.play_action(576 + 2)
    assert one != other


def test_help_shows_the_types_and_the_words_of_the_stubs() -> None:
    page = pydoc.plain(pydoc.render_doc(tablier.State))
    assert "play(move: SupportsIndex | str)" in page and "A refusal changes nothing" in page
    for kind in (tablier.Game, tablier.State, tablier.Batch, tablier.Agent):
        for member in (getattr(kind, name) for name in dir(kind) if not name.startswith("_")):
            assert member.__doc__.rstrip().endswith("."), member
    assert "names of the games" in tablier.games.__doc__


def test_features_go_by_the_name_of_their_set() -> None:
    batch = tablier.Batch("moulin", 2)
    game = batch.game
    assert game.feature_set == "moulin-1"
    assert game.feature_sets["moulin-1"] == (game.inputs, game.move_inputs)
    for ask in (batch.features, batch.move_features, game.start().features):
        assert np.array_equal(ask("moulin-1"), ask())
        with pytest.raises(ValueError, match="moulin-1"):
            ask("moulin-0")


@pytest.mark.parametrize(
    "call",
    [
        lambda: tablier.Game(3),
        lambda: tablier.Game("moulin").start().play(1.0),
        lambda: tablier.Game("moulin").start().play_action("a1"),
        lambda: tablier.Game("shuffleboard").start().play_action("100/0/100"),
        lambda: tablier.Batch("moulin", "2"),
        lambda: tablier.Batch("moulin", 1).step(np.zeros(1)),
        lambda: tablier.Batch("moulin", 1).step_actions(np.ones(1, bool)),
        lambda: tablier.Batch("moulin", 1).features(1),
        lambda: tablier.Agent("moulin", "random").choose("start"),
        lambda: tablier.match(None, "random", "random"),
        lambda: tablier.match("moulin", 3, "random"),
        lambda: tablier.match("moulin", lambda _: None, "random"),
        lambda: tablier.match("moulin", "random", "random", time="soon"),
        lambda: tablier.match("moulin", "random", "random", games=2.0),
        lambda: tablier.rate(3),
        lambda: tablier.rate([3]),
        lambda: tablier.rate([], anchors=["random"]),
    ],
)
def test_a_wrong_type_is_a_type_error(call: Callable[[], object]) -> None:
    with pytest.raises(TypeError):
        call()
