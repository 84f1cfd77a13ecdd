"""Generation zero: its shape, its size, and what compilers make of it."""

import re
import shutil
import subprocess

import pytest

from support.generation import CELL_PLACES, ZERO, Position, read
from support.paths import QUINE, ROOT, TOOLS

STRICT = ("-Wall", "-Wextra", "-pedantic-errors")
RULES = ("-DWINS=448,56,7", "-DTEMPLATES=1,2,3,4,5,6,7,8,9,10")


@pytest.mark.parametrize("source, quine", [
    ("annotated.cpp", "westley.cpp"), ("pocket_annotated.cpp", "pocket.cpp"),
    ("ponder_annotated.cpp", "ponder.cpp")])
def test_it_is_what_the_generator_makes(tmp_path, source, quine):
    subprocess.check_call([TOOLS / "mkquine", ROOT / "westley" / source, tmp_path / "new"])
    assert (tmp_path / "new").read_text() == (ROOT / "westley" / quine).read_text(), \
        "run: cmake --build build --target quine"


@pytest.mark.parametrize("program", ["annotated", "pocket-annotated", "ponder-annotated"])
def test_the_annotated_source_plays_the_same(program):
    printed = subprocess.run([TOOLS / program, "1"], capture_output=True, text=True).stdout
    assert re.sub(r"[)\s]", "", printed) == 'Q("1999999999:-|"X0'


def test_a_dash_prints_it_byte_for_byte(every):
    zero = every.edition.zero
    assert subprocess.check_output([every.compile(zero), "-"]) == zero.encode()


def test_size():
    assert len(re.sub(r"\s", "", ZERO)) <= 1607
    assert re.fullmatch(r"([ -~]{0,80}\n){1,44}", ZERO)


def test_the_string_and_its_face_stand_once_in_the_upper_right_hand_corner():
    assert ZERO.count("9999999999") == len(re.findall(r":-[()|]", ZERO)) == 1
    assert ZERO.splitlines()[3].endswith(' "9999999999 :-| "')


def test_it_is_a_solid_grid_with_nine_empty_squares():
    grid = ZERO.replace('"9999999999 :-| "', " " * 17).splitlines()[3:]
    squares = {(line - 3 + down, column + right) for line, column in CELL_PLACES
               for down in range(-4, 5) for right in range(-9, 9)}
    blanks = {(row, column) for row, line in enumerate(grid)
              for column, character in enumerate(line) if character == " "}
    assert squares <= blanks
    holes, bars = len(blanks - squares), sum(map(len, grid)) - len(squares)
    assert holes < bars / 12


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.parametrize("flags", [
    ("-std=c++14", "-O0"), ("-std=c++17", "-O2"), ("-std=c++20", "-O0"), ("-std=c++20", "-O2"),
    ("-std=c++17", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"),
])
def test_strict_compilers_are_silent_and_agree(programs, compiler, flags):
    strict = (compiler, *STRICT, *flags)
    for position, rules in (Position(), RULES), (Position("5999909999", "X..0X.X00"), ()):
        for argument in "-", 0, 2, 3, 5, "", "5x":
            theirs = programs.run(position.source(), argument, flags=rules, compiler=strict)
            ours = programs.run(position.source(), argument, flags=rules)
            assert vars(theirs) | {"args": None} == vars(ours) | {"args": None}


def test_playing_by_hand_with_make(tmp_path):
    shutil.copy(QUINE, tmp_path)
    subprocess.run("make westley && ./westley 5 | tee nextmove.cpp &&"
                   "make nextmove && ./nextmove 1 | tee nextmove.cpp",
                   shell=True, cwd=tmp_path, check=True, capture_output=True)
    assert read((tmp_path / "nextmove.cpp").read_text()).board == "X...X..00"
