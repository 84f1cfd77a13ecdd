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


def quick_entry(folder, *edits):
    """One with a third of the games, for tests in which the judge plays them all."""
    return plain_entry(folder, *edits, choose=model.quickest_cell)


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
    assert output.endswith("\nPASS\n") and "Note" not in output


def test_passes_other_ways_to_look_and_act_the_same(tmp_path):
    entry = quick_entry(
        tmp_path,
        ("mov ah, 1; mov cx, 2000h; int 10h", "mov dx, 3D4h; mov ax, 200Ah; out dx, ax"),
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
        "movzx ebp, byte [moves + bx]", "mov ebp, 5",
        "the computer marked 0 free cells, not 1", "5"),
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
    "relies on a zero upper half": (
        "new_game:; ", "shr edi, 16; jnz $; new_game: ", "the entry hangs: .*", "none"),
    "addresses through an upper half": (
        "movzx ebp, al", "movzx bp, al", ".* needs data at .*, but a segment ends at FFFFh", "1"),
    "relies on a carriage return from DOS": (
        "0C4h, 13, 10", "0C4h, 10", "row 12, column 18 has character 20h, not B3h", "none"),
    "newer instruction after a key": (
        IGNORE, "ignore: cmovz ax, bx; jmp human", "the entry runs `cmove ax, bx` .*", "0001"),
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


def test_tells_states_apart_by_what_lies_below_the_stack(tmp_path):
    # The harm is done and checked with no trace in the registers.
    entry = plain_entry(
        tmp_path, (IGNORE, "ignore: mov byte [0FF00h], 0; jmp human"),
        ("read_key:", "read_key: mov cx, 0; mov dx, 0; mov bp, 0; xor bx, bx"),
        ("computer:; ", "computer: cmp byte [0FF00h], 0; je quit; "))
    assert failure(entry)[0] == "the entry quit without Esc"


def test_a_failure_shows_both_screens(tmp_path):
    entry = plain_entry(tmp_path, ("0A18h", "0A19h"))
    expected, actual = screens_in(judge(entry, expect=1))
    assert expected.rows.pop(10) == "                  │   │ X"
    assert actual.rows.pop(10) == "                  │   │  X"
    assert expected == actual and expected.rows[12] == "                  │ O │"


def test_notes_a_cursor_that_is_only_out_of_sight(tmp_path):
    entry = quick_entry(
        tmp_path, ("mov cx, 2000h", "mov cx, 0607h"),
        ("read_key:; mov ah, 0", "read_key: mov dx, 1900h; call move_cursor; mov ah, 0"))
    assert judge(entry, expect=0).endswith(
        "\nNote: the cursor is only moved out of sight. The rules say to turn it off.\nPASS\n")


AFTER_MODE = ("mov ah, 1; mov cx, 2000h", "inc ah; mov cx, 2000h")
AFTER_SHAPE = ("mov cx, 2000h; int 10h", "mov cx, 2000h; int 10h; cmp ah, 1; jne quit")
AFTER_MOVE = ("push ax; mov ah, 2; xor bh, bh; int 10h; pop ax", "mov ah, 2; xor bh, bh; int 10h")
VIDEO = "AX after interrupt 10h function"
COUNTS_ON = {
    "the cursor's shape": ([AFTER_SHAPE], [f"{VIDEO} 01h"]),
    "three calls": ([AFTER_MODE, AFTER_SHAPE, AFTER_MOVE],
                    [f"{VIDEO} 00h", f"{VIDEO} 01h", f"{VIDEO} 02h"]),
    "one value is fatal": (
        [("mov cx, 2000h; int 10h", "mov al, 1; mov cx, 2000h; int 10h; cmp al, 0Bh; je quit")],
        [f"{VIDEO} 01h"]),
    "only on the way out": (
        [("mov ax, 4C00h", "mov ah, 4Ch; cmp al, 3; jne $")], [f"{VIDEO} 00h"]),
    "only in the next game": (
        [("int 10h; call read_key", "int 10h; xor ax, 1300h; mov [spare], ax; call read_key"),
         ("computer:; ", "computer: cmp word [spare], 0; jne quit; ")], [f"{VIDEO} 13h"]),
    "only for one key": (
        [(IGNORE, "ignore: cmp al, 'q'; jne human; mov ah, 3; int 10h; cmp ah, 3; jne quit; "
                  "jmp human")], [f"{VIDEO} 03h"]),
    "BP over a scroll": (
        [("mov dx, 0A00h", "mov bp, 0A00h; mov ax, 600h; mov bh, 7; xor cx, cx; xor dx, dx; "
                           "int 10h; mov dx, bp")], ["BP after interrupt 10h function 06h"]),
    "BP over a line feed that scrolls, and not over another": (
        [("mov dx, 0A00h", "mov bp, 0A00h; mov ax, 0E0Ah; int 10h; mov dx, 1800h; "
                           "call move_cursor; mov ax, 0E0Ah; int 10h; mov dx, bp")],
        ["BP after interrupt 10h function 0Eh"]),
    "BX over DOS's fast output": (
        [("int 29h", "int 29h; test bh, bh; jnz quit")], ["BX after interrupt 29h"]),
    "results, and junk that is only moved": (
        [("mov dx, 0A00h", "xchg ax, si; mov ah, 0Fh; int 10h; cmp ax, 2801h; jne quit; "
                           "mov ah, 8; int 10h; cmp ax, 0720h; jne quit; mov dx, 0A00h")], []),
}


@pytest.mark.parametrize("edits, calls", COUNTS_ON.values(), ids=COUNTS_ON)
def test_notes_each_call_that_must_keep_a_register(tmp_path, edits, calls):
    entry = quick_entry(tmp_path, *edits)

    output = judge(entry, "--steps", "1", expect=0)

    notes = re.findall(r"^Note: the entry counts on (.*) at offset (....)h\.$", output, re.M)
    assert [call for call, _ in notes] == calls and output.endswith("\nPASS\n")
    assert all(entry.read_bytes()[int(offset, 16) - 0x100] == 0xCD for _, offset in notes)
    assert max(map(len, output.splitlines())) < 80


def test_a_rule_broken_with_every_register_kept_is_no_mere_note(tmp_path):
    # The search never presses so many keys in a row, but the trials of spoiled registers do.
    entry = quick_entry(tmp_path, ("cmp al, 27", "inc byte [spare]; cmp byte [spare], 25; "
                                                 "je quit; cmp al, 27"))
    reason, keys = failure(entry)
    assert (reason, len(keys.split())) == ("the entry quit without Esc", 25)


def test_a_missing_service_is_no_failure(tmp_path):
    output = judge(plain_entry(tmp_path, (IGNORE, "ignore: int 1Ah; jmp human")), expect=1)
    assert "\nCANNOT JUDGE: the entry uses interrupt 1Ah" in output and "\nKeys: 0001\n" in output
    assert "FAIL" not in output


def test_gives_up_on_states_that_would_fill_the_memory(tmp_path):
    # This writes a hash of all the keys so far into each of 2048 pages.
    scribble = """pushad; imul ebx, [keys], 65599; add bx, ax; mov [keys], ebx; mov dx, 2000h
        .page: mov fs, dx; mov [fs:0], ebx; mov [fs:4], dx; add dx, 16; cmp dx, 0A000h; jb .page
        popad; cmp al, 27"""
    entry = plain_entry(tmp_path, ("cmp al, 27", scribble), ("spare: ", "keys: dd 0; spare: "))
    assert "\nCANNOT JUDGE: the entry's states take more than 400 MB.\n" in judge(entry, expect=1)
