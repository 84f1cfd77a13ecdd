"""Where the machine is at fault, ttt says so and blames no source."""

import subprocess

import pytest

from support.generation import TRAINED, ZERO
from support.needs import need
from support.paths import ROOT, TTT
from support.terminal import Session


@pytest.fixture(autouse=True)
def real_compiler(ttt):
    ttt.compile_every_time()


def on_disk(options):
    """A command that mounts a file system of its own on disk/, and then runs ttt."""
    need("unshare")
    mount = f'mkdir disk && mount -t tmpfs -o {options} small disk && exec "$@"'
    return ["unshare", "-rm", "sh", "-c", mount, "sh", str(TTT)]


@pytest.mark.parametrize("command", ["5", f"strategy {TRAINED}", "use pocket"])
@pytest.mark.parametrize("options, cause", [
    ("noexec", "cannot run programs in disk/.ttt: Permission denied"),
    ("size=24k", "No space left")])
def test_a_disk_on_which_nothing_can_run(ttt, command, options, cause):
    ttt.command = on_disk(options)
    said = ttt(*command.split(), expect=1, env={"TTT_DIR": "disk"}).stderr
    assert cause in said and "westley.cpp" not in said and "pocket.cpp" not in said


def test_a_trained_copy_where_nothing_can_run(ttt):
    need("ttt-play")
    ttt.command = on_disk("noexec")
    with Session(ttt, "play", "--unbeatable", TMPDIR=str(ttt.path / "disk")) as game:
        assert game.ends_restored() == 1
    assert b"noexec" in game.output and b"TMPDIR" in game.output


@pytest.mark.parametrize("compiler, cause", [
    ("no-such-c++", "no C++ compiler called 'no-such-c++'"), ("false", "'false' cannot compile"),
    ("true", "'true' cannot compile"), ("echo no tools >&2; false", "no tools\n")])
def test_a_compiler_that_does_not_work(ttt, compiler, cause):
    advice = subprocess.check_output(["sh", ROOT / "packages/advise", "compiler"], text=True)
    for command in ["5"], ["use", "pocket"]:
        said = ttt(*command, expect=1, env={"CXX": compiler}).stderr
        assert cause in said and said.endswith(advice)
    assert ttt.status()["state"] == "new"


def test_digits_can_be_set_without_a_compiler(ttt):
    ttt.merlyn.write_text(ZERO + "// mine\n")
    ttt("strategy", TRAINED, env={"CXX": "false"})
    assert ttt.merlyn.read_text().endswith("// mine\n") and ttt.status()["strategy"] == TRAINED
