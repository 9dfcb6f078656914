import pytest

import tablier


def test_a_last_roll_has_its_chances_and_its_cube_decision():
    game = tablier.Game("backgammon:cube=true")
    found = tablier.analyse(game.start("XGID=--B---------------------a-:0:0:1:00:0:0:0:0:10"))
    assert found["cube"]["verdict"] == "Double, take"
    assert found["moves"][0]["chances"]["win"] == pytest.approx(26 / 36)


def test_a_review_tells_a_random_player_from_a_good_one():
    played = tablier.match("backgammon", "random", "best", games=2)
    rates = {one["name"]: one["error_rate"] for one in tablier.review(played["records"])["players"]}
    assert rates["best"] < 10 < rates["random"]
