"""mkquine --run."""

import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest

from mkquine.shapes import COUNTER, HEART, box, counted
from support.paths import ROOT, TOOLS

# Its argument says how it goes wrong.
MOODY = r'''
#include <signal.h>
#include <unistd.h>
#include "quine.h"
QUINE_STATE(last, "a");
int main(int, char** words) {
  const char mood = *words[1];
  ++*last;
  if (mood == 'i') *last = getchar(), fputs(words[2], stderr);
  if (mood == '?') fputs("waiting\n", stderr), getchar();
  if (mood == 's') fprintf(stderr, "Score %s", last);
  if (mood == 'n') return puts("nothing") < 0;
  if (mood == 'j') printf("0");
  if (mood == 'c') puts("// hi");
  print_self();
  if (mood == 't') print_self();
  if (mood == 'a') raise(SIGKILL);
  if (mood == 'w') signal(SIGTERM, SIG_IGN), fputs("waiting\n", stderr), pause();
  while (mood == 'f') puts("// and so on, and so on, and so on, and so on, and so on");
  return mood == 'r' || (mood == 'l' && *last == 'd') ? 3 : 0;
}
'''


@pytest.fixture
def moody(bench):
    return bench.take(MOODY, box(60, 24))


def test_the_next_generation_is_shown_and_replaces_the_file(bench):
    after = bench.take(COUNTER, HEART).replace('"0000"', '"0003"')
    done = bench.mkquine("--run", "out.cpp", "--times=3")
    assert (done.returncode, done.stdout, done.stderr) == (0, after, "")
    assert bench.output.read_text() == after


def test_input_arguments_errors_and_comments_pass_through(bench, moody):
    done = bench.mkquine("--run", "out.cpp", "--", "i", "--fit $x", input="Z")
    assert (done.stdout, done.stderr) == (moody.replace('"a"', '"Z"'), "--fit $x")
    assert bench.mkquine("--run", "out.cpp", "--", "c").stdout.startswith("// hi\n#")


def test_a_failure_leaves_the_file_as_it_was(bench, moody):
    for mood, exit_code, complaint in [
        ("refuse", 3, ""), ("abort", 137, "as it was"), ("nothing", 1, "nothing\nmkquine: "),
        ("junk", 1, "no whole generation"), ("twice", 1, "no whole generation"),
        ("flood", 1, "no whole generation"),
    ]:
        done = bench.mkquine("--run", "out.cpp", "--", mood)
        assert (done.returncode, done.stdout, bench.output.read_text()) == (exit_code, "", moody)
        assert complaint in done.stderr


def test_a_late_failure_keeps_the_generations_before_it(bench, moody):
    done = bench.mkquine("--run", "out.cpp", "--times", "9", "--", "late")
    last = moody.replace('"a"', '"c"')
    assert (done.returncode, done.stdout, bench.output.read_text()) == (3, last, last)


@pytest.mark.parametrize("send, number", [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_a_signal_stops_the_quine_and_leaves_nothing(bench, moody, send, number):
    temporary = bench.path / "temporary"
    temporary.mkdir()
    with subprocess.Popen(
            [TOOLS / "mkquine", "--run", bench.output, "--", "wait"], stderr=subprocess.PIPE,
            env=os.environ | {"TMPDIR": str(temporary)}, start_new_session=True,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as run:
        assert run.stderr.readline() == b"waiting\n"
        send(run.pid, number)
        assert run.communicate(timeout=60)[1] == b""  # The quine has let go of the pipe too.
    assert (run.returncode, bench.output.read_text()) == (-number, moody)
    assert list(temporary.iterdir()) == []


@pytest.mark.parametrize("times, exit_code, state", [("1", 1, '"m"'), ("2", 0, '"o"')])
def test_an_edit_that_is_saved_while_it_runs_is_kept(bench, moody, times, exit_code, state):
    with subprocess.Popen([TOOLS / "mkquine", "--run", bench.output, "--times", times, "--", "?"],
                          stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
                          stderr=subprocess.PIPE) as run:
        assert run.stderr.readline() == b"waiting\n"
        bench.output.write_text(moody.replace('"a"', '"m"'))
        errors = run.communicate(timeout=60)[1]
    assert (run.returncode, bench.output.read_text()) == (exit_code, moody.replace('"a"', state))
    assert (b"was changed while it ran" in errors) == bool(exit_code)


def test_two_runs_at_once_both_make_all_their_generations(bench):
    quine = bench.take(COUNTER, HEART)
    runs = [subprocess.Popen([TOOLS / "mkquine", "--run", bench.output, "--times", "5"],
                             stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [run.wait(timeout=120) for run in runs] == [0, 0]
    assert bench.output.read_text() == quine.replace('"0000"', '"0010"')


def test_a_closed_pipe_leaves_nothing(bench, moody):
    temporary = bench.path / "temporary"
    temporary.mkdir()
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([TOOLS / "mkquine", "--run", bench.output, "--times", "5", "--", "say"],
                          stdout=writer, stderr=writer, env=os.environ | {"TMPDIR": str(temporary)})
    os.close(writer)
    assert (done.returncode, list(temporary.iterdir())) == (-signal.SIGPIPE, [])


@pytest.mark.parametrize("name", ["pocket.cpp", "westley.cpp"])
def test_it_plays_tic_tac_toe(bench, name):
    shutil.copy(ROOT / "westley" / name, bench.output)
    expected = bench.next(bench.next(bench.output.read_text(), 5), 1)
    for move, exit_code in (5, 0), (1, 0), (1, 2):
        assert bench.mkquine("--run", "out.cpp", "--", str(move)).returncode == exit_code
    assert bench.output.read_text() == expected


@pytest.mark.parametrize("name, line", [("westley.cpp", 9), ("pocket.cpp", 6)])
def test_a_mark_one_line_too_low_is_refused_as_by_ttt(bench, name, line):
    lines = (ROOT / "westley" / name).read_text().splitlines(keepends=True)
    lines[line - 1] = lines[line - 1][:9] + "X" + lines[line - 1][10:]
    bench.output.write_text("".join(lines))
    done = bench.mkquine("--run", "out.cpp")
    assert (done.returncode, bench.output.read_text()) == (2, "".join(lines))
    assert f"the mark on line {line} belongs on its square's middle line" in done.stderr


def test_it_runs_a_quine_that_the_release_poured(bench):
    released = Path(__file__).with_name("released") / "counter.cpp"
    shutil.copy(released, bench.output)
    bench.mkquine("--run", "out.cpp", check=True)
    assert bench.output.read_text() == counted(released.read_text())


def test_a_program_that_is_not_poured_yet_is_called_that(bench):
    bench.output.write_text(COUNTER)
    assert "is no quine yet" in bench.mkquine("--run", "out.cpp").stderr
