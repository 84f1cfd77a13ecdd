"""ttt play --source."""

import signal

import pytest

from support.folder import Folder
from support.generation import TRAINED
from support.players import player
from support.study import TEMPLATES, prose
from support.terminal import CTRL_C, ESC, Session, after_run


@pytest.mark.parametrize("edition, size", [
    ("westley", (24, 80)), ("pocket", (24, 80)), ("westley", (44, 79))])
def test_each_move_is_drawn_as_ttt_draws_it(ttt, tmp_path, edition, size):
    twin = Folder(tmp_path / "twin")
    for folder in ttt, twin:
        folder("use", edition)
    rows = range(size[0] - 1)  # Below these ttt has its prompt.
    with Session(ttt, "play", "--source", size=size) as game:
        for move in "51735":
            expected = after_run(twin, move, size=size).dots(rows)
            game.type(move)
            game.wait_for(lambda: game.dots(rows) == expected)
        game.type(ESC)
        assert game.ends_restored() == 0
    assert ttt.status() == twin.status()


def test_it_opens_on_the_position_and_a_frown_stays(ttt):
    ttt.play("517")
    before = ttt.status()
    with Session(ttt, "play", "--source") as game:
        game.shows('"5999999999 :-| "', "Your move", "Esc quits", "42 lines")
        assert [game.screen.display[18][column] for column in (9, 39, 69)] == ["X", "0", "0"]
        game.type("5")
        game.shows("cell 5 is taken")
        assert ttt.status() == before
        game.type("3")
        game.shows('"5999989999 :-( "', "You win!")
        game.resize(50, 100)
        game.shows('"5999989999 :-( "', "You win!", "#include<stdio.h>")
        game.resize(2, 3)
        game.resize(24, 80)
        game.type("0")
        game.shows('"5999989999 :-| "')
        game.type(CTRL_C)
        assert game.ends_restored() == -signal.SIGINT


def test_an_ignored_key_changes_nothing(ttt):
    with Session(ttt, "play", "--source") as game:
        game.type("5173")
        game.shows(":-(", "You win!")
        game.type(f"a {ESC}[Ax{ESC}")
        game.ends_restored()
        assert b"Your move" not in game.output.split(b"You win!")[-1]
    with Session(ttt, "play", "--source") as game:
        game.shows(":-(", "Your move starts a new game.")


def test_other_rules_stay_in_sight_and_are_named_once(ttt):
    ttt("rules", "--lines", "137 139 179 379 diagonals", "--templates", TEMPLATES)
    rules = "These lines win: diagonals, 137, 139, 179 and 379."
    with Session(ttt, "play", "--source") as game:
        for keys, remark in ("", "Your move"), ("2", "takes 9"), ("46", "takes 7"), ("1", "is 379"):
            game.type(keys)
            game.shows(remark, ":-", "Esc quits")
            game.wait_for(lambda: prose(" ".join(game.screen.display)).count(rules) == 1)


def test_a_long_remark_leaves_the_pocket_edition_whole(ttt):
    ttt("use", "pocket")
    ttt("strategy", "9983857753")
    with Session(ttt, "play", "--source") as game:
        game.type("1357")
        game.shows("#include<stdio.h>", "return", "You win!", "unbeatable")
        assert "left out" not in "".join(game.screen.display)


def test_a_trained_copy_does_not_suggest_an_edition_that_it_would_not_play(ttt):
    with Session(ttt, "play", "--source", "--unbeatable", size=(30, 80)) as game:
        game.shows("left out, to fit the window")


def test_a_source_from_windows_without_colour(ttt):
    ttt(5)
    ttt.game.write_bytes(ttt.game.read_bytes().replace(b"\n", b"\r\n"))
    with Session(ttt, "play", "--source", NO_COLOR="1") as game:
        game.shows("5999999999", "+32768", "Your move")
        assert {(dot.fg, dot.bg) for row in game.dots(range(24)) for dot in row} == {
            ("default", "default")}


def test_the_other_flags_go_with_it(ttt):
    with Session(ttt, "play", "--source", "--unbeatable", "--keys", "keypad") as game:
        game.type("7")
        game.shows("1" + TRAINED[1:], "7 8 9 / 4 5 6 / 1 2 3")
    assert ttt.status()["state"] == "new"


@pytest.mark.parametrize("view", [[], ["--source"]], ids=["board", "source"])
def test_what_the_program_says_is_shown_once(ttt, view):
    ttt.merlyn.write_text(player("taunting"))
    with Session(ttt, "play", *view, size=(24, 100)) as game:
        game.type("5")
        game.shows("5999999999", "- You call that a move?")
        assert "".join(game.screen.display).count("You call") == 1
