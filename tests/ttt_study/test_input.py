"""Input as people type and save it, and input that is wrong."""

import os
import re
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support.generation import TRAINED, ZERO, Position
from support.paths import TOOLS, TTT
from support.study import TEMPLATES, WINS, study


@pytest.mark.parametrize("typed", [
    ["--wins", "146, 7, 292 "], ["--wins", "146,", "7,", "292"], ["--wins=146", "7", "292"],
    ["--wins", "146", ",7", ",", "292\r"]])
def test_a_list_with_spaces_reads_as_a_clean_one(ttt, typed):
    clean = study(ttt, "prove", "--wins", "146,7,292", TRAINED)
    assert study(ttt, "PROVE", *typed, TRAINED) == clean


def test_a_game_may_be_typed_with_spaces_or_follow_a_list(ttt):
    clean = study(ttt, "explain", "517")
    assert study(ttt, "explain", 5, 1, 7) == clean
    assert study(ttt, "explain", "--wins", WINS, 517) == clean
    assert study(ttt, "explain", "--lines", "rows", "columns", "1-5-9,", 357, 517) == clean


@pytest.mark.parametrize("typed", [
    ["--lines", "Rows 1379"], ["--lines", "rows", "1379"], ["--lines=123", "456;", "7-8-9", "9731"],
    ["--lines", "123", ",", "ROWS", "1379"]])
@pytest.mark.parametrize("strategy", [TRAINED, "mine.cpp"])
def test_lines_are_wins(ttt, typed, strategy):
    (ttt.path / "mine.cpp").write_text(Position(TRAINED, ".........").source())
    clean = study(ttt, "table", "--wins", "448,56,7,325", TRAINED)
    assert study(ttt, "table", *typed, strategy) == clean


@pytest.mark.parametrize("typed, masks", [
    (["--wins", "123,456,147"], "0123,456,147"), (["--wins", 1, 2, "3,", 4], "01,2,3,4"),
    (["--lines", 1, 2, "3,", 4], "0256,128,64,32")])
def test_a_likely_slip_is_obeyed_with_one_warning(ttt, typed, masks):
    doubted, meant = ttt("study", "table", *typed), ttt("study", "table", "--wins", masks)
    assert doubted.stdout == meant.stdout and meant.stderr == ""
    (warning,) = doubted.stderr.splitlines()
    assert "--lines" in warning


def test_printed_rules_are_taken_without_a_warning(ttt):
    printed = ttt("study", "prove", "--lines", "1,56", expect=1).stdout
    assert "--lines" not in ttt.paste(re.search(r"ttt rules [^&]*", printed)[0]).stderr
    assert ttt.status()["rule_wins"] == "256,24"


def test_numbers_are_decimal(ttt):
    assert study(ttt, "compare", "--wins", 448, "--runs", 1, "--games", "010")["games"] == 10


def test_a_generation_saved_on_windows_reads_as_a_clean_one(ttt):
    source = Position(TRAINED, "X...0....").source()
    (ttt.path / "it's mine.cpp").write_text(source, encoding="utf-8-sig", newline="\r\n")
    assert study(ttt, "prove", "it's mine.cpp") == study(ttt, "prove", TRAINED)


@pytest.mark.parametrize("arguments, cause", [
    ([], "name a command"),
    (["proof"], "not expected: proof"),
    (["prove", "--wins", "7,512"], "'512' is not a win mask"),
    (["design", "--lines", "rows", "colums"], "'colums' is not a line"),
    (["prove", "--lines", "rows", "--wins", "7"], "give --lines or --wins, not both"),
    (["prove", "--templates", "1,2,3,4,5,6,7,8,9"], "has 9 masks"),
    (["prove", "988385775"], "'988385775' is not a strategy"),
    (["prove", "missing.cpp"], "cannot read 'missing.cpp'"),
    (["prove", "notes.txt"], "'notes.txt' is not a generation"),
    (["prove", "huge.cpp"], "'huge.cpp' is over 1 MB"),
    (["explain", "55"], "move 2 is cell 5"),
    (["explain", "5x"], "'5x' is not a game"),
    (["compare", "--runs", "0"], "--runs: '0' is not a number from 1 to 10000"),
    (["compare", "--opponent", "nobody"], "nobody"),
    (["report", "-o", "merlyn.cpp"], "'merlyn.cpp' may hold learning"),
    (["table", "--csv", "--json"], "excludes"),
    (["report"], "--output is required")])
def test_bad_input_is_named(ttt, arguments, cause):
    (ttt.path / "notes.txt").write_text(TRAINED)
    (ttt.path / "huge.cpp").write_text(ZERO.ljust(1_000_001))
    done = ttt("study", *arguments, expect=2)
    assert done.stdout == ""
    assert done.stderr.startswith("ttt: ") and cause in done.stderr


@pytest.mark.parametrize("command", [["study"], ["study", "prove"], ["train"]])
def test_help_starts_with_examples(ttt, command):
    text = ttt(*command, "--help").stdout
    assert text.startswith("Example") and f"Usage: ttt {' '.join(command)}" in text


def test_a_failed_write_is_reported(ttt):
    with open("/dev/full", "w") as full:
        done = subprocess.run([TTT, "study", "table"], stdout=full, stderr=subprocess.PIPE,
                              cwd=ttt.path, env=ttt.env, text=True)
    assert done.returncode == 1 and "No space left" in done.stderr


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(command=st.sampled_from(["explain", "prove", "table", "learn"]),
       wins=st.lists(st.integers(1, 511), min_size=1, max_size=10),
       strategy=st.text("0123456789", min_size=10, max_size=10),
       game=st.text("0123456789", min_size=1, max_size=4))
def test_any_rules_get_an_answer_that_fits_a_terminal(
        tmp_path_factory, command, wins, strategy, game):
    subject = [game, "--strategy", strategy] if command == "explain" else [strategy]
    done = subprocess.run(
        [TOOLS / "ttt-study", command, *subject, "--wins", "0" + ",".join(map(str, wins)),
         "--templates", TEMPLATES], capture_output=True, text=True,
        cwd=tmp_path_factory.getbasetemp(), env={"TTT_SCRIPT": TTT, "PATH": os.environ["PATH"]})
    if done.returncode == 2:
        assert "is not a legal game" in done.stderr
    else:
        assert (done.returncode, done.stderr) in ((0, ""), (1, "")) and done.stdout
        assert all(len(line) <= 80 or "ttt rules" in line for line in done.stdout.splitlines())


def test_ttt_dir_is_the_folder(ttt):
    elsewhere = {"TTT_DIR": "else where"}
    ttt("strategy", "9883857753", env=elsewhere)
    ttt("study", "prove", env=elsewhere)
    ttt("study", "prove", expect=1)
