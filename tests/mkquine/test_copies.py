"""Nothing is lost when a file is replaced, and nothing is left when mkquine is stopped."""

import os
import re
import signal
import subprocess

import pytest

from mkquine.shapes import COUNTER, HEART, box, counted, example
from support.needs import need
from support.paths import TOOLS

KEPT = "mkquine: what 'out.cpp' held is kept as 'out.cpp~'\n"


def copies(bench):
    return {path.name: path.read_text() for path in bench.path.glob("*~")}


@pytest.mark.parametrize("comment", ["// my notes\n", "/* my\nnotes */"])
def test_a_run_keeps_a_comment_that_it_does_not_print(bench, comment):
    quine = bench.take(COUNTER, HEART)
    bench.output.write_text(quine + comment)
    done = bench.mkquine("--run", "out.cpp", "--times", "2")
    assert (done.stderr, copies(bench)) == (KEPT, {"out.cpp~": quine + comment})


def test_an_ordinary_run_makes_no_copy(bench):
    quine = bench.take(COUNTER, HEART)
    bench.output.write_bytes(quine.replace("\n", " \r\n").encode())
    assert (bench.mkquine("--run", "out.cpp").stderr, copies(bench)) == ("", {})
    assert bench.output.read_text() == counted(quine)


@pytest.mark.parametrize("old, new", [
    ('"0000"', '"0001"'), ("'9'", "'8'"), ("#include", "// Mine.\n#include"), (COUNTER, ""),
], ids=["run", "edited", "commented", "another file"])
def test_pouring_keeps_what_it_could_not_make_again(bench, old, new):
    quine = bench.take(COUNTER, HEART)
    precious = quine.replace(old, new) if new else "A letter, with an odd ' in it."
    bench.output.write_text(precious)
    assert bench.attempt(COUNTER, HEART).stderr == KEPT
    assert (bench.output.read_text(), copies(bench)) == (quine, {"out.cpp~": precious})


def test_what_grudge_has_learned_outlives_two_pourings(bench):
    grudge = example("grudge.cpp"), example("grudge.txt")
    bench.take(*grudge)
    for cell in "193":
        taught = bench.mkquine("--run", "out.cpp", "--", cell, check=True).stdout
    assert [bench.attempt(*grudge).stderr for _ in range(2)] == [KEPT, ""]
    assert copies(bench) == {"out.cpp~": taught}


def test_a_copy_never_replaces_a_copy(bench):
    for text in "first", "second", "third":
        bench.output.write_text(text)
        said = bench.attempt(COUNTER, HEART).stderr
    assert said == KEPT[:-1] + ", and the copy before as 'out.cpp.~2~'\n"
    assert copies(bench) == {"out.cpp.~1~": "first", "out.cpp.~2~": "second", "out.cpp~": "third"}


def on_a_small_disk(bench, kilobytes, script):
    """The script has a file system of that size in the folder disk, and mkquine in $0."""
    need("unshare")
    mount = f"mkdir -p disk && mount -t tmpfs -o size={kilobytes}k small disk && "
    return subprocess.run(["unshare", "-rm", "sh", "-c", mount + script, TOOLS / "mkquine"],
                          cwd=bench.path, capture_output=True, text=True)


def test_a_copy_that_cannot_be_written_changes_nothing(bench):
    bench.take(COUNTER, HEART)
    done = on_a_small_disk(bench, 8, """cd disk && echo new >out.cpp && echo old >out.cpp~
        "$0" ../in.cpp out.cpp --shape ../shape.txt; echo $?; grep '' *""")
    assert done.stdout == "1\nout.cpp:new\nout.cpp~:old\n"
    assert "cannot keep 'out.cpp' as 'out.cpp~': No space" in done.stderr


@pytest.mark.usefixtures("usual_linker")
def test_a_full_temporary_folder_is_blamed(bench):
    quine = bench.take(COUNTER, HEART)
    for kilobytes in 4, 16, 40, 72, 104:
        done = on_a_small_disk(bench, kilobytes,
                               'TMPDIR=disk "$0" in.cpp out.cpp --shape shape.txt')
        assert done.returncode == 1 or (done.returncode == 0 and kilobytes > 40), done.stderr
        assert re.search("too full.*TMPDIR|disk.*No space|^$", done.stderr), done.stderr
        assert bench.output.read_text() == quine


@pytest.mark.parametrize("program", [COUNTER, example("life.cpp")], ids=["counter", "life"])
def test_trying_one_shape_after_another_makes_no_copy(bench, program):
    bench.output.write_text("")
    for shape in [example("pond.txt")], [HEART, "--fit"], [box(9, 200)], ["#  #\n####", "--fit"]:
        assert bench.attempt(program, *shape).returncode == 0
    assert copies(bench) == {}


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_a_signal_while_pouring_stops_the_compiler_and_leaves_nothing(bench, number):
    temporary = bench.path / "temporary"
    temporary.mkdir()
    bench.take(COUNTER, HEART)
    os.mkfifo(bench.path / "started")
    with subprocess.Popen(
            [TOOLS / "mkquine", "in.cpp", "new.cpp", "--shape", "shape.txt"], cwd=bench.path,
            env=os.environ | {"TMPDIR": str(temporary), "CXX": "mktemp; sleep 999 >started; :"},
            preexec_fn=lambda: signal.signal(number, signal.SIG_DFL)) as run:
        with open(bench.path / "started") as compiler:
            run.send_signal(number)
            assert compiler.read() == ""
        assert run.wait(timeout=60) == -number
    assert list(temporary.iterdir()) == [] and not (bench.path / "new.cpp").exists()
