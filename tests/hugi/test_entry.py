"""The DOS game, in the judge and in real DOSBox."""

import random

import pytest

from hugi.dosbox import run_in_dosbox
from hugi.tools import ENTRY, SPACE, Screen, assemble, judge, replay, screens_in

ESC = 0x011B
KEYPAD = [0x5230, 0x4F31, 0x5032, 0x5133, 0x4B34, 0x4C35, 0x4D36, 0x4737, 0x4838, 0x4939]
TOP_ROW = [0x0B30, *(0x0130 + 0x101 * digit for digit in range(1, 10))]
IGNORED = [0x3920, 0x352F, 0x273A, 0x4700, 0x3000, 0x00B1, 0x0100]


def test_passes_the_judge_in_158_bytes_with_no_note():
    size, games, _, verdict = judge(ENTRY, expect=0).splitlines()
    assert (size, games, verdict) == (
        "Size: 158 bytes", "Games: 2825 (2004 won, 821 drawn, none lost)", "PASS")


@pytest.mark.parametrize("moves", [[], [KEYPAD[5]], [KEYPAD[0]] * 4], ids=["new", "open", "over"])
@pytest.mark.parametrize("key", [ESC, 0x001B, 0x1A1B, 0xFF1B], ids=hex)
def test_1b_quits_whatever_the_scan_code(moves, key):
    output = judge(ENTRY, "--keys", " ".join(f"{code:04X}" for code in [*moves, key]), expect=0)
    assert output.endswith("\nThe entry returned to DOS.\n")
    assert screens_in(output)[-1] == Screen(3, (0, 0))


def test_the_scan_code_of_esc_alone_does_not_quit():
    assert replay(ENTRY, [0x0135, 0x0100]) == replay(ENTRY, [KEYPAD[5], SPACE])


def test_dosbox_shows_what_the_judge_shows(tmp_path):
    keys = [*random.Random(21).choices(KEYPAD + TOP_ROW + IGNORED, k=600), ESC]

    real = run_in_dosbox(tmp_path, ENTRY, keys)

    assert real == replay(ENTRY, keys)
    messages = [screen.rows[20].strip() for screen in real if 20 in screen.rows]
    assert len(messages) > 40 and set(messages) == {"O wins!", "A draw!"}


def test_shows_the_field_of_the_rules():
    skip = KEYPAD[0]
    assert replay(ENTRY, [KEYPAD[1], skip, skip, skip])[-1].rows == {
        10: "                O │ O │ O",
        11: "               ───┼───┼───",
        12: "                  │ O │",
        13: "               ───┼───┼───",
        14: "                X │   │",
        20: "                 O wins!",
    }


@pytest.mark.parametrize("ax", [0x0A20, 0x000B, 0xFFFF], ids=["IBM", "Elpin", "all ones"])
def test_counts_on_ax_after_no_video_call(tmp_path, ax):
    keys = [*random.Random(3).choices(KEYPAD + IGNORED, k=80), 0x001B]
    assert run_in_dosbox(tmp_path, ENTRY, keys, ax_after_video=ax) == replay(ENTRY, keys)


def test_the_launcher_does_spoil_ax(tmp_path):
    program = assemble(tmp_path, "mov ax, 1\nint 10h\npush 0B800h\npop ds\nmov [0], ax\nret")
    [screen] = run_in_dosbox(tmp_path, program, [], ax_after_video=0x0741)
    assert screen.rows == {0: "A"}
