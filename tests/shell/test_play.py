"""Moves, and what ttt says about them."""

import os
import shutil
import subprocess

import pytest

from support.folder import Folder
from support.generation import EMPTY, TRAINED, UNTRAINED, ZERO, Position, read, type_mark
from support.needs import need
from support.paths import ROOT, TTT
from support.study import TEMPLATES


def edit(path, change):
    path.write_bytes(change(path.read_text()).encode())


@pytest.mark.parametrize("shell, awk", [
    ("dash", "awk"), ("bash", "awk"), ("bash --posix", "original-awk"), ("busybox sh", "busybox"),
    ("posh", "original-awk"), ("mksh", "awk"), ("yash", "awk")])
def test_a_game_to_a_loss(tmp_path, shell, awk):
    need(shell.split()[0])
    need(awk)
    ttt = Folder(tmp_path / "it's \"a\" $folder * é", [*shell.split(), TTT])
    ttt.env.update(PATH=f"{tmp_path}:{ttt.env['PATH']}", LC_ALL="C.UTF-8")
    if awk == "busybox":
        subprocess.check_call(["busybox", "--install", "-s", tmp_path])
    else:
        (tmp_path / "awk").symlink_to(shutil.which(awk))
    ttt("rules", "--lines", "standard", "--templates", TEMPLATES)
    first = ttt(5)
    assert read(first.stdout) == ("5999999999", "....X..0.", ":-|")
    assert first.stdout == ttt.game.read_text()
    assert first.stderr == (" 1 | 2 | 3\n---+---+---\n 4 | X | 6\n---+---+---\n 7 | 0 | 9\n"
                            "The computer takes 8. Your move.\n")
    last = ttt.play("173")
    assert last.stderr == (
        " X | 2 | X\n---+---+---\n 0 | X | 6\n---+---+---\n X | 0 | 0\n"
        "You win! It learns: the digit of opening 5 goes from 9 to 8, making 5999989999.\n")
    assert read(ttt.merlyn.read_text()) == read(last.stdout) == ("5999989999", EMPTY, ":-(")
    assert sorted(os.listdir(ttt.path)) == [".ttt", "merlyn.cpp"]
    assert read(ttt(1).stdout)[:2] == ("1999989999", "X......0.")
    assert ttt.history() == [["5173", "loss", "5999999999", "X.X0X.X00"]]
    assert ttt("quitgame") and "you 1," in ttt("status").stdout
    assert ttt("clobber") and os.listdir(ttt.path) == []


@pytest.mark.parametrize("shell, options", [
    ("dash -aCeu", {}), ("mksh -Ceu -o pipefail", {}),
    ("bash --posix", {"SHELLOPTS": "allexport:errexit:keyword:monitor:noclobber:nounset:pipefail",
                      "BASHOPTS": "failglob:nocasematch:nullglob"})])
def test_inherited_options_change_nothing(tmp_path, shell, options):
    need(shell.split()[0])
    plain, odd = Folder(tmp_path / "plain"), Folder(tmp_path / "odd", [*shell.split(), TTT])
    for command in ["rules", "--wins", "448,56,7,273,84"], *"55391", ["status"], ["clobber"]:
        expected, done = plain(*command, expect=None), odd(*command, expect=None, env=options)
        assert (done.returncode, done.stdout, done.stderr) == (
            expected.returncode, expected.stdout, expected.stderr)
    assert os.listdir(odd.path) == []


@pytest.mark.parametrize("moves, result, line", [
    ("142", "win", "The computer takes 9 and wins."),
    ("0000", "win", "and wins."),
    ("52974", "draw", "A draw."),
])
def test_other_endings_keep_the_learning_as_it_is(ttt, moves, result, line):
    assert line in ttt.play(moves).stderr
    assert [game[:2] for game in ttt.history()] == [[moves, result]]
    assert ttt.merlyn.read_text() == ZERO
    assert read(ttt(5).stdout).board == "....X..0."


def test_no_argument_passes(ttt):
    assert read(ttt().stdout).board == ".......0."


def test_a_taken_cell_is_refused(ttt):
    before = ttt(5).stdout
    assert ttt(8, expect=2).stderr == "ttt: cell 8 is taken. Free cells: 1 2 3 4 6 7 9\n"
    assert ttt.game.read_text() == before


@pytest.mark.parametrize("arguments", [["10"], ["5x"], [""], ["-"], ["5", "1"], ["*"], ["$(id)"],
                                       ["status", "--json"], ["clobber", "now"]])
def test_other_arguments_are_refused_and_leave_no_files(ttt, arguments):
    done = ttt(*arguments, expect=2)
    assert done.stderr.startswith("ttt: ") and done.stdout == ""
    assert os.listdir(ttt.path) == []


def test_arguments_as_people_type_them(ttt):
    ttt(" 5\r")
    assert "moves=5 " in ttt("Status\r", "--porcelain").stdout


def test_a_typed_x_is_a_move(ttt):
    ttt.play("51")
    edit(ttt.game, lambda text: type_mark(text, 7, "x", -4, insert=True).replace("\n", "\r\n"))
    assert ttt.status()["board"] == "X...X.X00"
    assert "cheat" in ttt(2, expect=2).stderr
    ttt()
    edit(ttt.game, lambda text: type_mark(text, 3, "X"))
    assert "You win!" in ttt().stderr
    assert ttt.history() == [["5173", "loss", "5999999999", "X.X0X.X00"]]


@pytest.mark.parametrize("move, state", [(0, "draw"), (5, "playing")])
def test_a_typed_ninth_mark_is_a_draw(ttt, move, state):
    ttt.play("5297")
    edit(ttt.game, lambda text: type_mark(text, 4, "X"))
    assert "A draw." in ttt(move).stderr
    assert [game[:2] for game in ttt.history()] == [["52974", "draw"]]
    assert ttt.status()["state"] == state


def test_an_x_typed_in_merlyn_opens_one_game_only(ttt):
    ttt.merlyn.write_text(type_mark(ZERO, 5, "X"))
    assert read(ttt().stdout).board == "....X..0."
    assert ttt.merlyn.read_text() == ZERO
    assert "opening 5 goes from 9 to 8" in ttt.play("173").stderr


def test_an_edit_that_is_no_move_is_marked_in_the_history(ttt):
    ttt(5)
    ttt.game.write_text(Position("5999999999", "X..0X...0").source())
    ttt.play("23")
    assert ttt.history()[0][0] == "5?23"


def test_edited_digits_are_honoured(ttt):
    ttt.play("142")
    edit(ttt.merlyn, lambda text: text.replace(UNTRAINED, TRAINED))
    assert read(ttt(5).stdout).strategy == "5883857753"


def test_digits_edited_in_mid_game_outlast_a_loss(ttt):
    ttt(5)
    edit(ttt.merlyn, lambda text: text.replace(UNTRAINED, TRAINED))
    assert "stays as you left it" in ttt.play("173").stderr
    assert ttt("strategy").stdout == TRAINED + "\n"


def test_edited_code_is_honoured(ttt):
    ttt.merlyn.write_text(ZERO.replace("{325,17,", "{000,40,"))
    assert "takes 5" in ttt(1).stderr


def test_edited_code_outlasts_a_loss_and_a_new_strategy(ttt):
    ttt.play("517")
    edit(ttt.merlyn, lambda text: text.replace("{325,17,", "{325,18,"))
    ttt(3)
    edited = ZERO.replace("{325,17,", "{325,18,")
    assert ttt.merlyn.read_text() == edited.replace(UNTRAINED, "5999989999")
    assert "damaged" not in ttt("strategy", TRAINED).stderr
    assert ttt.merlyn.read_text() == edited.replace(UNTRAINED, TRAINED)


def test_a_typed_win_for_the_computer_ends_the_game(ttt):
    ttt(5)
    edit(ttt.game, lambda text: type_mark(type_mark(text, 7, "0"), 9, "O"))
    assert "The computer has won." in ttt(1).stderr
    assert ttt.history() == [["5?0", "win", "5999999999", "....X.000"]]
    assert ttt.status()["moves"] == "1"


def test_a_comment_beside_a_cell_is_no_mark(ttt):
    ttt.merlyn.write_text(type_mark(ZERO, 3, "// top box", 9))
    assert ttt.status()["state"] == "new"
    assert read(ttt(5).stdout).board == "....X..0."


def test_anything_else_in_a_square_is_named(ttt):
    ttt(5)
    edit(ttt.game, lambda text: type_mark(text, 1, "1"))
    assert "other than X or 0" in ttt(expect=1).stderr


def test_a_mark_off_its_middle_line_is_never_another_cell(ttt):
    lines = ZERO.split("\n")
    for line in range(3, 12):
        for column in (0, 9, 17, 30, 39, 47, 60, 69, 77) if line in (6, 8) else (9, 69):
            if line == 7 or (line == 3 and column > 60):
                continue
            typed = lines[line][:column] + "X" + lines[line][column + 1:]
            ttt.merlyn.write_text("\n".join([*lines[:line], typed, *lines[line + 1:]]))
            assert "middle line" in ttt(expect=1).stderr, (line, column)


def test_quitgame_drops_an_x_typed_in_merlyn(ttt):
    ttt.merlyn.write_text(type_mark(ZERO, 5, "X"))
    ttt("quitgame")
    assert ttt.merlyn.read_text() == ZERO


def test_any_path_any_folder(tmp_path):
    checkout = tmp_path / "check out"
    for part in "shell", "westley":
        shutil.copytree(ROOT / part, checkout / part)
    (tmp_path / "link").symlink_to("check out/shell/ttt")
    (tmp_path / "link to link").symlink_to(tmp_path / "link")
    ttt = Folder(tmp_path / "here", ["../link to link"])
    ttt.env["TTT_DIR"] = "-new/fol der"
    ttt.play("5173")
    assert os.listdir(ttt.path) == ["-new"]
    assert "5999989999" in (ttt.path / "-new/fol der/merlyn.cpp").read_text()


def test_cxx_is_honoured_and_need_not_take_the_lean_flags(ttt, tmp_path):
    need("clang++")
    compiler = tmp_path / "fussy"
    compiler.write_text('#!/bin/sh\necho "$*" >>"$0.log"\n'
                        'case $* in *nodefaultlibs*) exit 1 ;; esac\nexec clang++ "$@"\n')
    compiler.chmod(0o755)
    ttt.env["CXX"] = f" {compiler} -O1"
    ttt.play("51")
    calls = (tmp_path / "fussy.log").read_text().splitlines()
    assert ["nodefaultlibs" in call for call in calls] == [True, False, False, False]
    assert all(call.startswith("-O1") for call in calls)


def test_cxx_is_read_as_make_reads_it(ttt, tmp_path):
    (tmp_path / "my tools").mkdir()
    (tmp_path / "my tools/g++").write_text('#!/bin/sh\n[ "$1" = "-DWORDS=b c" ] && exec c++ "$@"\n')
    (tmp_path / "my tools/g++").chmod(0o755)
    assert "takes 8" in ttt(5, env={"CXX": f"\"{tmp_path}/my tools/g++\" '-DWORDS=b c'"}).stderr
