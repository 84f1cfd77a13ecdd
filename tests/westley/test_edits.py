"""Typed moves, sources as editors save them, and cheats."""

import subprocess

import pytest

from support.generation import EMPTY, ZERO, Position, read, type_mark

MID_GAME = Position("5999999999", "....X..0.")


@pytest.mark.parametrize("offset, insert", [
    (-9, False), (-9, True), (0, True), (8, False), (9, True)])
def test_an_x_typed_anywhere_on_the_middle_line_is_a_move(programs, offset, insert):
    typed = [type_mark(ZERO, cell, "X", offset, insert) for cell in range(1, 10)]
    assert programs.pass_each(typed) == [programs.move(ZERO, cell) for cell in range(1, 10)]


@pytest.mark.parametrize("x, zero", ["xO", "Xo"])
def test_other_letters_read_as_the_marks(programs, x, zero):
    source = type_mark(type_mark(MID_GAME.source(), 5, x), 8, zero)
    assert programs.move(source, "-") == MID_GAME
    assert programs.move(source, 1) == programs.move(MID_GAME.source(), 1)


@pytest.mark.parametrize("save", [
    lambda text: text.replace("\n", "\r\n"),
    lambda text: "\ufeff" + text,
    lambda text: "".join(line.rstrip() + "\n" for line in text.splitlines()),
    lambda text: text.rstrip(),
], ids=["crlf", "byte-order mark", "trimmed", "no last newline"])
@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_how_it_is_saved_changes_nothing(programs, save, compiler):
    position = Position("3999999999", "..X.....0")
    saved = save(type_mark(position.source(), 6, "X"))
    assert programs.move(saved, compiler=(compiler,)) == programs.move(position.source(), 6)


@pytest.mark.parametrize("board, cell", [("X..0X.X00", 3), ("0XX0X0.0X", 7)])
def test_a_typed_winning_x_is_a_loss(programs, board, cell):
    typed = type_mark(Position("5999999999", board).source(), cell, "X")
    assert programs.move(typed) == ("5999989999", EMPTY, ":-(")


def test_a_typed_ninth_mark_is_a_finished_draw(programs):
    before = Position("1999999999", "X0XX000X.").source()
    typed = type_mark(before, 9, "X", offset=3)
    draw = Position("1999999999", "X0XX000XX", ":-|")
    assert programs.move(typed, "-") == programs.move(before, 9) == draw
    assert programs.move(typed) == programs.move(ZERO)


@pytest.mark.parametrize("position, arguments, cause", [
    (MID_GAME, [5], "taken"),
    (MID_GAME, [8], "taken"),
    (Position(board="X........"), [2], "cheat"),
    (Position(board="XX......."), [], "cheat"),
    (Position(board="XXX0....."), [0], "cheat"),
    (Position(board="X0XXX00XX"), [], "cheat"),
    (Position("5999999999", "XX.X..000", ":-)"), ["a"], "bad argument"),
    *[(MID_GAME, bad, "bad argument") for bad in
      [[10], ["a"], ["5x"], [""], [1, 2], ["-", "-"], ["--"], [-1], ["é"], ["/"], [":"]]],
])
def test_a_refusal_prints_the_source_unchanged(programs, position, arguments, cause):
    done = programs.run(position.source(), *arguments)
    assert (done.returncode, read(done.stdout)) == (2, position)
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


def test_a_dash_prints_even_a_cheat(programs):
    cheat = Position(board="XX..X....")
    assert programs.move(cheat.source(), "-") == cheat


@pytest.mark.parametrize("redirection", [">/dev/full", ">&-"])
def test_a_failed_write_is_a_failure(programs, redirection):
    done = subprocess.run(["sh", "-c", f'"$0" 5 {redirection}', programs.compile(ZERO)])
    assert done.returncode == 1
