"""Writing and reading generations of the quine, at the places that docs/formats.md gives."""

import re
from typing import NamedTuple

from support.paths import QUINE

ZERO = QUINE.read_text()
UNTRAINED = "9999999999"
TRAINED = "9883857753"
EMPTY = "........."

# Counted from 0.
CELL_PLACES = [(line, column) for line in (7, 22, 37) for column in (9, 39, 69)]


class Position(NamedTuple):
    strategy: str = UNTRAINED
    board: str = EMPTY
    face: str = ":-|"

    def is_over(self):
        return self.face != ":-|" or "." not in self.board

    def free_cells(self):
        return [cell for cell, mark in enumerate(self.board, 1) if mark == "."]

    def source(self):
        source = ZERO.replace(f"{UNTRAINED} :-|", f"{self.strategy} {self.face}")
        for cell, mark in enumerate(self.board, 1):
            source = type_mark(source, cell, mark.replace(".", " "))
        return source


def type_mark(source, cell, mark, offset=0, insert=False):
    """The source with a mark typed `offset` columns to the right of the cell's place."""
    lines = source.split("\n")
    line, column = CELL_PLACES[cell - 1]
    column += offset
    lines[line] = lines[line][:column] + mark + lines[line][column + (not insert):]
    return "\n".join(lines)


def read(source):
    """The position in a source, which must be in the standard form to the last byte."""
    lines = source.split("\n")
    board = "".join(lines[line][column] for line, column in CELL_PLACES).replace(" ", ".")
    strategy, face = re.search(r'"(\d{10}) (:-.) "', source).groups()
    position = Position(strategy, board, face)
    assert position.source() == source
    return position
