import json
import math
import os
import signal
import threading
from pathlib import Path

import pytest

import tablier


def first_move(state: tablier.State) -> int:
    return int(state.legal_moves()[0])


def test_an_agent_closes_the_mill_that_wins() -> None:
    game = tablier.Game("moulin")
    state = game.start("W:Wa1,d1,g4,b4:Ba7,d6,c3:H0,0")
    agent = tablier.Agent(game, "mcts:sims=300")
    move, value, visits = agent.analyse(state, lines=2)[0]
    assert state.move_text(move).startswith("g4-g1x") and value > 0.9 and visits > 0
    state.play(agent.choose(state))
    assert list(state.scores()) == [1, 0]


def test_an_agent_follows_from_its_seed() -> None:
    game = tablier.Game("moulin")
    agent = tablier.Agent(game, "random", seed=7)
    moves = [agent.choose(game.start()) for _ in range(9)]
    agent.reset(7)
    assert [agent.choose(game.start()) for _ in range(9)] == moves
    assert len(set(moves)) > 1


def test_an_agent_refuses_what_it_cannot_play() -> None:
    game = tablier.Game("backgammon")
    assert "shots" in set(tablier.agents()) - set(tablier.agents(game))
    with pytest.raises(ValueError, match="does not suit"):
        tablier.Agent(game, "shots")
    agent = tablier.Agent(game, "random")
    with pytest.raises(ValueError, match="chance acts"):
        agent.choose(game.start())
    with pytest.raises(ValueError, match="not moulin"):
        agent.choose(tablier.Game("moulin").start())


@pytest.mark.parametrize("threads", [1, 3])
def test_a_function_plays_the_moves_on_record(threads: int) -> None:
    result = tablier.match("moulin", first_move, "greedy", games=6, threads=threads)
    assert [agent["name"] for agent in result["agents"]] == ["first_move", "greedy"]
    assert len(result["records"]) == result["games"] == 6
    for record in result["records"]:
        state = tablier.Game(record["game"]).start()
        for token in record["moves"]:
            if record["players"][state.actor] == "first_move":
                assert token == state.move_text(first_move(state))
            state.play(token)
        assert state.points() == record["result"]["points"]


def test_a_function_sees_only_its_own_hand() -> None:
    viewers = set()

    def watch(state: tablier.State) -> str:
        viewers.add((state.viewer, state.actor))
        return state.move_text(first_move(state))

    result = tablier.match("dominoes:players=2", ("same", watch), ("same", watch), games=2)
    assert viewers == {(0, 0), (1, 1)}
    assert [agent["name"] for agent in result["agents"]] == ["same", "same-2"]


def test_names_that_differ_only_in_case_get_numbers() -> None:
    result = tablier.match("moulin", ("ada", first_move), "random:name=Ada", games=2)
    assert [agent["name"] for agent in result["agents"]] == ["ada", "Ada-2"]


@pytest.mark.parametrize("threads", [1, 3])
def test_what_a_function_raises_reaches_the_caller(threads: int) -> None:
    with pytest.raises(ZeroDivisionError):
        tablier.match("moulin", lambda _: 1 // 0, "random", threads=threads)


@pytest.mark.parametrize("answer", ["z9", 2**60, None, 1.5])
def test_a_function_must_give_a_legal_move(answer: object) -> None:
    with pytest.raises(ValueError, match="wrong"):
        tablier.match("moulin", ("wrong", lambda _: answer), "random")


@pytest.mark.parametrize(
    "terms",
    [{"games": 0}, {"threads": 0}, {"seed": -1}, {"time": math.nan}, {"openings": "no such file"}],
)
def test_bad_terms_are_refused(terms: dict[str, object]) -> None:
    with pytest.raises(ValueError, match=next(iter(terms))):
        tablier.match("moulin", "random", "random", **terms)


@pytest.mark.parametrize("players", [(), (3,), ("rnadom",), ("random",) * 3])
def test_bad_players_are_refused(players: tuple[object, ...]) -> None:
    with pytest.raises(ValueError):
        tablier.match("moulin", *players)


def test_a_match_is_the_same_on_any_threads() -> None:
    one, three = (tablier.match("puluc", "greedy", "random", games=20, threads=n) for n in (1, 3))
    assert one == three


def test_ctrl_c_stops_a_match() -> None:
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
        tablier.match("moulin", "mcts:time=600", "random")
    signal.signal(signal.SIGINT, earlier)


def test_three_wins_in_four_are_191_elo(tmp_path: Path) -> None:
    path = tmp_path / "club d'été.csv"
    path.write_text("white,black,result\nAda,Bo,1-0\nBo,Ada,0-1\nAda,Bo,1-0\nBo,Ada,1-0\n")
    best = tablier.rate(path, plain=True, anchors={"Bo": 1000})["pools"][0]["players"][0]
    assert (best["name"], best["elo"]) == ("Ada", pytest.approx(1000 + 400 * math.log10(3)))


def test_a_match_rates_alike_in_memory_and_from_a_file(tmp_path: Path) -> None:
    result = tablier.match("moulin", "greedy", "random", games=20)
    path = tmp_path / "games.jsonl"
    path.write_text("".join(json.dumps(record) + "\n" for record in result["records"]))
    ratings = tablier.rate(result)
    assert ratings == tablier.rate(path) == tablier.rate(result["records"])
    assert ratings["pools"][0]["players"][0]["name"] == "greedy"
    assert tablier.rate(result, path)["pools"][0]["sets"] == 20
    assert tablier.rate([result, path]) == tablier.rate(result, path)


def test_rate_takes_an_encoding_and_one_rule_for_names(tmp_path: Path) -> None:
    path = tmp_path / "club.csv"
    path.write_bytes("white,black,result\nČech,random,1-0\n".encode("windows-1250"))
    result = tablier.match("moulin", "greedy:name=čech", "random", games=2)
    (pool,) = tablier.rate(path, result, game="moulin", encoding="windows-1250")["pools"]
    assert {player["name"] for player in pool["players"]} == {"Čech", "random"}


def test_matches_with_one_seed_get_a_warning(capfd: pytest.CaptureFixture[str]) -> None:
    first, again, other = (
        tablier.match("puluc", "greedy", "random", games=4, seed=seed) for seed in (1, 1, 2)
    )
    capfd.readouterr()
    tablier.rate(first, other)
    assert not capfd.readouterr().err
    tablier.rate(first, again)
    assert "match 2 repeats 4 games of match 1" in capfd.readouterr().err


def test_a_spec_serves_wherever_a_game_does() -> None:
    game = tablier.Game("moulin")
    assert tablier.agents("moulin") == tablier.agents(game) != tablier.agents()
    assert tablier.Agent("moulin", "random").choose(game.start()) in game.start().legal_moves()
    assert len(tablier.Batch("moulin", 4)) == 4
    with pytest.raises(ValueError, match="moulin"):
        tablier.Batch("moulen", 4)


@pytest.mark.parametrize("source", ["no such file", {"games": 2}, [{"game": "chess"}], [3]])
def test_bad_results_are_refused(source: object) -> None:
    with pytest.raises(ValueError):
        tablier.rate(source)


def test_a_function_is_gauged_like_any_agent():
    def first_move(state):
        return state.legal_moves()[0]

    result = tablier.gauge("puluc", first_move, margin=80)
    assert result["ladder"] == "reference-puluc-1"
    assert result["error"] <= 80
    assert result["games"] == sum(rung["games"] for rung in result["rungs"])
    assert result["elo"] < tablier.gauge("puluc", "policy", games=200, luck=True)["elo"]


def test_greedy_is_gauged_at_1000():
    result = tablier.gauge("dominoes", "greedy", margin=20)
    assert abs(result["elo"] - 1000) < 40


def test_options_without_a_ladder_cannot_be_gauged():
    with pytest.raises(ValueError, match="no reference ladder"):
        tablier.gauge("dominoes:players=4", "greedy")
