import json
import subprocess
from pathlib import Path

import numpy as np
import pytest

import tablier

PROGRAM = Path(tablier.__file__).parents[2] / "bin" / "tablier"


def run(*words):
    return subprocess.run([PROGRAM, *map(str, words)], capture_output=True, text=True, check=False)


def label(path, game, agent, *more):
    done = run("label", game, "--agent", agent, "--games", 2, "--out", path, "--json", *more)
    assert done.returncode == 0, done.stderr
    data = dict(np.load(path))
    assert json.loads(done.stdout)["rows"] == len(data["text"])
    return data


def decision(spec):
    state = tablier.Game(spec).start()
    state.settle(1)
    return state


@pytest.mark.parametrize("spec", ["moulin", "backgammon", "dominoes", "shuffleboard"])
def test_every_agent_has_a_distribution_over_the_legal_moves(spec):
    state = decision(spec)
    needs_more = {"perfect", "reference", "ugi", "hub", "sanmill", "gnubg"}
    for kind in set(tablier.agents(spec)) - needs_more:
        limit = "" if kind in {"random", "greedy", "policy"} else ":time=0.005"
        policy = tablier.Agent(spec, kind + limit).policy(state)
        assert sum(policy.values()) == pytest.approx(1, abs=1e-5), kind
        assert min(policy.values()) >= 0
        if spec != "shuffleboard":
            assert list(policy) == state.legal_moves().tolist()


def test_policies_are_uniform_or_the_visits_or_the_choice():
    state = decision("moulin")

    def agent(spec):
        return tablier.Agent("moulin", spec)

    assert list(agent("random").policy(state).values()) == pytest.approx([1 / 24] * 24)
    visits = {move: count / 200 for move, _, count in agent("puct:sims=200").analyse(state, 24)}
    assert agent("puct:sims=200").policy(state) == pytest.approx(visits)
    assert agent("alphabeta:depth=2").policy(state)[agent("alphabeta:depth=2").choose(state)] == 1
    # Eight simulations visit eight moves at most, but the improved policy covers all.
    assert min(agent("gumbel:sims=8").policy(state).values()) > 0


@pytest.mark.parametrize("agent", ["policy", "ismcts:sims=50", "gumbel:sims=20"])
def test_a_policy_does_not_depend_on_hidden_cards(agent):
    state = decision("president")
    other = state.view(state.actor).sample_world(5)
    assert other.position != state.position
    one, two = (tablier.Agent("president", agent).policy(each) for each in (state, other))
    assert one == two


@pytest.mark.parametrize(
    ("spec", "agent"),
    [("moulin", "gumbel:sims=16"), ("backgammon", "puct:sims=16"), ("dominoes", "ismcts:sims=16")],
)
def test_each_row_is_what_the_game_shows_there(tmp_path, spec, agent):
    data = label(tmp_path / "a.npz", spec, agent)
    game = tablier.Game(spec)
    assert (data["spec"], data["layout"]) == (game.spec, game.layout)
    assert np.allclose(data["policy"].sum(axis=1), 1, atol=1e-4)
    assert not data["policy"][~data["mask"]].any()
    assert ((data["value"] >= 0) & (data["value"] <= 1)).all()
    ends = np.append(data["part"][1:] == 0, True)
    for row, text in enumerate(data["text"]):
        if data["part"][row] == 0:
            state, whole = game.start(text), game.start(text)
            whole.play(str(data["move"][row]))
            listed = slice(*data["move_offsets"][row : row + 2])
            assert data["move_policy"][listed].sum() == pytest.approx(1, abs=1e-4)
            assert all(state.move_text(str(move)) == move for move in data["moves"][listed])
        assert state.actor == data["seat"][row]
        assert (state.observation() == data["observation"][row]).all()
        assert (state.action_mask() == data["mask"][row]).all()
        state.play_action(data["action"][row])
        assert not ends[row] or state.position == whole.position


def test_the_result_starts_with_the_seat_that_acts(tmp_path):
    # Whoever moves must take the other's last man.
    (tmp_path / "won.txt").write_text("W:W28:B23\nB:W28:B23\n")
    data = label(tmp_path / "a.npz", "dames", "random", "--openings", tmp_path / "won.txt")
    assert data["result"].tolist() == [[1, 0], [1, 0]]
    assert data["game"].tolist() == [0, 1]
    assert np.isnan(data["value"]).all()
    assert data["seat"].tolist() == [0, 1]


def test_a_shot_is_three_numbers_that_play_it(tmp_path):
    data = label(tmp_path / "a.npz", "shuffleboard", "greedy")
    for text, move, action in zip(data["text"], data["move"], data["action"], strict=True):
        state = tablier.Game("shuffleboard").start(text)
        state.play_action(action)
        assert state.history == [move]


def test_a_seed_gives_one_file_on_any_number_of_threads(tmp_path):
    for name, threads, seed in [("a", 1, 7), ("b", 3, 7), ("c", 1, 8)]:
        label(tmp_path / name, "puluc", "mcts:sims=10", "--threads", threads, "--seed", seed)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert np.load(tmp_path / "a")["text"].tolist() != np.load(tmp_path / "c")["text"].tolist()


def test_labels_replace_no_other_file(tmp_path):
    np.savez(tmp_path / "mine.npz", weights=[1])
    refused = run("label", "puluc", "--agent", "random", "--out", tmp_path / "mine.npz")
    assert refused.returncode == 2
    assert np.load(tmp_path / "mine.npz")["weights"].tolist() == [1]
    label(tmp_path / "a.npz", "puluc", "random")
    assert label(tmp_path / "a.npz", "puluc", "greedy")["agent"] == "greedy"
