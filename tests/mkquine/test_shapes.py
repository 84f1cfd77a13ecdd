"""Shapes as people have them, --fit, and what is said of one that does not hold the program."""

import itertools
import re

import pytest

from mkquine.shapes import (COUNTER, HEART, PERHAPS_WIDE, body, box, counted, filled_part,
                            padded_part, padding_of, places_of, runs_of)
from support.needs import need

LETTERS = """\
 _   _      _ _
| | | | ___| | | ___
| |_| |/ _ \\ | |/ _ \\
|  _  |  __/ | | (_) |
|_| |_|\\___|_|_|\\___/
"""
DIAGONAL = "".join(" " * row + "\\\n" for row in range(70))


@pytest.mark.parametrize("shape", [
    LETTERS, DIAGONAL, "#" + " " * 900 + "#", "#\n" * 50, "\n\n   .",
], ids=["letters", "diagonal", "two far dots", "upright line", "dot"])
def test_fit_takes_any_shape(bench, shape):
    quine = bench.make(COUNTER, shape, "--fit", saying=PERHAPS_WIDE)
    assert bench.next(quine) == counted(quine)


def test_fit_keeps_the_drawing_and_its_proportions(bench):
    lines = body(bench.make(COUNTER, LETTERS, "--fit", saying=PERHAPS_WIDE))
    rows = LETTERS.splitlines()
    scale = len(lines) / len(rows)
    assert max(map(len, lines)) / max(map(len, rows)) == pytest.approx(scale, rel=0.05)
    across = max(map(len, lines)) / max(map(len, rows))
    shrunk = {(int((row + 0.5) / scale), int((column + 0.5) / across))
              for row, column in places_of(lines)}
    assert shrunk == places_of(rows)


@pytest.mark.parametrize("shape", [HEART, box(1, 1), box(300, 200), box(200, 1), box(90, 7)],
                         ids=["heart", "tiny", "huge", "line", "flat"])
def test_fit_leaves_little_padding_in_a_solid_shape(bench, shape):
    assert padded_part(body(bench.make(COUNTER, shape, "--fit", saying=PERHAPS_WIDE))) <= 0.2


def test_fit_finds_the_smallest_size(bench):
    side = len(body(bench.make(COUNTER, "#", "--fit")))
    assert "more places" in bench.refusal(COUNTER, box(side - 1, side - 1))


def test_padding_is_spread_over_the_shape(bench):
    shape = box(8, 13) + box(40, 30)
    quine = bench.make(COUNTER, shape)
    lines = body(quine)
    assert filled_part(quine, shape) > 0.95
    assert 0.4 < padded_part(lines) < 0.7  # The counter takes about 500 of its 1304 places.
    assert max(padded_part(lines, slice(row, row + 1)) for row in range(len(lines))) < 1
    for part in slice(13, 23), slice(23, 33), slice(33, None):
        assert padded_part(lines, part) == pytest.approx(padded_part(lines), abs=0.15)


@pytest.mark.parametrize("width, height", [(40, 5), (30, 15), (100, 1), (14, 5)])
def test_a_small_shape_is_told_how_many_places_it_needs(bench, width, height):
    message = bench.refusal(COUNTER, box(width, height))
    assert "--fit" in message
    rows, rest = divmod(int(re.search(r"needs (\d+) more places", message)[1]), width)
    bench.make(COUNTER, box(width, height + rows) + box(rest, 1))
    assert "more places" in bench.refusal(COUNTER, box(width, height + rows - 1))


@pytest.mark.parametrize("state, shape, obstacle", [
    ("0000", "#### ######\n" * 99, r"too narrow: it needs a run of 7 for \w+; its widest has 6\n"),
    ("0000", LETTERS * 30, r"too narrow: \d+ of its 1860 places go by .* for a string\n"),
    ("0000", box(8, 1) + "## ## ##\n" * 900, r"too narrow: \d+ of its 5408 places go by"),
    ("0" * 30, box(20, 99), r'a run of 32 for "0{30}"; its widest has 20\n.*QUINE_PICTURE'),
    ("0" * 30, box(20, 200) + box(40, 1), r'go by while it waits for a run of 32 for "0{30}"'),
], ids=["narrow", "letters", "one wide run", "wide state", "waiting state"])
def test_a_refusal_names_the_real_obstacle(bench, state, shape, obstacle):
    message = bench.refusal(COUNTER.replace("0000", state), shape)
    assert re.search(obstacle, message), message
    assert "--fit" in message and "more places" not in message


ROBOT = "          #\n" * 4 + box(21, 30) + "   #             #\n" * 5
COMB = box(41, 30) + ("# " * 21 + "\n") * 8 + ("## " * 14 + "\n") * 3
FENCE = ("#" * 20 + " # ## #\n") * 50


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("shape", [ROBOT, COMB, FENCE, "#\n" * 60 + box(40, 20)],
                         ids=["robot", "comb", "fence", "mast"])
def test_every_run_gets_ink_from_edge_to_edge(bench, shape, compiler):
    need(compiler)
    quine = bench.make(COUNTER, shape)
    inked = places_of(body(quine))
    assert all({(row, begin), (row, end - 1)} <= inked
               for row, begin, end in runs_of(shape.splitlines()))
    bench.build(quine, "-Wall", "-Wextra", "-pedantic-errors", compiler=compiler)
    assert bench.run().stdout == counted(quine)


def test_padding_is_made_of_the_programs_own_words(bench):
    quine = bench.make(COUNTER, box(60, 30))
    lines = body(quine)
    padding = padding_of(lines)

    def text(is_padding):
        return " ".join("".join(letter if ((row, column) in padding) == is_padding else " "
                                for column, letter in enumerate(line))
                        for row, line in enumerate(lines))

    words = set(re.findall(r"\w+", text(True))) - {"_"}
    assert len(words) > 10 and words <= set(re.findall(r"\w+", text(False)))
    assert not re.search(r"[\"']|([^ ])\1\1\1", text(True))
    assert bench.make(COUNTER, box(60, 30)) == quine


def test_a_shape_with_no_place_to_spare_may_keep_a_blank(bench):
    """The release held the counter in it, by leaving the narrow runs empty."""
    shape = ("#" * 16 + " #\n") * 40
    quine = bench.make(COUNTER, shape)
    assert 0.9 < filled_part(quine, shape) < 1 and bench.next(quine) == counted(quine)


def gaps_in(line):
    return len(re.findall(r"\S {2,}(?=\S)", line))


def test_fit_keeps_the_gaps_between_four_panes(bench):
    panes = ("#" * 30 + "  " + "#" * 30 + "\n") * 14
    lines = body(bench.make(COUNTER, panes + "\n" + panes, "--fit"))
    assert lines.count("") == 1 and {gaps_in(line) for line in lines if line} == {1}
    assert max(map(len, lines)) < 62


def test_fit_keeps_a_thin_stroke(bench):
    lines = body(bench.make(COUNTER, (" " * 37 + "#\n") * 12 + box(76, 40), "--fit"))
    assert 0 < len(lines[0].strip()) < 3 and len(lines[-1]) < 76


def test_fit_does_not_pass_80_columns_for_detail_alone(bench):
    lines = body(bench.make(COUNTER, ("#" * 99 + " " + "#" * 99 + "\n") * 60, "--fit"))
    assert max(map(len, lines)) <= 80


def test_fit_says_the_size_if_the_program_makes_it_wider(bench):
    done = bench.attempt(COUNTER, box(100, 2), "--fit")
    lines = body(bench.output.read_text())
    assert done.stderr == (f"mkquine: to hold the program, the shape is {len(lines[0])} wide and "
                           f"{len(lines)} high\n")


def test_fit_makes_a_round_shape_no_larger_than_it_must_be(bench):
    disc = "".join("".join("#" if (x - 60) ** 2 + (2 * y - 60) ** 2 <= 3600 else " "
                           for x in range(121)) + "\n" for y in range(61))
    assert padded_part(body(bench.make(COUNTER, disc, "--fit"))) <= 0.2


@pytest.mark.parametrize("on, off", [
    ("41", "49"), ("104", "0"), ("48;5;0", ""), ("1;48;2;0;7;49", "38;2;44;7;41;49"),
    ("48:2::9:9:9", "49"), ("7", "27"),
])
def test_a_blank_with_a_colour_behind_it_is_a_place(bench, on, off):
    painted = re.sub("#+", lambda run: f"\033[{on}m{' ' * len(run[0])}\033[{off}m", HEART)
    assert bench.make(COUNTER, painted) == bench.take(COUNTER, HEART)


def test_a_character_takes_as_many_places_as_columns(bench):
    drawn = HEART.replace("####", "国e\u0301#").replace("##", "😀")
    assert bench.make(COUNTER, drawn) == bench.take(COUNTER, HEART)


def test_an_emoji_of_several_code_points_takes_two_places(bench):
    emoji = itertools.cycle(["\u2764\ufe0f", "🟥", "\u2b50\ufe0f", "👍\U0001f3fd",
                             "\u2764\ufe0f\u200d🔥", "#\ufe0f\u20e3"])
    drawn = re.sub("##", lambda _: next(emoji), HEART)
    assert bench.make(COUNTER, drawn) == bench.take(COUNTER, HEART)


def test_the_shape_can_come_from_the_standard_input(bench):
    quine = bench.take(COUNTER, HEART)
    bench.mkquine("in.cpp", "piped.cpp", "--shape", "-", input=HEART, check=True)
    assert (bench.path / "piped.cpp").read_text() == quine


def test_colours_are_dropped_and_any_blank_is_one(bench):
    coloured = "".join(f"\033[38;5;{row}m{line}\033(B\033[m\033[K\n"
                       for row, line in enumerate(HEART.splitlines()))
    coloured = coloured.replace("    ", "\u3000\u2003\u202f").replace("###", "#\033[1m##")
    assert bench.make(COUNTER, coloured) == bench.take(COUNTER, HEART)


@pytest.mark.parametrize("shape, complaint", [
    (b"###\r###\r", "line 1: it has a carriage return"),
    (b"###\n#\x08#", "line 2: it has the control character U+0008"),
    (b"#\xc2\x85", "U+0085"),
    (b"#\033[5C#", "an escape (ESC) that is no colour code"),
    (b"\xb0\xb0\xb0", "line 1: the byte 0xB0 is not UTF-8"),
    (b"#\xc0\xa0", "the byte 0xC0 is not UTF-8"),
])
def test_what_is_no_drawing_is_refused_by_name(bench, shape, complaint):
    message = bench.refusal(COUNTER, shape)
    assert message.startswith("mkquine: shape.txt: ") and complaint in message
