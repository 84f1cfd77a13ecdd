"""The example that holds a grudge, through really compiled generations. A model finds the games."""

import pytest

from mkquine.shapes import example, pictures

LINES = "123 456 789 147 258 369 159 357".split()
EMPTY = "." * 9


def put(board, cell, mark):
    return board[:int(cell) - 1] + mark + board[int(cell):]


def free(board):
    return [cell for cell in "597318642" if board[int(cell) - 1] == "."]


def has_won(board, mark):
    return any(all(board[int(cell) - 1] == mark for cell in line) for line in LINES)


def answer(board, move, book):
    """The board after both have moved, or None if it resigns."""
    board = put(board, move, "X") if move != "0" else board
    options = [put(board, cell, "O") for cell in free(board)] or [board]
    wins = [after for after in options if has_won(after, "O")]
    safe = [after for after in options if after not in book
            and not any(has_won(put(after, cell, "X"), "X") for cell in free(after))]
    return (wins + safe + [None])[0]


def lost_game(board, book):
    for move in free(board) + ["0"] * (board == EMPTY):
        after = answer(board, move, book)
        if after is None:
            return move
        if not has_won(after, "O") and (rest := lost_game(after, book)):
            return move + rest
    return None


def board_and_entries(quine):
    book, board = sorted(map("".join, pictures(quine).values()), key=len, reverse=True)
    assert len(book) == 3 * 300
    return board, len(book.rstrip(".")) // 3


@pytest.fixture
def first(bench):
    return bench.take(example("grudge.cpp"), example("grudge.txt"))


def test_it_is_unbeatable_after_eight_losses(bench, first):
    assert max(map(len, first.splitlines())) <= 80
    quine, book = first, []
    while game := lost_game(EMPTY, book):
        board = EMPTY
        for move in game:
            quine, after = bench.next(quine, move), answer(board, move, book)
            said = "I resign: every cell would lose. I note my mistake, and I wipe the board.\n"
            if after:
                (cell,) = (cell for cell in free(board) if after[int(cell) - 1] == "O")
                said = f"I take {cell}. Your move.\n"
            assert bench.run(move).stderr == said
            book += [] if after else [board]
            board = after or EMPTY
            assert board_and_entries(quine) == (board, len(book))
            assert ('":-|"' if after else '":-("') in quine
    assert len(book) == 8


def with_board(quine, *rows):
    for row in rows:
        quine = quine.replace('_("...")', f'_("{row}")', 1)
    return quine


def test_it_refuses_what_is_no_move(bench, first):
    quine = with_board(first, "X..", ".O.")
    bench.build(quine)
    for move, complaint in ("1", "taken"), ("0", "empty board"), ("12", "1 to 9"), ("", "1 to 9"):
        done = bench.run(move)
        assert (done.returncode, done.stdout, complaint in done.stderr) == (2, quine, True)


@pytest.mark.parametrize("rows", [("OOO", "XX."), ("XOX", "XOO", "OXX")], ids=["won", "drawn"])
def test_it_starts_anew_after_a_finished_game(bench, first, rows):
    assert board_and_entries(bench.next(with_board(first, *rows), 1)) == ("X...O....", 0)


@pytest.mark.parametrize("rows, move, said", [
    (("X..", "OO.", "X.."), 9, "I take 6. I win!\n"),
    (("XOX", "XOO", "OX."), 9, "It is a draw.\n"),
    (("OXO", "OX.", "XO."), 6, "I take 9. It is a draw.\n"),
    (("XX.", "OO."), 3, "You win. I note my mistake, and I wipe the board.\n"),
])
def test_it_says_how_a_game_ends(bench, first, rows, move, said):
    bench.build(with_board(first, *rows))
    assert bench.run(move).stderr == said


def test_other_wins_can_be_typed_in_and_it_says_when_the_book_is_full(bench, first):
    full = first.replace("357     ", "357 12 1").replace("." * 60, "z" * 60)
    assert '":-("' in bench.next(full, 1)
    assert bench.run(1).stderr == "You win. My book is full, and I wipe the board.\n"
