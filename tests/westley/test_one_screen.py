"""What pocket.cpp and ponder.cpp share. test_player.py and test_ponder.py have their moves."""

import re

import pytest

from support.generation import EMPTY, POCKET, Position, read, type_mark

MID_GAME = Position("5999999999", "....X..0.")
WON = Position("5999999999", "XX.X..000", ":-)")


def columns_left_of_a_cell(edition):
    return edition.columns[0]


def test_it_fits_one_screen(small):
    assert re.fullmatch(r"([ -~]{0,80}\n){1,22}", small.edition.zero)


def test_the_pocket_edition_is_short_and_has_a_blank_before_its_string():
    assert len(re.sub(r"\s", "", POCKET.zero)) <= 850
    assert POCKET.zero.splitlines()[2].endswith(' "9999999999 :-| "')


def test_it_is_a_solid_grid_with_the_string_in_its_corner(small):
    zero = small.edition.zero
    assert zero.splitlines()[2].endswith('"9999999999 :-| "')
    grid = zero.replace('"9999999999 :-| "', " " * 17).splitlines()[2:]
    places = {(row, column): character for row, line in enumerate(grid)
              for column, character in enumerate(line)}
    squares = {(line - 2 + down, column + right) for line, column in small.edition.places()
               for down in range(-2, 2)
               for right in range(-columns_left_of_a_cell(small.edition), 9)}
    assert {places.pop(place) for place in squares} == {" "}
    assert list(places.values()).count(" ") < len(places) / 12


def test_a_typed_x_is_a_move(small):
    ways = (-columns_left_of_a_cell(small.edition), False), (0, True), (8, False)
    typed = [type_mark(small.edition.zero, cell, "X", offset, insert, small.edition)
             for offset, insert in ways for cell in range(1, 10)]
    assert small.pass_each(typed) == [small.play(Position(), cell) for cell in range(1, 10)] * 3


@pytest.mark.parametrize("board", ["X.X0X.X00", "0XX0X0X0X"])
def test_a_typed_winning_x_is_a_loss(small, board):
    assert small.play(Position("5999999999", board)) == ("5999989999", EMPTY, ":-(")


def test_how_it_is_saved_changes_nothing(small):
    saved = "\ufeff" + "\r\n".join(map(str.rstrip, MID_GAME.source(small.edition).splitlines()))
    assert small.move(saved, 3) == small.play(MID_GAME, 3)


@pytest.mark.parametrize("position, arguments", [
    (MID_GAME, [5]), (MID_GAME, [8]), (WON, ["a"]),
    *[(MID_GAME, bad) for bad in
      [[10], ["a"], ["1x"], [""], [1, 2], ["-", "-"], ["--"], [-1], ["é"], ["/"], [":"]]],
])
def test_a_refusal_prints_the_source_unchanged(small, position, arguments):
    done = small.run(position.source(small.edition), *arguments)
    assert (done.returncode, read(done.stdout, small.edition)) == (2, position)


def test_a_dash_keeps_a_finished_game(small):
    assert small.play(WON, "-") == WON


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("flags", [
    (), ("-std=c++17", "-pedantic-errors", "-O2"),
    ("-std=c++17", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"),
])
def test_compilers_are_silent_and_agree(small, compiler, flags):
    last_move = Position("1099999999", "X0XX000X.")
    for position in Position(), Position("5999909999", "X..0X.X00"), last_move:
        source = position.source(small.edition)
        for arguments in [], ["-"], [0], [2], [3], [5], [9], [""], ["5x"], ["é"], [1, 2]:
            theirs = small.run(source, *arguments, compiler=(compiler, *flags))
            ours = small.run(source, *arguments)
            assert vars(theirs) | {"args": None} == vars(ours) | {"args": None}
