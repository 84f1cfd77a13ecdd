"""Records the README's animation: what ttt prints on an 80x24 terminal, move by move, as SVG."""

import re
import sys
import tempfile
from html import escape
from pathlib import Path

from support.folder import Folder
from support.terminal import after_run

MOVES = "5391" "539"  # X wins, and then loses with the same moves.
SECONDS, SECONDS_AT_AN_END = 1.4, 4
WIDTH, HEIGHT, MARGIN = 9, 19, 12  # Of a character, and around the screen.
STYLE = """text { font: 15px Menlo, Consolas, "DejaVu Sans Mono", monospace; fill: #eee }
.dim { fill: #999 } .bold { font-weight: bold } .reverse { fill: #16161d }"""
HUES = {"3": "#e5c100", "6": "#00c8d7"}


def draw_run(text, codes, row, column):
    """A stretch of characters with one look, which is a list of ANSI codes."""
    x, y = MARGIN + column * WIDTH, MARGIN + row * HEIGHT
    hue = next((HUES[code[1]] for code in codes if len(code) == 2), "#eee")
    if "7" in codes or any(code.startswith("4") for code in codes):
        yield f'<rect x="{x}" y="{y}" width="{len(text) * WIDTH}" height="{HEIGHT}" fill="{hue}"/>'
    look = " ".join(name for code, name in (("1", "bold"), ("2", "dim"), ("7", "reverse"))
                    if code in codes)
    colour = f' style="fill:{hue}"' if hue != "#eee" and "7" not in codes else ""
    # Each piece has its own place and length, since viewers differ in their fonts.
    for piece in re.finditer(r"\S+( \S+)*", text):
        yield (f'<text x="{x + piece.start() * WIDTH}" y="{y + 14}" class="{look}"{colour} '
               f'textLength="{len(piece[0]) * WIDTH}">{escape(piece[0], quote=False)}</text>')


def draw_screen(lines):
    for row, line in enumerate(lines):
        column = 0
        for codes, text in re.findall(r"(?:\x1b\[([\d;]*)m)?([^\x1b]*)", line):
            yield from draw_run(text, codes.split(";"), row, column)
            column += len(text)


def record(ttt):
    """Each screen, with the next command typed at its prompt, and how long it stays."""
    ttt("use", "pocket")
    for move, following in zip(MOVES, MOVES[1:] + MOVES[0]):
        lines = after_run(ttt, move).output.decode().splitlines()
        is_over = ttt.status()["state"] != "playing"
        yield [*lines, f"$ ttt {following}"], SECONDS_AT_AN_END if is_over else SECONDS


def animation():
    with tempfile.TemporaryDirectory() as folder:
        frames = list(record(Folder(Path(folder))))
    width, height = 80 * WIDTH + 2 * MARGIN, 24 * HEIGHT + 2 * MARGIN
    total, start = sum(seconds for _, seconds in frames), 0
    parts = [f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
             f'viewBox="0 0 {width} {height}">', f"<style>{STYLE}</style>",
             '<rect width="100%" height="100%" rx="6" fill="#16161d"/>']
    for number, (lines, seconds) in enumerate(frames):
        # A viewer that does not animate shows the third move.
        parts += [f'<g visibility="{"visible" if number == 2 else "hidden"}">',
                  f'<animate attributeName="visibility" values="hidden;visible;hidden" '
                  f'keyTimes="0;{start / total:.4f};{(start + seconds) / total:.4f}" '
                  f'calcMode="discrete" dur="{total:g}s" repeatCount="indefinite"/>',
                  *draw_screen(lines), "</g>"]
        start += seconds
    return "\n".join([*parts, "</svg>\n"])


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(animation())
