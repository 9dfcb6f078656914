import sys
import threading

import numpy as np
import pytest

import tablier


@pytest.mark.parametrize("name", tablier.games())
def test_a_batch_agrees_with_single_states(name: str) -> None:
    game = tablier.Game(f"{name}:max-plies=30")
    batch = tablier.Batch(game, 3)
    ended = 0
    for _ in range(70):
        states = [batch.state(index) for index in range(len(batch))]
        assert list(batch.actors()) == [state.actor for state in states]
        assert np.array_equal(batch.features(), [state.features() for state in states])
        if game.kind != "pucks":
            moves, starts = batch.legal_moves()
            assert np.array_equal(moves[starts[2] : starts[3]], states[2].legal_moves())
            own = states[2].move_features()
            assert np.array_equal(batch.move_features()[starts[2] :, : own.shape[1]], own)
        chosen = batch.random_moves()
        scores, done = batch.step(chosen)
        assert not scores[~done].any()
        ended += done.sum()
        for index, state in enumerate(states):
            state.play(chosen[index])
            if done[index]:
                assert batch.state(index).plies == 0
            else:
                assert batch.state(index).history[: len(state.history)] == state.history
    assert ended >= 6


def test_a_step_gives_the_scores_of_the_games_that_it_ends() -> None:
    batch = tablier.Batch(tablier.Game("moulin"), 1)
    winners = set()
    for _ in range(3000):
        state, moves = batch.state(0), batch.random_moves().tolist()
        state.play(moves[0])
        scores, done = batch.step(moves)
        assert done[0] == state.over
        if state.over:
            assert np.array_equal(scores[0], state.scores())
            winners.add(tuple(scores[0]))
    assert {(1, 0), (0, 1)} <= winners


def test_deals_follow_from_the_seed_and_the_slot() -> None:
    def deal(size: int, seed: int, slot: int) -> str:
        return tablier.Batch(tablier.Game("dominoes"), size, seed).state(slot).position

    assert deal(2, 1, 1) == deal(9, 1, 1)
    assert len({deal(2, 1, 0), deal(2, 1, 1), deal(2, 2, 1)}) == 3


def test_a_bad_step_moves_no_game() -> None:
    batch = tablier.Batch(tablier.Game("moulin"), 2)
    good = batch.random_moves()
    with pytest.raises(ValueError, match="game 1: illegal"):
        batch.step([good[0], 2**64 - 1])
    for moves in (good[:1], [], [-1, -1], good.astype(float), good.reshape(1, 2)):
        with pytest.raises(ValueError):
            batch.step(moves)
    assert batch.state(0).plies == 0


def test_sizes_and_indices_are_checked() -> None:
    game = tablier.Game("moulin")
    for size in (0, -1, 10**12):
        with pytest.raises(ValueError, match="size"):
            tablier.Batch(game, size)
    with pytest.raises(ValueError, match="index"):
        tablier.Batch(game, 2).state(2)


def test_a_step_releases_the_gil() -> None:
    batch = tablier.Batch(tablier.Game("moulin"), 20_000)
    stepping = False
    seen, finished = threading.Event(), threading.Event()

    def watch() -> None:
        while not finished.wait(0.0001):
            if stepping:
                seen.set()

    # With so long an interval, the watcher runs only when this thread lets it.
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        for _ in range(500):
            moves = batch.random_moves()
            stepping = True
            batch.step(moves)
            stepping = False
            if seen.is_set():
                break
    finally:
        finished.set()
        watcher.join()
        sys.setswitchinterval(interval)
    assert seen.is_set()
