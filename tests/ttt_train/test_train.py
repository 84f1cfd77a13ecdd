"""ttt train, against the real quine."""

import os
import signal
import subprocess
import time

import pytest

from support.generation import TRAINED
from support.paths import TTT
from support.study import FIRST_PLAYER_WINS, study


def test_the_designed_templates_learn_in_ten_real_losses(ttt):
    design = study(ttt, "design")
    ttt("rules", "--templates", ",".join(map(str, design["templates"])))
    lines = ttt("train").stdout.splitlines()
    assert [result for _, result, _, _ in ttt.history()] == ["loss"] * 10
    assert design["losses"] == 10
    assert lines[-2].split()[0] == "10/10" and "is unbeatable" in lines[-1]
    assert study(ttt, "prove", "merlyn.cpp")["unbeatable"]


def test_it_stops_early_and_goes_on(ttt):
    ttt("strategy", "9983857754")
    first = ttt("train", "--losses", 1).stdout
    assert "9 -> 8" in first and "1 loss to go" in first
    assert "4 -> 3" in ttt("train").stdout
    assert (ttt.status()["strategy"], ttt.status()["losses"]) == (TRAINED, "2")
    assert ttt("train").stdout.startswith(f"{TRAINED} is unbeatable: it loses none of the 607")


def test_it_keeps_a_game_in_progress(ttt):
    ttt(1)
    before = ttt.status()
    assert "a game is in progress" in ttt("train", expect=2).stderr
    assert ttt.status() == before


def test_it_does_not_start_what_cannot_end(ttt):
    ttt("rules", "--wins", FIRST_PLAYER_WINS)
    assert "no player could avoid losing" in ttt("train", expect=1).stderr
    assert ttt.history() == []


def test_it_passes_on_why_a_move_failed(ttt):
    assert "no-such-compiler" in ttt("train", expect=1, env={"CXX": "no-such-compiler"}).stderr


def in_mid_game(ttt):
    """A trainer that has taught one loss and begun the next game."""
    training = subprocess.Popen([TTT, "train"], cwd=ttt.path, env=ttt.env, text=True,
                                stdout=subprocess.PIPE, stderr=subprocess.PIPE,
                                start_new_session=True,
                                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    while not (ttt.merlyn.exists() and ":-(" in ttt.merlyn.read_text() and ttt.game.exists()):
        assert training.poll() is None
        time.sleep(0.01)
    return training


@pytest.mark.parametrize("send, number, times", [
    (os.killpg, signal.SIGINT, 1), (os.killpg, signal.SIGINT, 1000), (os.kill, signal.SIGTERM, 1)])
def test_it_can_be_stopped_in_mid_game(ttt, send, number, times):
    with in_mid_game(ttt) as training:
        for _ in range(times):
            if training.poll() is None:
                send(training.pid, number)
                time.sleep(0.003)
        output, errors = training.communicate(timeout=60)
    assert (training.returncode, errors) == (-number, "")
    assert ttt.status()["state"] != "playing"
    losses = int(ttt.status()["losses"])
    assert f"Stopped with {27 - losses} losses to go" in output
    ttt("train", "--losses", 1)
    assert int(ttt.status()["losses"]) == losses + 1 > 1


def test_a_second_trainer_is_refused(ttt):
    with in_mid_game(ttt) as training:
        assert "another ttt train" in ttt("train", expect=2).stderr
        training.terminate()
        assert training.communicate(timeout=60)[1] == ""
    assert ttt.status()["state"] != "playing"
