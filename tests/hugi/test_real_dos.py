"""Where MS-DOS and real BIOSes differ from DOSBox. docs/pc.md names the sources."""

import pytest

from hugi.dosbox import run_in_dosbox
from hugi.tools import SPACE, Screen, assemble, assert_reaches_a_key, replay, verdict_on

MACROS = """
%macro text 2+                          ; Points a register to the bytes that follow it.
        call %%after
        db %2
%%after: pop %1
%endmacro
%macro print 1+
        text dx, %1, '$'
        mov ah, 9
        int 21h
%endmacro
%macro video 4                          ; AX, BX, CX and DX.
        mov ax, %1
        mov bx, %2
        mov cx, %3
        mov dx, %4
        int 10h
%endmacro
%define go_to(row, column) video 200h, 0, 0, row * 256 + column
%define type(character) video 0E00h + character, 0, 0, 0
"""


def shows(cursor, rows, colours=()):
    return Screen(1, cursor, rows, dict(colours))


DIFFERENCES = {
    "a bare line feed": ("print 'ab', 10, 'c'", shows((1, 3), {0: "ab", 1: "  c"})),
    "function 9 returns the dollar": ("mov al, 'x'; print 'a'; int 29h", shows((0, 2), {0: "a$"})),
    "function 2 returns a blank for a tab": (
        "print 13; mov ah, 2; mov dl, 9; int 21h; inc ax; int 29h",
        shows((0, 9), {0: " " * 8 + "!"})),
    "DOS counts columns by itself": (
        "print 13, 'abc', 8, 1, 7Fh; go_to(1, 1); print 9, 'x'",
        shows((1, 8), {0: "ab☺⌂", 1: " " * 7 + "x"})),
    "function 6 neither expands nor counts": (
        "print 13; mov ah, 6; mov dl, 9; int 21h; print 9, 'x'",
        shows((0, 10), {0: "○" + " " * 8 + "x"})),
    "the teletype draws a tab": ("type(9); mov al, 9; int 29h", shows((0, 2), {0: "○○"})),
    "a new row has the colours under the cursor": (
        "go_to(24, 3); video 0941h, 1Eh, 1, 0; type(10)",
        shows((24, 3), {23: "   A"},
              {(23, 3): 0x1E} | {(24, column): 0x1E for column in range(40)})),
    "writing below the screen does not scroll": (
        "go_to(1, 0); type('a'); go_to(25, 0); type('b')", shows(None, {1: "a"})),
    "a line feed below the screen does": (
        "go_to(1, 0); type('a'); go_to(30, 0); type(10)", shows(None, {0: "a"})),
    "function 0Ah takes 0 for 65,536": (
        "video 0A78h, 0, 0, 0", shows((0, 0), dict.fromkeys(range(25), "x" * 40))),
    "a repeat runs on past column 255": (
        "go_to(0, 255); video 0A78h, 0, 2, 0", shows((6, 15), {6: " " * 15 + "xx"})),
    "a window is not clipped": (
        "go_to(1, 0); print 'abc'; video 0600h, 0700h, 0, 41", shows((1, 3), {1: "  c"})),
    "a window scrolled too far is cleared": (
        "print 'a', 13, 10, 'b'; video 0602h, 0700h, 0100h, 0127h", shows((1, 1), {0: "a"})),
    "a control character in a string has no attribute": (
        "text bp, 'a', 7, 10, 'b', 2; video 1303h, 0, 3, 0",
        shows((1, 2), {0: "a", 1: " b"}, {(1, 1): 2})),
    "a string beyond the edge goes to the next row": (
        "text bp, 'ab'; video 1301h, 7, 2, 45", shows((1, 1), {1: "b    a"})),
    "a string on another page scrolls the one in view": (
        "go_to(1, 0); type('a'); text bp, 10; video 1300h, 0107h, 1, 1800h",
        shows((1, 1), {0: "a"})),
    "an empty string moves no cursor": ("video 1301h, 7, 0, 0505h", shows((0, 0), {})),
    "a string in an unknown mode is ignored": (
        "text bp, 'a'; video 1305h, 7, 1, 0", shows((0, 0), {})),
}
AGREEMENTS = {
    "a bell is not seen": ("print 'a', 7, 'b'", shows((0, 2), {0: "ab"})),
    "the last cell scrolls": (
        "go_to(24, 39); print 'ab'", shows((24, 1), {23: " " * 39 + "a", 24: "b"})),
    "the teletype wraps only at the very edge": (
        "go_to(0, 45); print 'ab'", shows((1, 7), {1: "     ab"})),
}


def test_follows_real_dos_whatever_dosbox_does(tmp_path):
    cases = DIFFERENCES | AGREEMENTS
    steps = [f"mov ax, 1; int 10h; {source}; mov ah, 0; int 16h; " for source, _ in cases.values()]
    program = assemble(tmp_path, MACROS + "".join(steps).replace("; ", "\n") + "ret")
    keys = [SPACE] * len(cases)

    ours = dict(zip(cases, replay(program, keys)))
    dosbox = dict(zip(cases, run_in_dosbox(tmp_path, program, keys)))

    assert ours == {name: screen for name, (_, screen) in cases.items()}
    assert [name for name in cases if dosbox[name] != ours[name]] == list(DIFFERENCES)


@pytest.mark.parametrize("asked, fitted", [(0x0607, 0x0D0E), (0x0D0F, 0x0D0F), (0x0E0F, 0x0E0F),
                                           (0x050F, 0x050F), (0x0E10, 0x0C0E)])
def test_a_cursor_made_for_16_lines_keeps_its_shape(tmp_path, asked, fitted):
    assert_reaches_a_key(tmp_path, f"""
        mov ah, 1; mov cx, {asked}; int 10h; mov dx, 3D4h
        mov al, 0Ah; out dx, al; in ax, dx; cmp ah, {fitted >> 8}; jne broken
        mov al, 0Bh; out dx, al; in ax, dx; cmp ah, {fitted & 0xFF}; jne broken""")


ELSEWHERE = "jmp 0C5Ch:$ + 5 - 16"  # The next instruction, as seen from the next segment.


@pytest.mark.parametrize("source, reason", [
    ("mov ah, 0; int 21h", "quit without Esc"),
    (f"{ELSEWHERE}; mov ah, 4Ch; int 21h", "quit without Esc"),
    (f"{ELSEWHERE}; int 20h", "crashes DOS: it exits while CS is not its own segment"),
    (f"{ELSEWHERE}; mov ah, 0; int 21h", "crashes DOS: it exits while CS is not its own segment"),
    ("inc byte [0Ah]; ret", "crashes DOS: it has overwritten the exit address at offset 000Ah"),
    ("inc byte [0Dh]; mov ah, 4Ch; int 21h", "crashes DOS: it has overwritten the exit address"),
])
def test_an_exit_goes_through_the_psp(tmp_path, source, reason):
    assert verdict_on(tmp_path, source).startswith(f"FAIL: the entry {reason}")


def test_what_the_rules_leave_open_is_junk(tmp_path):
    lines = [f"j{flag} broken" for flag in ("nc", "nz", "ns", "no", "np")]
    lines += [f"test e{name}, 0FFFF0000h; jz broken" for name in "ax bx cx dx si di bp sp".split()]
    lines += [f"mov cx, {segment}; jcxz broken" for segment in ("fs", "gs")]
    assert_reaches_a_key(tmp_path, "; ".join(lines))


def test_services_and_keys_keep_the_upper_halves(tmp_path):
    program = assemble(tmp_path, "\n".join([
        "mov ah, 0Fh", "int 10h", "mov ah, 3", "int 10h", "mov ah, 0", "int 16h",
        *(f"shr e{name}, 16\njz $" for name in ("ax", "bx", "cx", "dx")), "ret"]))
    assert len(replay(program, [SPACE])) == 2
