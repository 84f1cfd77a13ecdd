"""Players of one's own, each made by mkquine from westley/annotated.cpp with a few edits."""

import subprocess
import tempfile
from functools import cache
from pathlib import Path

from support.paths import QUINE, TOOLS

ROOM = ("bar_width = 12", "bar_width = 16"), ("square_width = 18", "square_width = 17")
# It smiles at its second mark, so a proof has only eleven generations to compile.
SHORT = ("has_win(computer |= reply) ?", "(computer |= reply, computer & (computer - 1)) ?")
# Until it has lost twice there, a second X beats it in opening 2, and once is enough in opening 5.
FRAIL = ("if (has_win(human))",
         "if (computer && digit > (*state == '2' ? '7' : *state == '5' ? '8' : '9'))")

EDITS = {
    "careless": [("offer(human);", "")],
    "no diagonals": [(", 84, 273}", "}")],
    "taunting": [*ROOM, ("offer(computer);", r'fputs(" - You call that a move?\n", stderr);'
                                             "offer(computer);")],
    "quick": [*ROOM, SHORT, FRAIL],
    # It leaves its digits alone, and counts its moves and its losses in another string.
    "diarist": [
        *ROOM, SHORT,
        ("int reply = 0;", 'int reply = 0; char diary[] = "@AA";'),
        ("putchar(*own_text ? *own_text++ : ')');",
         "own_text++, putchar(!own_text[-1] ? --own_text, ')' : own_text[-2] == *diary ? diary[1]"
         " : own_text[-3] == *diary ? diary[2] : own_text[-1]);"),
        ("char& digit = state[*state - '0'];", "char& digit = state[*state - '0']; diary[1]++;"),
        ("if (has_win(human))", "if (computer && diary[2] < 'C')"),
        ("digit = digit > '0' ? digit - 1 : '9',", "diary[2]++,")],
}


def player(name, *more_edits):
    return edited_player(*EDITS[name], *more_edits)


@cache
def edited_player(*edits):
    text = QUINE.with_name("annotated.cpp").read_text()
    for old, new in edits:
        assert text.count(old) == 1, old
        text = text.replace(old, new)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "annotated.cpp").write_text(text)
        subprocess.run([TOOLS / "mkquine", "annotated.cpp", "player.cpp"], cwd=folder, check=True)
        return Path(folder, "player.cpp").read_text()
