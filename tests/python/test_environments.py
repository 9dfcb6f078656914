import re
import subprocess
import sys
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import tablier
from tablier._turns import Turns
from tablier.gymnasium import Env


def test_the_package_imports_neither_library() -> None:
    code = "import sys, tablier; sys.exit(bool({'gymnasium', 'pettingzoo'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", tablier.games())
def test_gymnasium_accepts_every_game(name: str) -> None:
    check_env(gymnasium.make("Tablier-v0", game=name, opponent="random").unwrapped)


@pytest.mark.parametrize("name", tablier.games())
def test_the_reward_is_the_learners_score_at_the_end(name: str) -> None:
    env = Env(f"{name}:max-plies=400", "random", strict=True)
    env.action_space.seed(1)
    seen, info = env.reset(seed=1)
    reward, terminated, truncated = 0.0, False, False
    while not (terminated or truncated):
        assert reward == 0 and env.view.actor == info["seat"]
        action = env.action_space.sample(info.get("action_mask"))
        seen, reward, terminated, truncated, info = env.step(action)
        assert np.array_equal(seen, env.view.observation(info["seat"]))
    assert truncated == (env.view.ending == "capped") != terminated
    assert reward == pytest.approx(2 * env.view.sample_world(1).scores()[info["seat"]] - 1)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(action)


def test_a_function_plays_the_other_seats_from_their_views() -> None:
    viewers = set()

    def opponent(state: tablier.State) -> int:
        viewers.add(state.viewer)
        return state.random_move(1)

    env = Env("president", opponent, seat=2)
    env.reset(seed=1)
    env.step(env.action_masks().argmax())
    assert viewers == {0, 1, 3}


def test_resets_draw_every_seat_and_other_deals() -> None:
    env = Env("dominoes:players=3")
    starts = [env.reset(seed=1), *(env.reset() for _ in range(19))]
    assert {info["seat"] for _, info in starts} == {0, 1, 2}
    assert len({seen.tobytes() for seen, _ in starts}) == 20


def test_an_illegal_action_loses_unless_it_is_refused() -> None:
    lenient, strict = Env("moulin", seat=0), Env("moulin", seat=0, strict=True)
    lenient.reset()
    strict.reset()
    for env, action in ((lenient, 624), (lenient, -1), (strict, 0)):
        with pytest.raises(ValueError, match="action"):
            env.step(action)
    _, reward, terminated, truncated, info = lenient.step(0)
    assert (reward, terminated, truncated, info["illegal"]) == (-1, True, False, True)
    assert strict.step(576)[1:4] == (0, False, False)


def test_bad_settings_are_refused() -> None:
    for settings in ({"seat": 2}, {"opponent": "shots"}, {"render_mode": "human"}):
        with pytest.raises(ValueError):
            Env("moulin", **settings)
    with pytest.raises(ValueError, match="ends before seat 1 acts"):
        Env("moulin:max-plies=1", seat=1).reset()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_a_vector_plays_as_its_single_environments_do(mode: str) -> None:
    settings = {"game": tablier.Game("dominoes"), "opponent": "greedy"}
    envs, single = gymnasium.make_vec("Tablier-v0", 2, mode, **settings), Env(**settings)
    seen, infos = envs.reset(seed=5)
    own, over, games = single.reset(seed=6)[0], False, 0
    for _ in range(40):
        assert np.array_equal(seen[1], own)
        actions = infos["action_mask"].argmax(axis=1)
        seen, rewards, terminated, _, infos = envs.step(actions)
        own, reward, over = (single.reset()[0], 0, False) if over else single.step(actions[1])[:3]
        assert (rewards[1], terminated[1]) == (reward, over)
        games += over
    envs.close()
    assert games >= 2


@pytest.mark.parametrize("name", tablier.games())
def test_a_cycle_ends_with_each_agent_told_once_and_gone(name: str) -> None:
    env = Turns(f"{name}:max-plies=100", strict=True)
    env.reset(seed=1)
    while not (env.terminations["player_0"] or env.truncations["player_0"]):
        agent = env.agent_selection
        seen = env.observe(agent)
        assert seen in env.observation_space(agent) and not any(env.rewards.values())
        env.step(env.action_space(agent).sample(seen.get("action_mask")))
    with pytest.raises(ValueError, match="None"):
        env.step(0)
    for agent in env.possible_agents:
        assert env.agent_selection == agent and set(env.rewards) == set(env.agents)
        env.step(None)
        assert not any(env.rewards.values())
    assert env.agents == []


def test_a_cycle_rewards_the_winner_and_punishes_an_offender() -> None:
    env = Turns("fidchell")
    env.step(0)
    assert env.rewards == {"player_0": -1, "player_1": 0}
    assert env.infos["player_0"]["illegal"] and all(env.terminations.values())
    env, state = Turns("lontu-holo"), tablier.Game("lontu-holo").start()
    rng = np.random.default_rng(1)
    while not state.over:
        assert env.agent_selection == f"player_{state.actor}"
        assert not env.observe(f"player_{1 - state.actor}")["action_mask"].any()
        action = rng.choice(np.flatnonzero(state.action_mask()))
        state.play_action(action)
        env.step(action)
    assert list(env.rewards.values()) == list(2 * state.scores() - 1) != [0, 0]


def test_the_gymnasium_listings_of_the_manual_run() -> None:
    page = (Path(__file__).parents[2] / "docs/environments.md").read_text(encoding="utf-8")
    listings = re.findall(r"```python\n(.*?)```", page.split("## PettingZoo")[0], re.DOTALL)
    assert listings
    exec("\n".join(listings), {})  # noqa: S102
