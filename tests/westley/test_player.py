"""The moves and the learning of really compiled generations."""

import csv
from collections import Counter
from pathlib import Path

import pytest

from support.generation import EMPTY, TRAINED, UNTRAINED, ZERO, Position


def test_every_move_of_the_1991_program(either):
    with open(Path(__file__).with_name("1991-moves.tsv"), newline="") as table:
        rows = list(csv.DictReader(table, delimiter="\t"))
    assert len(rows) == 4388
    answers = either.answers({Position(row["strategy"], row["board"]) for row in rows})
    for row in rows:
        after = answers[Position(row["strategy"], row["board"])][int(row["move"])]
        assert after == (row["next_strategy"], row["next_board"], row["next_face"]), row


def test_it_loses_27_games_and_then_none(either):
    lost_in, digits = either.learn(most_losses=27)
    assert (len(lost_in), digits) == (27, "883857753")


def test_the_trained_program_loses_none_of_607_games(either):
    assert ZERO.replace(UNTRAINED, TRAINED) == Position(TRAINED).source()
    games = either.games(TRAINED)
    assert Counter(end.face for end in games.values()) == {":-)": 452, ":-|": 155}


def test_nor_any_when_the_human_may_pass(either):
    games = either.games(TRAINED, passes=True)
    assert len(games) > 607
    assert {end.face for end in games.values()} == {":-)", ":-|"}


def test_digit_0_wraps_to_9(every):
    before = Position("1033333333", "XX.00....")
    assert every.play(before, 3) == ("1933333333", EMPTY, ":-(")


@pytest.mark.parametrize("finished", [
    Position("5999989999", "XX.X..000", ":-)"),
    Position("5999989999", "X0XX000XX"),
    Position("5999989999", EMPTY, ":-("),
])
def test_a_finished_board_starts_a_new_game_with_the_learning(every, finished):
    fresh = Position(finished.strategy)
    for arguments in [], [0], [1], [7]:
        assert every.play(finished, *arguments) == every.play(fresh, *arguments)


def test_the_compile_line_changes_the_wins(programs):
    corners_win = ("-DWINS=325,7",)
    assert programs.move(Position(board="X0X0..X0.").source(), 9, flags=corners_win).face == ":-("
    assert programs.move(Position(board="XX.00....").source(), 3, flags=corners_win).face == ":-|"


def test_any_number_of_wins(programs):
    every_pair_but_no_single = [mask for mask in range(512) if bin(mask).count("1") > 1]
    flags = ("-DWINS=" + ",".join(map(str, every_pair_but_no_single)),)
    assert programs.move(Position(board="X.......0").source(), 6, flags=flags).face == ":-("


def test_the_compile_line_changes_the_templates(programs):
    assert programs.move(ZERO, 1).board == "X......0."
    assert programs.move(ZERO, 1, flags=("-DTEMPLATES=40,0,0,0,0,0,0,0,0,0",)).board == "X...0...."
    assert programs.move(ZERO, 1, flags=("-DTEMPLATES=0,0,0,0,0,0,0,0,0,0",)).board == "X.......0"
