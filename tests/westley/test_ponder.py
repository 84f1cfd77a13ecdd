"""The moves and the learning of ponder.cpp. ponder_test.cpp plays the other fair games."""

from collections import Counter
from functools import cache

import pytest

from support.generation import EMPTY, Position
from support.study import WINS

TRAINED = "9888899898"
ORDER = [cell - 1 for cell in (5, 9, 7, 3, 1, 8, 6, 4, 2)]
LINES = [[place for place in range(9) if int(win) & 256 >> place] for win in WINS.split(",")]


@cache
def has_won(board, mark):
    return any(all(board[place] == mark for place in line) for line in LINES)


def after_each_move(board, mark):
    return [board[:place] + mark + board[place + 1:] for place in ORDER if board[place] == "."]


@cache
def x_forces_a_win(board, moves):
    """X is to move, and has so many moves."""
    def is_decisive(board):
        replies = after_each_move(board, "0")
        return has_won(board, "X") or bool(replies) and all(
            not has_won(reply, "0") and x_forces_a_win(reply, moves - 1) for reply in replies)
    return moves > 0 and any(map(is_decisive, after_each_move(board, "X")))


def right_replies(board, digit):
    """By the three steps in docs/learning.md."""
    replies = after_each_move(board, "0")
    winning = [reply for reply in replies if has_won(reply, "0")]
    safe = [reply for reply in replies if not x_forces_a_win(reply, 10 - digit)]
    return winning[:1] or safe[:1] or replies or [board]


def test_it_learns_in_six_losses(ponders):
    assert ponders.learn(most_losses=6) == ([1, 2, 3, 4, 7, 9], TRAINED[1:])


@pytest.mark.parametrize("passes", [False, True])
def test_then_it_loses_no_game(ponders, passes):
    faces = Counter(end.face for end in ponders.games(TRAINED, passes=passes).values())
    assert faces.keys() == {":-)", ":-|"}


def test_every_reply_follows_the_three_steps_at_every_digit(ponders):
    boards = sorted({position.board for position in ponders.explore(["9999999999", TRAINED])})
    positions = {Position(f"1{str(digit) * 9}", board) for digit in range(10)
                 for board in boards if digit > 7 or board.count("0") < 2}
    for before, answers in ponders.answers(positions).items():
        for move, after in answers.items():
            board = before.board
            board = board[:move - 1] + "X" + board[move:] if move else board
            if has_won(board, "X"):
                assert (after.board, after.face) == (EMPTY, ":-(")
            else:
                assert after.board in right_replies(board, int(before.strategy[1])), (before, move)
                assert after.face == (":-)" if has_won(after.board, "0") else ":-|")
                assert after.strategy[1:] == before.strategy[1:]


def test_the_first_x_is_the_opening(ponders):
    answers = ponders.answers([Position()])[Position()]
    assert "".join(answers[move].strategy[0] for move in range(10)) == "5123456789"


def test_when_it_is_lost_it_still_blocks(ponders):
    assert ponders.play(Position("1999999999", "X...0.0.X"), 3).board in ("X0X.0.0.X", "X.X.000.X")


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_it_takes_wins_and_ignores_templates(ponders, compiler):
    def play(board, move, *flags):
        return ponders.play(Position(board=board), move, compiler=(compiler,), flags=flags)

    corners_win = "-DWINS=325,7", "-DTEMPLATES=1,2,3,4,5,6,7,8,9,10"
    assert play("X0X0..X0.", 9, *corners_win).face == ":-("
    assert play("XX.00....", 3, *corners_win).face == ":-|"
    assert play(EMPTY, 5, "-DWINS=16").face == ":-("
    assert play(EMPTY, 1, "-DTEMPLATES=0,0,0,0,0,0,0,0,0,0") == ponders.play(Position(), 1)
    assert play("X.......0", 6, "-DWINS=" + "511," * 998 + "264").face == ":-("


def test_a_win_of_no_cells_is_never_completed(ponders):
    assert ponders.play(Position(), 1, flags=(f"-DWINS=0,{WINS}",)) == ponders.play(Position(), 1)
