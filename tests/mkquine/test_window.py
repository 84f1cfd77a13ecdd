"""What mkquine --run shows on a terminal."""

import os
import re
import shutil
from types import SimpleNamespace

import pytest

from mkquine.shapes import COUNTER, HEART, box, counted, example
from support.paths import ROOT, TOOLS
from support.terminal import Session, after_run

ASKING = r'''
#include <termios.h>
#include "quine.h"
QUINE_STATE(last, "-");
int main() {
  termios usual;
  if (tcgetattr(2, &usual)) return 3;
  termios at_once = usual;
  at_once.c_lflag &= ~(ICANON | ECHO);
  tcsetattr(2, TCSANOW, &at_once);
  fprintf(stderr, "After %s? ", last);
  *last = getchar();
  tcsetattr(2, TCSANOW, &usual);
  fprintf(stderr, "Got %s.\n", last);
  print_self();
}
'''


@pytest.fixture
def runner(bench):
    return SimpleNamespace(command=[TOOLS / "mkquine", "--run", "out.cpp"], path=bench.path,
                           env=os.environ)


def shown(session):
    return [line.rstrip() for line in session.screen.display]


def test_a_quine_that_fits_is_shown_whole_and_in_one_place(bench, runner):
    lines = bench.take(COUNTER, HEART).replace('"0000"', '"0003"').splitlines()
    assert shown(after_run(runner, "--times", "3")) == lines + [""] * (24 - len(lines))


@pytest.mark.parametrize("arguments", [[], ["--times", "2"]])
def test_a_tall_quine_keeps_its_state_in_sight_and_its_file_whole(bench, runner, arguments):
    quine = bench.make(COUNTER, box(10, 90))
    screen = shown(after_run(runner, *arguments))
    after = quine.replace('"0000"', '"0002"' if arguments else '"0001"')
    assert screen[:20] == after.splitlines()[:20] and bench.output.read_text() == after
    assert screen[20:] == ["(73 of its 93 lines are left out, to fit the window.)", "", "", ""]


def test_rows_that_have_changed_come_first(bench, runner):
    states = "".join(f'QUINE_STATE(state{number}, "{number:8}");' for number in range(12))
    bench.make(states + "int main() { *state9 = '!'; print_self(); }", box(12, 130))
    screen = "\n".join(shown(after_run(runner, size=(7, 80))))
    assert re.findall(r'"(.{6}[ 1]\d)"', screen) == ["       8", "!      9", "      10"]


def test_a_wide_line_is_cut_and_shows_it(bench, runner):
    lines = counted(bench.make(COUNTER, box(120, 5))).splitlines()
    assert shown(after_run(runner))[:8] == lines[:3] + [line[:79] + ">" for line in lines[3:]]


def test_the_window_moves_sideways_to_a_change(bench, runner):
    bench.make(COUNTER, " " * 150 + box(60, 1) + box(210, 3))
    screen = shown(after_run(runner, "--times", "2"))
    assert '"0002"' in screen[3] and screen[4].startswith("<")


def test_a_picture_leads_the_window_though_a_state_changes_too(bench, runner):
    bench.make("""QUINE_STATE(tick, "0"); QUINE_PICTURE(bar, 'W', "........");
               int main() { bar[0][(*tick)++ - '0'] = '!'; print_self(); }""",
               box(140, 4) + "#" * 110 + "W" * 16 + "#" * 14 + "\n" + box(140, 2))
    assert '"!!......"' in "".join(shown(after_run(runner, "--times", "2")))


def test_the_code_is_dim_unless_that_is_not_wanted(bench, runner):
    bench.take(COUNTER, HEART)
    assert b'\033[m"0001"\033[2m' in after_run(runner).output
    assert b"\033" not in after_run(runner, NO_COLOR="1").output


def test_a_program_has_the_terminal_as_its_stderr(bench, runner):
    lines = bench.make(ASKING, box(70, 12)).replace('"-"', '"y"').splitlines()
    with Session(runner, "--times", "2") as session:
        session.shows("After -? ", '"-"')
        session.type("x")
        session.shows("After x? ", '"x"')
        session.type("y")
        assert session.ends_restored() == 0
        assert shown(session)[:len(lines) + 2] == lines + ["After x? Got y.", ""]


def test_grudge_is_played_in_sight(bench, runner):
    bench.take(example("grudge.cpp"), example("grudge.txt"))
    for cell, *texts in [("1", "I take 5.", '":-|"', '_("X..")', '_(".O.")', '_("...")'),
                         ("9", "I take 7.", '":-|"', '_("X..")', '_(".O.")', '_("O.X")'),
                         ("3", "I resign", '":-("', '_("...")', '_("ifs...')]:
        screen = "\n".join(shown(after_run(runner, "--", cell)))
        assert [text for text in texts if text not in screen] == []


def test_all_marks_of_tic_tac_toe_stay_in_sight(bench, runner):
    shutil.copy(ROOT / "westley/westley.cpp", bench.output)
    after_run(runner, "--", "5")
    screen = shown(after_run(runner, "--", "1"))
    marked = [line.rstrip() for line in bench.output.read_text().splitlines()
              if re.search(r"   [X0]   |:-", line)]
    assert len(marked) == 4 and set(marked) <= set(screen)
