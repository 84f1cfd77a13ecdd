"""The judge passes entries that obey the rules, and names what is wrong with the others."""

import random
import re
from collections import Counter
from functools import cache
from itertools import product

import pytest

from hugi import model
from hugi.tools import HERE, assemble, judge, screens_in

MESSAGES = ["", "X wins!", "O wins!", "A draw!"]
BOARDS = ["".join(reversed(marks)) for marks in product(" XO", repeat=9)]


def first_safe_cell(board):
    return (model.safe_cells(board) or model.free_cells(board))[0]


def any_safe_cell(board):
    return random.Random(board).choice(model.safe_cells(board) or model.free_cells(board))


@cache
def tables(choose):
    return {"moves.bin": bytes(0 if model.message(board) else choose(board) for board in BOARDS),
            "results.bin": bytes(MESSAGES.index(model.message(board)) for board in BOARDS)}


def plain_entry(folder, *edits, choose=first_safe_cell):
    """Assembles plain.asm with each (old, new) replacement made. Semicolons part instructions."""
    source = re.sub(r"\n +", "\n", (HERE / "plain.asm").read_text())
    for old, new in edits:
        old, new = old.replace("; ", "\n"), new.replace("; ", "\n")
        assert source.count(old) == 1, old
        source = source.replace(old, new)
    for name, table in tables(choose).items():
        (folder / name).write_bytes(table)
    return assemble(folder, source)


def failure(entry, *options):
    """The reason and the keys."""
    output = judge(entry, *options, expect=1)
    assert "PASS" not in output and len(screens_in(output)) == 2
    return re.search(r"^FAIL: (.*)\.\nKeys: (.*)$", output, re.MULTILINE).groups()


def test_passes_any_safe_player_and_counts_its_games(tmp_path):
    entry = plain_entry(tmp_path, choose=any_safe_cell)
    ends = Counter(model.endings(any_safe_cell))

    output = judge(entry, expect=0)

    assert output.startswith(
        f"Size: {entry.stat().st_size} bytes\n"
        f"Games: {ends.total()} ({ends['O wins!']} won, {ends['A draw!']} drawn, none lost)\n")
    assert output.endswith("\nPASS\n")


def test_passes_other_ways_to_look_and_act_the_same(tmp_path):
    entry = plain_entry(
        tmp_path,
        ("mov cx, 2000h", "mov cx, 0100h"),  # A cursor with no lines.
        ('BARS "   ', 'BARS 0, 0FFh, " '),  # Blanks that are not spaces.
        ("cmp al, 27", "cmp ah, 1"),  # Esc by its scan code.
        ("mov ax, 4C00h; int 21h", "int 20h"))
    assert judge(entry, expect=0).endswith("\nPASS\n")


def test_finds_the_one_position_that_loses(tmp_path):
    fork = "X   O   X"

    def falls_for_the_fork(board):
        return 3 if board == fork else first_safe_cell(board)

    assert failure(plain_entry(tmp_path, choose=falls_for_the_fork)) == (
        "the computer lost", "1 9 7 4")


IGNORE = "ignore: jmp human"
BROKEN = {
    "wrong mode": ("mov ax, 1; ", "mov ax, 0; ", "the video mode is 0, not 1", "none"),
    "screen not cleared": (
        "mov ax, 1; ", "mov ax, 81h; ", "row 0, column 0 has character 43h, not 20h", "none"),
    "cursor visible": ("mov cx, 2000h", "mov cx, 0607h", "the cursor is visible", "none"),
    "field misplaced": (
        "mov dx, 0A00h", "mov dx, 0B00h", "row 10, column 18 has character 20h, not B3h", "none"),
    "mark misplaced": ("0A18h", "0A19h", "row 10, column 24 has character 20h, not 58h", "9"),
    "zero for the letter": (
        "mov al, 'O'", "mov al, '0'", "the computer marked 0 free cells, not 1", "0"),
    "two moves": (
        "call mark; jmp human", "call mark; xor byte [spare], 1; jnz computer; jmp human",
        "the computer marked 2 free cells, not 1", "0"),
    "move on a taken cell": (
        "movzx bp, byte [moves + bx]", "mov bp, 5", "the computer marked 0 free cells, not 1", "5"),
    "no skip": ("je computer", "je ignore", "the computer marked 0 free cells, not 1", "0"),
    "one skip only": (
        "je computer", "jne .other; bts word [spare], 0; jnc computer; jmp human; .other:",
        "the computer marked 0 free cells, not 1", "0 0"),
    "taken cell accepted": (
        "jnz ignore", "nop", "row 14, column 20 has character 4Fh, not 20h", "1 1"),
    "keypad only": (
        "human:  call read_key", "human: call read_key; cmp ah, 47h; jb ignore",
        "the computer marked 0 free cells, not 1", "0B30"),
    "letter taken for a skip": (
        "cmp al, '0'", "cmp al, 'p'; je computer; cmp al, '0'",
        "row 14, column 16 has character 4Fh, not 20h", "p"),
    "key with ASCII code 0 quits": (
        "je quit", "je quit; cmp ax, 4700h; je quit", "the entry quit without Esc", "4700"),
    "ignored key does unseen harm": (
        IGNORE, "ignore: mov byte [computer], 0C3h; jmp human", "the entry quit without Esc",
        r"0001 \d"),
    "wrong message": ('"A draw!"', '"A draw."', "row 20, column 23 has character 2Eh, not 21h",
                      r"\d \d \d \d \d"),
    "wrong colour": ("mov bx, 7", "mov bx, 15", "row 20, column 17 has attribute 0Fh, not 07h",
                     "0 0 0"),
    "no wait after the game": (
        "call read_key; jmp new_game", "jmp new_game", "the computer marked 0 free cells, not 1",
        "0 0 0"),
    "no second game": ("jmp new_game", "jmp quit", "the entry quit without Esc", "0 0 0 0"),
    "second game on the old board": (
        "mov word [board], 0", "nop", "the computer marked 0 free cells, not 1", "0 0 0 0 0"),
    "Esc ignored": ("je quit", "nop", "Esc did not quit", "Esc"),
    "Esc ignored after the game": (
        "call read_key; jmp new_game", "mov ah, 0; int 16h; jmp new_game", "Esc did not quit",
        "0 0 0 Esc"),
    "mode not restored": ("mov ax, 3; int 10h", "nop", "the video mode is 1, not 3", "Esc"),
    "cursor not restored": (
        "mov ax, 4C00h", "mov ah, 1; mov ch, 20h; int 10h; mov ax, 4C00h", "the cursor is hidden",
        "Esc"),
    "relies on zeroed memory": (
        "mov dx, 0A00h", "mov dx, 0A00h; add dx, [0F000h]", "row 10, column 18 .*", "none"),
    "hang after a key": (IGNORE, "ignore: jmp ignore", "the entry hangs: .*", "0001"),
}


@pytest.mark.parametrize("old, new, reason, keys", BROKEN.values(), ids=BROKEN)
def test_names_the_broken_rule_and_the_shortest_keys(tmp_path, old, new, reason, keys):
    found = failure(plain_entry(tmp_path, (old, new)), "--steps", "1")
    assert re.fullmatch(f"{reason}\n{keys}", "\n".join(found)), found


def test_plays_a_second_game_after_every_ending(tmp_path):
    last = "XXOOOXXOX"
    keeps_one_board = f"cmp word [board], {BOARDS.index(last)}; je human; jmp new_game"
    entry = plain_entry(tmp_path, ("jmp new_game", keeps_one_board))

    keys = failure(entry)[1]

    rows = screens_in(judge(entry, "--keys", keys, expect=0))[-1].rows
    assert "".join(rows[row][16:25:4] for row in (14, 12, 10)) == last


def test_a_failure_shows_both_screens(tmp_path):
    entry = plain_entry(tmp_path, ("0A18h", "0A19h"))
    expected, actual = screens_in(judge(entry, expect=1))
    assert expected.rows.pop(10) == "                  │   │ X"
    assert actual.rows.pop(10) == "                  │   │  X"
    assert expected == actual and expected.rows[12] == "                  │ O │"


LACKS = "the entry uses {}, which the judge lacks"
STOPPED = {
    "jmp $": "the entry hangs: it asks for no key in 1000000 steps (see --steps)",
    "again: mov ax, 1; int 10h; jmp again": "the entry hangs",
    "mov cx, -1; mov di, 200h; again: rep lodsb; loop again": "the entry hangs",
    "again: inc byte [next + 1]; next: mov al, 0; jmp again": "the entry hangs",
    "push 5000h; pop ds; mov ah, 9; int 21h": "it prints a string that has no $",
    "nop; ud2": "crashes at offset 0101h: an invalid instruction",
    "db 0FFh, 0E8h": "crashes at offset 0100h: an invalid instruction",  # A far jump to AX.
    "db 0F0h; cmp [bx], al": "crashes at offset 0100h: an invalid instruction",  # With `lock`.
    "nop; div bl": "crashes at offset 0101h: a divide error",
    "nop": "crashes at offset 0101h: int 3, or memory that holds no code",
    "jmp 2000h:0": "crashes outside its segment: int 3, or memory that holds no code",
    "jmp 0F000h:0": "crashes at offset 0100h: a jump out of conventional memory",
    "mov [dword 200000h], al": "crashes at offset 0100h: an address beyond real-mode memory",
    "mov eax, 80000001h; mov cr0, eax; jmp $": "the entry crashes",
    "ret": "the entry quit without Esc",
    "mov ah, 0Fh; int 10h": LACKS.format("interrupt 10h function 0Fh"),
    "mov ah, 40h; int 21h": LACKS.format("interrupt 21h function 40h"),
    "int 1Ah": LACKS.format("interrupt 1Ah function 00h"),
    "mov al, 13h; int 10h": LACKS.format("video mode 13h"),
    "mov ah, 2; mov dl, 27; int 21h": LACKS.format("an ANSI escape sequence"),
    "in al, 60h": LACKS.format("port 60h"),
    "mov dx, 3D4h; out dx, ax": LACKS.format("port 3D4h"),
    "hlt": LACKS.format("hlt to wait for a hardware interrupt"),
    "mov ah, 10h; int 16h": "uses interrupt 16h function 10h, but keys must be read with",
    "mov ah, 6; mov dl, 0FFh; int 21h": "uses interrupt 21h function 06h, but keys must be read",
}


@pytest.mark.parametrize("source, reason", STOPPED.items(), ids=STOPPED)
def test_hangs_crashes_and_missing_services(tmp_path, source, reason):
    found, keys = failure(assemble(tmp_path, source.replace("; ", "\n")), "--steps", "1")
    assert reason in found and keys == "none"


def test_starts_a_program_as_the_rules_promise(tmp_path):
    promises = ["ax, 0", "bx, 0", "cx, 0FFh", "si, 100h", "di, 0FFFEh", "sp, di", "word [di], 0"]
    lines = [f"cmp {promise}\njne 0" for promise in promises]
    lines += [f"mov ax, {segment}\ncmp ax, dx\njne 0" for segment in ("cs", "ds", "es", "ss")]
    lines += ["lodsb", "cmp si, 101h", "jne 0", "mov ah, 0", "int 16h"]
    source = "\n".join(lines).replace("jne 0", "jne broken") + "\nbroken: ud2"
    assert "FAIL" not in judge(assemble(tmp_path, source), "--keys", "", expect=0)


def test_code_that_rewrites_itself_at_length_still_computes_right(tmp_path):
    # Each round is translated anew, which takes the judge through several emulator engines.
    rounds = 60_000
    program = assemble(tmp_path, f"""
        mov cx, {rounds}
        again: inc word [total + 1]
        total: mov dx, 0
        add bx, dx
        loop again
        cmp bx, {sum(range(rounds + 1)) % 0x10000}
        jne broken
        int 16h
        broken: ud2
    """)
    assert "FAIL" not in judge(program, "--keys", "", "--steps", "1000", expect=0)


def test_any_bytes_get_a_verdict(tmp_path):
    rng = random.Random(21)
    for _ in range(40):
        (tmp_path / "noise.com").write_bytes(rng.randbytes(200))
        assert failure(tmp_path / "noise.com", "--steps", "1")[1] == "none"
