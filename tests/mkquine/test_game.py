"""mkquine on the annotated sources of tic-tac-toe."""

import os
import random
import re
import subprocess
from pathlib import Path

import pytest

from support.generation import ZERO
from support.paths import ROOT, TOOLS
from support.samples import generation_samples

ANNOTATED = (ROOT / "westley/annotated.cpp").read_text()
PONDER = (ROOT / "westley/ponder_annotated.cpp").read_text()
RELEASED = Path(__file__).with_name("released")
GRID = {"square_width": 18, "square_height": 9, "bar_width": 12, "bar_height": 6}


def with_grid(source, grid):
    for measure, value in grid.items():
        source = re.sub(rf"(constexpr int {measure} =) \d+", rf"\1 {value}", source)
    return source


def check(source):
    return subprocess.check_output([TOOLS / "check-probe"], input=source).decode()


def facts(source):
    """What ttt reads in it."""
    return subprocess.check_output(
        ["awk", "-v", "want=facts", "-f", ROOT / "shell/lib/generation.awk"],
        env=os.environ | {"generation": source}, text=True)


def assert_it_plays(bench, quine, board="X...X..00"):
    assert bench.next(quine, "-") == quine
    after = bench.next(bench.run(5).stdout, 1)
    assert check(after.encode()) == f"5999999999 {board}"
    assert facts(after).startswith(f"digits=5999999999 mouth=| board={board} ")
    assert len(after) == len(quine)


def test_the_released_source_gives_the_released_quine(bench):
    quine = bench.make((RELEASED / "annotated.cpp").read_text())
    assert quine == (RELEASED / "westley.cpp").read_text()


def test_line_ends_and_a_byte_order_mark_change_nothing(bench):
    assert bench.make("\ufeff" + ANNOTATED.replace("\n", "\r\n")) == ZERO


@pytest.mark.parametrize("old, new", [
    ("that cell is taken", "taken already"),
    ("fflush(0);", r"fputc('\t', stderr), fflush(0);"),
    ("#include <stdio.h>", "#include <stdio.h>\n#include <stdlib.h>"),
])
def test_a_changed_program_is_still_a_quine(bench, old, new):
    roomy = with_grid(ANNOTATED, {"bar_height": 7, "bar_width": 16})
    assert_it_plays(bench, bench.make(roomy.replace(old, new)))


def larger_grids():
    chance = random.Random(11)
    yield from ({measure: value + 1} for measure, value in GRID.items())
    yield from ({"bar_width": 80}, {"square_height": 80}, dict.fromkeys(GRID, 48))
    for most in 2, 2, 4, 4, 10, 30:
        yield {measure: value + chance.randint(0, most) for measure, value in GRID.items()}


@pytest.mark.parametrize("grid", larger_grids(), ids=str)
def test_any_larger_grid_plays(bench, grid):
    assert_it_plays(bench, bench.make(with_grid(ANNOTATED, grid)))


@pytest.mark.parametrize("grid", [
    {"bar_height": 5}, {"square_width": 20, "square_height": 5, "bar_width": 30}], ids=str)
def test_ponder_plays_in_a_larger_grid(bench, grid):
    assert_it_plays(bench, bench.make(with_grid(PONDER, grid)), "X...X.0.0")


def test_padding_is_bits_of_the_code_but_never_a_mark(bench):
    tempting = ANNOTATED.replace("offer(human);", "lead = 1 - 0 * X + 1 - O * x + o;" * 9)
    quine = bench.make(with_grid(tempting, {"bar_height": 12, "bar_width": 20}))
    assert "board=......... " in facts(quine)
    code = re.sub(r'(?m)^#define .*|"(\\.|[^"])*"', "", quine)
    words = re.findall(r"\w+", " ".join(re.findall(r"_\(([^()]*)\)", code)))
    assert len(words) > 300 and "%%" not in quine
    assert not set(words) & set("XxOo0")


@pytest.mark.parametrize("source, misfit", [
    (ANNOTATED.replace("offer(human);", "offer(human);" * 30), r"grid:\n.*CELL_7 is too long by 1"),
    (with_grid(ANNOTATED, dict.fromkeys(GRID, 3)), "STATE is too long for its square"),
    (ANNOTATED.replace("Masks(TEMPLATES)[templates];", "").replace("Masks(WINS)[wins];", ""),
     "needs padding"),
], ids=["long code", "small grid", "no room to pad"])
def test_a_misfit_names_a_grid_that_would_do(bench, source, misfit):
    message = bench.refusal(source)
    assert re.search(misfit, message), message
    advised = dict(re.findall(r"(\w+) = (\d+)", message))
    assert advised.keys() == GRID.keys()
    assert_it_plays(bench, bench.make(with_grid(source, advised)))


@pytest.mark.parametrize("old, new, complaint", [
    ("(-CELL_5", "(-", "CELL_5 is missing"),
    ("printf(HEADER);", "", "never prints HEADER"),
    ("#define STATE", "#define OTHER", "define STATE"),
    ("bar_width = 12", "bar_width = 81", "bar_width, from 1 to 80"),
    ("int reply = 0;", "#ifdef A\n#endif", r"line \d+: a condition"),
    ("offer(human);", "offer(');", r"line \d+: the literal"),
    ("offer(human);", "offer(humane);", r"(?s)does not compile:.*in.cpp:\d+.*humane"),
    ("offer(human);", "static int once = 1; offer(once);", "it compiles, but its quine would not"),
    ("that cell is taken\\n", "1234567890 :-( ", "ttt could not read.*more than one strategy"),
    ("offer(human);", "offer(-+1);", "ttt could not read.*10 cells"),
])
def test_a_mistake_is_explained_and_the_old_quine_stays(bench, old, new, complaint):
    assert old in ANNOTATED
    message = bench.refusal(ANNOTATED.replace(old, new))
    assert re.search(complaint, message), message


def test_a_grid_too_large_for_ttt_is_refused(bench):
    assert "65,000 bytes" in bench.refusal(with_grid(ANNOTATED, dict.fromkeys(GRID, 80)))


@pytest.mark.parametrize("source, result", generation_samples())
def test_its_check_agrees_with_the_table_of_generations(source, result):
    assert check(source) == result.replace("!", "!ttt could not read its quine: ")
