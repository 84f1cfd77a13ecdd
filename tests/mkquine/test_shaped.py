"""Any program in any shape."""

import random
import re

import pytest

from mkquine.ordinary_programs import PROGRAMS
from mkquine.shapes import COUNTER, HEART, HOME, box, counted, filled_part
from support.needs import need


def random_shape(chance, places):
    """Most runs are 12 or wider, and the others as narrow as one place."""
    shape = ""
    while shape.count("#") < places:
        for _ in range(chance.randint(0, 4)):
            width = chance.randint(*chance.choices([(1, 3), (4, 11), (12, 40)], [1, 1, 4])[0])
            shape += " " * chance.randint(0 if shape[-1:] != "#" else 1, 30) + "#" * width
        shape += "\n"
    return shape.rstrip() + "\n"


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize("seed, compiler", [(1, "g++"), (2, "clang++"), (3, "c++")])
def test_a_program_keeps_its_meaning_and_carries_its_state(bench, name, seed, compiler):
    need(compiler)
    chance = random.Random(f"{name} {seed}")
    source, shape = PROGRAMS[name], random_shape(chance, 2000 + 1500 * seed)
    bench.build(source, "-w", f"-I{HOME}")
    as_it_stands = bench.run()
    old_state = re.findall(r'"(.*)"', as_it_stands.stdout)[-1]

    quine = bench.make(source, shape)
    assert filled_part(quine, shape) >= 0.85
    bench.build(quine, "-w", "-pedantic-errors", compiler=compiler)
    assert (bench.run().stdout, bench.run().stderr) == (quine, as_it_stands.stderr)

    state = "".join(chance.choices(" ,()'%/*#?aZ9", k=4))
    assert quine.count(f'"{old_state}"') == 1
    changed = bench.run(state).stdout
    assert changed == quine.replace(f'"{old_state}"', f'"{state}"')
    assert bench.next(changed) == changed


@pytest.mark.parametrize("shape", [
    box(7, 150), box(2000, 1), "\n\n#\n #\n# #\n" + box(30, 24) + "# #\n\n#\n",
    box(30, 36) + "## ##\n" * 100 + "#\n",
], ids=["narrow", "one line", "points at both ends", "a long thin tail"])
def test_extreme_shapes(bench, shape):
    quine = bench.make(COUNTER, shape)
    assert filled_part(quine, shape) > 0.6
    assert bench.next(quine) == counted(quine)


def test_a_long_name_needs_no_run_of_its_length(bench):
    source = COUNTER.replace("print_self();", "static_assert(__builtin_popcount(1)); print_self();")
    quine = bench.make(source, box(12, 80))
    assert filled_part(quine, box(12, 80)) >= 0.85
    assert bench.next(quine) == counted(quine)


def test_the_printer_is_silent_under_strict_flags(bench):
    bench.build(bench.take(COUNTER, HEART), "-Wall", "-Wextra", "-pedantic-errors", "-O2")


def test_a_program_needs_no_state(bench):
    quine = bench.make('#include "quine.h"\nint main() { print_self(); }', box(40, 10))
    assert bench.next(quine) == quine


def test_how_the_files_are_saved_changes_nothing(bench):
    quine = bench.take(COUNTER, HEART)
    saved = "\ufeff" + HEART.replace("\n", " \t\r\n") + " \r\n\r\n"
    assert bench.make("\ufeff" + COUNTER.replace("\n", "\r\n"), saved) == quine
    assert bench.make(COUNTER.replace("\n", "\r"), HEART) == quine
    drawn = re.sub("(?m)^ {8}", "\t", HEART).replace("#", "█").replace(" ", "\u00a0").rstrip()
    assert bench.make(COUNTER, drawn) == quine


def test_a_state_can_be_edited_but_keeps_its_length(bench):
    quine = bench.take(COUNTER, HEART)
    assert bench.next(quine.replace('"0000"', '"0199"')) == quine.replace('"0000"', '"0200"')
    assert bench.compile(quine.replace('"0000"', '"199"')).returncode != 0


def test_a_state_that_would_break_the_quine_is_never_printed(bench):
    bench.build(bench.make(PROGRAMS["names"], box(60, 30)))
    for state in 'abc"', "a\\bc", "a\nbc", "abé", "abc":
        done = bench.run(state)
        assert (done.returncode != 0, done.stdout) == (True, "")
        assert "unprintable state" in done.stderr


def test_the_refusal_comes_while_debugging_too_and_names_the_state(bench):
    bench.build('''#include <string.h>
        #include "quine.h"
        QUINE_STATE(fine, "a"); QUINE_STATE(word, "hello");
        int main() { strcpy(word, "hi"); print_self(); }''', f"-I{HOME}")
    done = bench.run()
    assert (done.returncode != 0, done.stdout) == (True, "")
    assert "unprintable state word" in done.stderr


def test_the_header_may_follow_the_programs_macros(bench):
    macros = "".join(f"#define {name} 1\n" for name in "rows row print check c at mark".split())
    bench.build("#include <stdio.h>\n" + macros + COUNTER, f"-I{HOME}")
    assert bench.run().stdout == 'QUINE_STATE(runs, "0001");\n'


def test_a_state_may_be_adjacent_literals(bench):
    adjacent = COUNTER.replace('"0000"', '"00"\n"" "00"')
    assert bench.make(adjacent, HEART) == bench.take(COUNTER, HEART)


@pytest.mark.parametrize("width, places", [(8, 757), (15, 550), (79, 470)])
def test_the_least_shapes_of_the_release_still_hold_the_counter(bench, width, places):
    bench.make(COUNTER, box(width, places // width) + box(places % width, 1))


def test_the_quine_is_flushed_before_an_abort(bench):
    source = COUNTER.replace("print_self();", "print_self(); __builtin_abort();")
    quine = bench.make(source, box(40, 20))
    bench.build(quine)
    assert bench.run().stdout == counted(quine)
    bench.build(source, f"-I{HOME}")
    assert bench.run().stdout == 'QUINE_STATE(runs, "0001");\n'


def test_what_cout_holds_comes_before_the_source(bench):
    quine = bench.make('''#include <iostream>
        int main() { std::ios::sync_with_stdio(false); std::cout << "// hi\\n"; print_self(); }''',
                       box(100, 100))
    assert bench.next(quine) == "// hi\n" + quine


def test_all_names_can_be_kept(bench):
    quine = bench.make('''struct RatherLongKitten { int lives = 9; };
        int main() { fprintf(stderr, "%d", RatherLongKitten().lives); print_self(); }''',
                       box(8, 120), "--keep-names")
    assert "RatherLongKitten" in quine and "lives" in quine
    assert (bench.next(quine), bench.run().stderr) == (quine, "9")


@pytest.mark.parametrize("old, new, complaint", [
    ('#include "quine.h"', '#include "mine.h"', "(?s)does not compile.*in.cpp:3.*mine.h"),
    ('#include "quine.h"', "#include <no_such>", "(?s)does not compile.*in.cpp:3.*no_such"),
    ("int main", "#error Too late\nint main", "(?s)does not compile.*in.cpp:7.*Too late"),
    ("print_self();", 'puts("open);', "line 11: the literal does not end"),
    ("  print_self();", 'QUINE_STATE(a, "1"); print_self();', "line 11: a state must stand out"),
    ('"0000"', "0", "line 5: write a state as"),
    ('"0000"', r'"00\n0"', "line 5: a state holds"),
    ('"0000"', '""', "line 5: a state holds"),
    ("print_self();", "", "never calls print_self"),
    ("++runs", "++rnus", r"(?s)does not compile:.*in.cpp:8.*rnus"),
    ("print_self();", "print_self(;", r"(?s)does not compile:.*in.cpp:11"),
    ("int main", "int mane", r"(?s)does not link.*LDLIBS.*main"),
])
def test_what_cannot_become_a_quine_is_refused(bench, old, new, complaint):
    message = bench.refusal(COUNTER.replace(old, new), box(40, 30))
    assert re.search(complaint, message), message


def test_no_padding_parts_the_tokens_that_clang_wants_together(bench):
    need("clang++")
    source = ("struct Cat { [[nodiscard]] int paws() { return 4; } int tail; };\n"
              "int Cat::*part = &Cat::tail;\nint main() { ({ print_self(); }); }")
    for width in 70, 150:
        quine = bench.make(source, box(width, 300))
        bench.build(quine, compiler="clang++")
        assert bench.run().stdout == quine
