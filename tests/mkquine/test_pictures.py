"""QUINE_PICTURE, and the example of Life."""

import re

import pytest

from mkquine.shapes import HOME, body, box, example, padded_part, pictures
from support.needs import need

# Its first picture is read before main, and the argument goes into the second.
TWO = r'''
#include <string.h>
#include "quine.h"
#define ONE() 1
QUINE_STATE(trap, "_(");
QUINE_PICTURE(big, 'W', "a  b,(", "//" " /* ", ")'#%? ",);
const char early = big[0][3] + ONE() - ONE();
QUINE_PICTURE(small, 'S', "..", "..");
QUINE_STATE(runs, "0");
int main(int count, char** words) {
  fprintf(stderr, "%c %s %zu", early, big[2], sizeof big);
  if (count > 1) ++*runs, memcpy(small[1], words[1], 2);
  print_self();
}
'''
BIG, SMALL = ["a  b,(", "// /* ", ")'#%? "], ["..", ".."]


def with_block(shape, mark, row, column, height, width):
    lines = shape.splitlines()
    for at in range(row, row + height):
        lines[at] = lines[at][:column] + mark * width + lines[at][column + width:]
    return "\n".join(lines) + "\n"


MARKED = with_block(with_block(box(60, 26), "W", 10, 5, 5, 15), "S", 11, 40, 2, 7)


def assert_it_lives(bench, quine, **options):
    bench.build(quine, "-Wall", "-Wextra", "-pedantic-errors", **options)
    assert (bench.run().stdout, bench.run().stderr) == (quine, "b )'#%?  21")
    after = bench.run("x ").stdout
    assert sorted(sum(pictures(after).values(), [])) == sorted(BIG + ["..", "x "])
    assert after.replace('"x "', '".."').replace('"1"', '"0"') == quine


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
def test_pictures_stand_in_their_windows(bench, compiler):
    need(compiler)
    quine = bench.make(TWO, MARKED, compiler=compiler)
    assert [line[5:20] for line in body(quine)[10:15]] == [
        " " * 15, *(f'  _("{row}")  ' for row in BIG), " " * 15]
    assert pictures(quine) == {7: BIG, 40: SMALL}
    assert_it_lives(bench, quine, compiler=compiler)


@pytest.mark.parametrize("shape, flags", [
    (box(50, 32), []),
    (box(9, 260), []),
    (with_block(with_block(box(60, 26), "W", 0, 0, 3, 11), "S", 24, 53, 2, 7), []),
    ("#####\n#W#S#\n#####\n", ["--fit"]),
    ("WS\n##\n", ["--fit"]),
    ("W#S\nS#W\n", ["--fit"]),
    (box(50, 32).replace("#", "W"), []),
], ids=["no mark", "no room inside", "in the corners", "fit", "fit side by side", "fit no block",
        "all of the mark"])
def test_pictures_find_a_place(bench, shape, flags):
    below = "mkquine: a picture finds no room in the shape, so it is below\n"
    quine = bench.make(TWO, shape, *flags, saying=below if shape == box(9, 260) else "")
    assert BIG in [rows[:3] for rows in pictures(quine).values()]
    assert_it_lives(bench, quine)


def test_fit_grows_a_small_window_rather_than_the_shape(bench):
    lines = body(bench.make(TWO, with_block(box(200, 80), "W", 40, 100, 1, 1), "--fit"))
    assert padded_part(lines) <= 0.2


def test_a_cell_that_is_typed_in_is_the_next_start(bench):
    edited = bench.take(TWO, MARKED).replace("a  b,(", "a  Z,(")
    assert (bench.next(edited), bench.run().stderr[0]) == (edited, "Z")
    assert bench.compile(edited.replace("a  Z,(", "a Z,(")).returncode != 0
    bench.build(edited)
    assert (bench.run('x"').stdout, "unprintable" in bench.run('x"').stderr) == ("", True)


def test_with_the_header_a_program_shows_its_pictures(bench):
    bench.build(TWO, f"-I{HOME}", "-Wall", "-Wextra", "-pedantic-errors")
    assert re.sub(r"\n +", " ", bench.run("ab").stdout).splitlines() == [
        'QUINE_STATE(trap, "_(");',
        '''QUINE_PICTURE(big, 'W', "a  b,(", "// /* ", ")'#%? ");''',
        '''QUINE_PICTURE(small, 'S', "..", "ab");''',
        'QUINE_STATE(runs, "1");']
    assert "unprintable state small" in bench.run("a").stderr
    uneven = bench.compile(TWO.replace('".."', '"..."', 1), f"-I{HOME}")
    assert "every row of small as many characters" in uneven.stderr


@pytest.mark.parametrize("old, new, shape, complaint", [
    ('"..", ".."', '"..", "."', MARKED, "line 8: row 2 of small has 1 characters; give it 2"),
    ('"..", ".."', r'"..", "\""', MARKED, "line 8: a picture's row holds"),
    ("'S', ", "", MARKED, "line 8: write a picture as"),
    ("'S'", "' '", MARKED, "line 8: a picture's mark is one visible"),
    ("'S'", "'W'", MARKED, "give each a mark of its own"),
    ("", "", MARKED.replace("S" * 7, "S" * 6 + "#"), "is 6 wide and 2 high; make it 7 wide and 2"),
    ("", "", MARKED + "W", "big is no rectangle; draw one block of W, 11 wide and 3 high"),
    ("", "", box(50, 12), "more places"),
], ids=range(8))
def test_a_mistake_is_told_what_would_do(bench, old, new, shape, complaint):
    assert complaint in bench.refusal(TWO.replace(old, new), shape)


def test_a_glider_crosses_the_source_of_life(bench):
    first = bench.make(example("life.cpp"), example("pond.txt"))
    assert len(first.splitlines()) < 24 and max(map(len, first.splitlines())) <= 80
    later = bench.mkquine("--run", "out.cpp", "--times", "4", check=True).stdout
    (before,), (after,) = pictures(first).values(), pictures(later).values()
    assert "".join(before).count("#") == 5
    assert after == [row[-1] + row[:-1] for row in before[-1:] + before[:-1]]
