"""Nothing is lost: whatever goes wrong, a folder is in its old state or its new one."""

import itertools
import os
import re
import shutil
import signal
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from support.folder import Folder
from support.generation import TRAINED, ZERO
from support.needs import need
from support.paths import TTT

# Bash reads this before the script. It sends a signal just before the Nth command that writes.
SIGNAL_AT_STEP = r'''
set -T
step=0
trap 'if [[ $BASH_SUBSHELL = 0 && $BASH_COMMAND =~ ^(try|mv|rm|rmdir|sh)\ |\>\ \" ]] &&
  ((++step == STEP)); then : >"$BASH_ENV.sent"; kill -$SIGNAL $$; fi' DEBUG
'''


@pytest.fixture(scope="module")
def veteran(tmp_path_factory):
    """A folder with rules, learning and history, and a game that the move 3 would win."""
    ttt = Folder(tmp_path_factory.mktemp("veteran"))
    ttt("rules", "--templates", "325,17,40,48,40,22,324,108,297,17")
    ttt.play("1357" "517")
    return ttt


def copy(ttt, path, command=(TTT,)):
    shutil.copytree(ttt.path, path)
    return Folder(path, command)


def snapshot(ttt):
    status = ttt.status()
    # Before the first move, merlyn.cpp is generation zero whether or not it is there.
    merlyn = ttt.merlyn.read_text() if ttt.merlyn.exists() else ZERO
    return status, ttt.history(), merlyn, ttt.game.exists() and ttt.game.read_text(), ttt.kept()


def contents(ttt):
    """Every file of the folder, but for the number of the process in its name."""
    return frozenset((re.sub(r"(lock|tmp)\.\d+", r"\1", str(path.relative_to(ttt.path))),
                      path.stat().st_mode, path.is_file() and path.read_bytes())
                     for path in ttt.path.rglob("*"))


@pytest.mark.parametrize("first, command, signal_name", [
    ("clobber", "5", "KILL"), ("status", "6", "KILL"), ("status", "3", "KILL"),
    ("status", "3", "INT"), ("status", "quitgame", "KILL"), ("status", "clobber", "KILL"),
    ("quitgame", f"strategy {TRAINED}", "KILL"), ("clobber", "use pocket", "KILL"),
    ("clobber", "rules --wins 7", "KILL"), ("use ../mine.cpp", "use westley", "KILL"),
])
def test_a_signal_at_each_step_that_writes(veteran, tmp_path, first, command, signal_name):
    start = copy(veteran, tmp_path / "start")
    if first.startswith("use"):
        (tmp_path / "mine.cpp").write_text(ZERO + "// mine\n")
        start("quitgame")
    start(*first.split())
    undisturbed = copy(start, tmp_path / "undisturbed")
    undisturbed(*command.split())
    finished = contents(undisturbed)
    old, new = snapshot(start), snapshot(undisturbed)
    recovered = {finished: new}  # Many steps leave the very same files.

    def recover(ttt):
        left = snapshot(ttt)
        if left == old:
            ttt(*command.split())
            assert contents(ttt) == finished or snapshot(ttt) == new
        return left

    def interrupt(step):
        ttt = copy(start, tmp_path / str(step))
        hook = tmp_path / f"hook{step}"
        hook.write_text(SIGNAL_AT_STEP)
        done = Folder(ttt.path, ["bash", TTT])(
            *command.split(), expect=None,
            env={"BASH_ENV": str(hook), "STEP": str(step), "SIGNAL": signal_name},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
        if not Path(f"{hook}.sent").exists():
            return None
        files = contents(ttt)
        if files not in recovered:
            recovered[files] = recover(ttt)
        left = recovered[files]
        if signal_name == "INT":
            assert (done.returncode == 0) == (left == new), step
        return [old, new].index(left)

    steps = map(interrupt, itertools.count(1))
    outcomes = list(itertools.takewhile(lambda outcome: outcome is not None, steps))
    assert outcomes == sorted(outcomes) and set(outcomes) == {0, 1}


# Copies the folder to a file system with so many kilobytes to spare, moves, and copies it back.
ON_A_SMALL_DISK = '''
mount -t tmpfs -o size=1m small disk && cp -a "$2/." disk && rm -f disk/.ttt/$4
head -c "$3"k /dev/zero >disk/spare; cat /dev/zero >disk/filler 2>/dev/null; rm disk/spare
TTT_DIR=disk "$1" 3; result=$?
rm -r disk/filler "$2" && cp -a disk "$2" && exit $result
'''


@pytest.mark.parametrize("compiled", [True, False])
def test_a_full_disk(veteran, tmp_path, compiled):
    need("unshare")
    old, exit_codes = snapshot(veteran), set()
    (tmp_path / "disk").mkdir()
    for spare in range(0, 32, 4) if compiled else range(0, 72, 8):
        ttt = copy(veteran, tmp_path / str(spare))
        done = subprocess.run(["unshare", "-rm", "sh", "-c", ON_A_SMALL_DISK, "sh", TTT, ttt.path,
                               str(spare), "nothing" if compiled else "*.bin"],
                              cwd=tmp_path, capture_output=True, text=True)
        exit_codes.add(done.returncode)
        if done.returncode != 0:
            assert "No space left" in done.stderr and snapshot(ttt) == old
            ttt(3)
        assert (ttt.status()["strategy"], len(ttt.history())) == ("5899989999", 2)
    assert exit_codes == {0, 1}


def test_twenty_runs_at_once_take_turns(ttt):
    with ThreadPoolExecutor(20) as pool:
        printed = [done.stdout for done in pool.map(lambda _: ttt(0), range(20))]
    assert [game[:2] for game in ttt.history()] == [["0000", "win"]] * 5
    assert sorted(map(printed.count, set(printed))) == [5] * 4
    assert not list(ttt.store.glob("lock.*"))


DAMAGE = {
    "deleted": Path.unlink,
    "emptied": lambda path: os.truncate(path, 0),
    "cut in half": lambda path: os.truncate(path, path.stat().st_size // 2),
    "cut near the end": lambda path: os.truncate(path, max(path.stat().st_size - 22, 0)),
}


def obey(ttt, message):
    """Runs the command that ends a message."""
    ttt(*message.rsplit(": ttt ", 1)[1].split())


@pytest.mark.parametrize("damage", DAMAGE)
def test_each_file_in_turn_damaged(veteran, tmp_path, damage):
    names = [path.relative_to(veteran.path) for path in veteran.path.rglob("*") if path.is_file()]
    assert len(names) >= 10
    templates = veteran.status()["rule_templates"]
    for name in names:
        ttt = copy(veteran, tmp_path / name.name)
        DAMAGE[damage](ttt.path / name)
        done = ttt(6, expect=None)
        if damage == "emptied":
            assert done.returncode == 0, name
        elif name.name == "merlyn.cpp":
            assert done.returncode == 1 and done.stderr.endswith("ttt strategy 1899999999\n")
        if done.returncode != 0:
            assert name.name in ("merlyn.cpp", "ttt_game.cpp") and name.name in done.stderr
            obey(ttt, done.stderr)
            ttt(6)
        status = ttt.status()
        assert (status["strategy"][1:], status["rule_templates"]) == ("899999999", templates), name


def test_a_history_cut_short_does_not_swallow_the_next_game(veteran, tmp_path):
    ttt = copy(veteran, tmp_path / "copy")
    os.truncate(ttt.store / "history", 20)
    ttt(3)
    assert [game[0] for game in ttt.history()] == ["5173"]


def test_a_folder_that_went_through_windows(veteran, tmp_path):
    ttt = copy(veteran, tmp_path / "copy")
    for path in ttt.path.rglob("*"):
        if path.is_file():
            path.write_bytes(path.read_bytes().replace(b"\n", b"\r\n"))
    assert ttt.status() == veteran.status()
    ttt(3)
    assert [game[0] for game in ttt.history()] == ["1357", "5173"]


@pytest.mark.parametrize("redirection", ["| head -1", "| true", ">/dev/full", ">&- 2>&-"])
def test_a_move_stands_when_its_output_is_not_wanted(ttt, redirection):
    subprocess.run(["bash", "-o", "pipefail", "-c", f'"$0" 5 {redirection}', TTT],
                   cwd=ttt.path, check=True, capture_output=True)
    assert ttt.status()["moves"] == "5"


@pytest.mark.parametrize("addition, cause", [
    ("oops", "does not compile"),
    ("int stuck = [] { for (volatile int i = 0;;) i = 0; return 0; }();", "never stops"),
    ("int flood = [] { for (;;) putchar(1); return 0; }();", "never stops"),
    ("int crash = *(volatile int*)0;", "crashes"),
    ("#include <stdlib.h>\nint silent = (exit(0), 0);", "does not print"),
    ("//" + "long" * 500000, "65,000 bytes"),
], ids=lambda text: text[:10])
def test_a_broken_hand_edit_is_named_and_kept(ttt, addition, cause):
    broken = ZERO.replace("9999999999", TRAINED) + addition
    ttt.merlyn.write_text(broken)
    complaint = ttt(5, expect=1).stderr
    assert cause in complaint and ttt.merlyn.read_text() == broken
    obey(ttt, complaint)
    assert "5883857753" in ttt(5).stdout
    assert (ttt.path / "merlyn.cpp.kept-1").read_text() == broken


@pytest.mark.parametrize("moves, name", [("", "merlyn.cpp"), ("517", "ttt_game.cpp")])
def test_an_edit_that_breaks_the_next_generation_is_not_committed(ttt, moves, name):
    for move in moves:
        ttt(move)
    source = (ttt.path / name).read_text() if moves else ZERO
    (ttt.path / name).write_text(source.replace("that cell is taken", "occupied"))
    for _ in range(2):
        complaint = ttt(3, expect=1).stderr
        assert complaint.startswith(f"ttt: {name} does not print its next generation")
    obey(ttt, complaint)
    assert ttt(3) and ttt.merlyn.read_text() == ZERO


@pytest.mark.parametrize("version", ["garbage", "0", "1x"])
def test_a_damaged_version_is_written_again(ttt, version):
    ttt(5)
    (ttt.store / "version").write_text(version + "\n")
    assert ttt(1) and (ttt.store / "version").read_text() == "1\n"


def test_no_process_is_left_behind(ttt):
    with subprocess.Popen([TTT, "5"], cwd=ttt.path, start_new_session=True,
                          stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as run:
        assert run.wait() == 0
    with pytest.raises(ProcessLookupError):
        os.killpg(run.pid, 0)
