"""The compo's game, written apart from the judge. A board is nine marks, for keys 1 to 9."""

from functools import cache

EMPTY = " " * 9
LINES = [(1, 2, 3), (4, 5, 6), (7, 8, 9), (1, 4, 7), (2, 5, 8), (3, 6, 9), (1, 5, 9), (3, 5, 7)]


def free_cells(board):
    return [cell for cell in range(1, 10) if board[cell - 1] == " "]


def put(board, cell, mark):
    """Cell 0 is the skip."""
    return board[:cell - 1] + mark + board[cell:] if cell else board


@cache
def message(board):
    for a, b, c in LINES:
        if board[a - 1] == board[b - 1] == board[c - 1] != " ":
            return f"{board[a - 1]} wins!"
    return "" if free_cells(board) else "A draw!"


def after_human(board):
    return [put(board, cell, "X") for cell in [0, *free_cells(board)]]


@cache
def safe_cells(board):
    """The computer's moves after which the human cannot force a win."""
    def holds(board):
        return message(board) in ("O wins!", "A draw!")

    return [cell for cell in free_cells(board)
            if holds(ours := put(board, cell, "O"))
            or all(holds(theirs) or not message(theirs) and safe_cells(theirs)
                   for theirs in after_human(ours))]


@cache
def quickest_cell(board):
    """The safe move after which there are the fewest games to play."""
    cells = safe_cells(board) or free_cells(board)
    return min(cells, key=lambda cell: games(put(board, cell, "O")))


@cache
def games(board):
    """How many there are against `quickest_cell`, with the human to move."""
    if message(board):
        return 1
    return sum(games(theirs if message(theirs) else put(theirs, quickest_cell(theirs), "O"))
               for theirs in after_human(board))


def endings(choose, board=EMPTY):
    """The message that ends each game against a computer that plays `choose(board)`."""
    for theirs in after_human(board):
        ours = theirs if message(theirs) else put(theirs, choose(theirs), "O")
        yield from [message(ours)] if message(ours) else endings(choose, ours)
