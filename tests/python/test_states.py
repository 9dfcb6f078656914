import copy
import pickle

import numpy as np
import pytest

import tablier


def leaves(state: tablier.State, depth: int) -> int:
    if depth == 0:
        return 1
    total = 0
    for move in state.legal_moves():
        child = state.copy()
        child.play(move)
        total += leaves(child, depth - 1)
    return total


def test_dames_has_its_published_perft() -> None:
    start = tablier.Game("dames").start()
    assert [leaves(start, depth) for depth in (1, 2, 3, 4)] == [9, 81, 658, 4265]


@pytest.mark.parametrize("name", tablier.games())
def test_a_game_plays_to_its_end_and_replays_from_its_text(name: str) -> None:
    game = tablier.Game(name)
    state = game.start()
    while not state.over:
        features = state.features()
        assert features.shape == (game.inputs,) and features.max() <= 1
        if state.actor == tablier.CHANCE:
            state.settle(3)
            continue
        move = state.random_move(state.plies)
        assert state.parse_move(state.move_text(move)) == move
        assert np.array_equal(state.view(state.actor).features(), features)
        state.play(move)
    assert state.actor == tablier.NOBODY
    assert len(state.scores()) == len(state.points()) == game.seats
    again = game.start()
    for token in state.history:
        again.play(token)
    assert (again.position, again.ending, str(again)) == (state.position, state.ending, str(state))


def test_a_copy_goes_its_own_way() -> None:
    state = tablier.Game("moulin").start()
    for other in (state.copy(), copy.copy(state), copy.deepcopy(state)):
        other.play("d2")
        assert (len(state.legal_moves()), len(other.legal_moves())) == (24, 23)


def test_a_copy_remembers_repetitions() -> None:
    state = tablier.Game("dames").start("W:WK47:BK4")
    for token in 2 * ["47-42", "4-9", "42-47", "9-4"]:
        assert not state.over
        state = state.copy()
        state.play(token)
    assert state.ending == "repetition"
    assert list(state.scores()) == [0.5, 0.5]


def test_two_dice_fall_in_21_ways() -> None:
    state = tablier.Game("backgammon").start()
    state.play("@31")
    assert len(state.legal_moves()) == 16
    state.play("8/5,6/5")
    odds = state.outcomes()
    assert len(odds) == 21
    assert (odds["@66"], odds["@65"]) == pytest.approx((1 / 36, 2 / 36))


def test_one_seed_does_not_repeat_one_throw() -> None:
    state = tablier.Game("backgammon").start()
    for _ in range(20):
        state.settle(1)
        state.play(state.random_move(1))
    assert len({token for token in state.history if token.startswith("@")}) > 5


def test_move_features_have_a_row_for_each_legal_move() -> None:
    game = tablier.Game("moulin")
    rows = game.start().move_features()
    assert len(np.unique(rows, axis=0)) == len(rows) == 24
    assert rows.min() >= 0 and rows.max() <= game.move_inputs


@pytest.mark.parametrize("name", ["dominoes", "president", "toc"])
def test_a_view_hides_the_other_hands(name: str) -> None:
    state = tablier.Game(name).start()
    state.settle(1)
    view = state.view(state.actor)
    assert view.history == []
    assert np.array_equal(view.legal_moves(), state.legal_moves())
    worlds = [view.sample_world(seed) for seed in range(5)]
    assert len({world.position for world in worlds}) > 1
    assert {world.view(state.actor).position for world in worlds} == {view.position}
    other = state.view((state.actor + 1) % state.game.seats)
    for call in (lambda: view.play(view.random_move(1)), other.legal_moves, other.features):
        with pytest.raises(ValueError, match="view"):
            call()


def test_a_game_keeps_its_options_through_pickle() -> None:
    game = pickle.loads(pickle.dumps(tablier.Game("Pachisi:players=2")))
    assert (game.name, game.kind, game.seats) == ("pachisi", "dice", 2)
    assert game.options["players"] == "2"


@pytest.mark.parametrize("spec", ["mulin", "", "moulin:x=1", "pachisi:players=9", "é" * 500, "\0"])
def test_a_bad_spec_is_refused(spec: str) -> None:
    with pytest.raises(ValueError):
        tablier.Game(spec)


@pytest.mark.parametrize("name", tablier.games())
def test_a_bad_move_or_position_is_refused_and_changes_nothing(name: str) -> None:
    game = tablier.Game(name)
    state = game.start()
    for _ in range(2):
        before = state.position
        for move in (-1, 2**64 - 1, 2**64, "", "@?", "é" * 99, "\ud800"):
            with pytest.raises(ValueError):
                state.play(move)
        assert state.position == before
        state.settle(1)
    for call in (state.scores, lambda: state.view(game.seats), lambda: game.start("nonsense")):
        with pytest.raises(ValueError):
            call()


def test_a_finished_game_has_a_result_and_no_moves() -> None:
    state = tablier.Game("dames").start("B:W50:B")
    assert list(state.scores()) == [1, 0]
    assert len(state.legal_moves()) == 0
    for call in (state.features, lambda: state.random_move(1), lambda: state.play(0)):
        with pytest.raises(ValueError, match="over"):
            call()


def test_shots_are_written_and_not_listed() -> None:
    state = tablier.Game("shuffleboard").start()
    state.settle(1)
    with pytest.raises(ValueError, match="listed"):
        state.legal_moves()
    state.play("200/-0.5/3900")
    assert state.actor == tablier.CHANCE
