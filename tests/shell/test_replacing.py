"""ttt looks at a source when it replaces it, and leaves the file's mode and owner as they were."""

import os
import stat
import subprocess

import pytest

from support.folder import Folder
from support.generation import UNTRAINED, ZERO
from support.needs import need
from support.paths import TTT

NOTE = "// saved just now\n"


def has_note(ttt):
    return any(NOTE in path.read_text() for path in ttt.path.glob("*.cpp*"))


@pytest.mark.parametrize("moves, name", [("51", "ttt_game.cpp"), ("5173", "ttt_game.cpp"),
                                         ("5173", "merlyn.cpp"), ("5", "ttt_game.cpp")])
def test_a_source_that_is_saved_while_a_move_compiles(ttt, moves, name):
    for move in moves[:-1]:
        ttt(move)
    saving = f"[ -e saved ] || echo '{NOTE.strip()}' | tee saved >>{name}; c++"
    ttt(moves[-1], env={"CXX": saving})
    assert has_note(ttt) and ttt.status()["moves"] == moves


KILL_AFTER_JOURNAL = '''set -T
trap '[[ $BASH_COMMAND = complete_commit && -s .ttt/journal ]] && kill -9 $$' DEBUG
'''


@pytest.mark.parametrize("name", ["ttt_game.cpp", "merlyn.cpp"])
@pytest.mark.parametrize("command", ["6", "3", "use pocket", "clobber"])
def test_a_source_that_is_saved_after_a_kill(ttt, tmp_path, command, name):
    ttt.play("517")
    (tmp_path / "hook").write_text(KILL_AFTER_JOURNAL)
    Folder(ttt.path, ["bash", TTT])(*command.split(), expect=-9, env={"BASH_ENV": "../hook"})
    with open(ttt.path / name, "a") as source:
        source.write(NOTE)
    ttt("status")
    assert has_note(ttt) and not (ttt.store / "journal").exists()


@pytest.mark.parametrize("mode", [0o600, 0o444], ids=oct)
@pytest.mark.parametrize("name", ["merlyn.cpp", "mine.cpp"], ids=["file", "link"])
def test_learning_leaves_the_mode_and_the_owner(ttt, name, mode):
    file = ttt.path / name
    file.write_text(ZERO)
    file.chmod(mode)
    if os.geteuid() == 0:
        os.chown(file, 65534, 65534)
    if file != ttt.merlyn:
        ttt.merlyn.symlink_to(name)
    before = file.stat()
    ttt.play("5173")
    after = file.stat()
    assert "5999989999" in file.read_text() and stat.S_IMODE(after.st_mode) == mode
    assert (after.st_uid, after.st_gid) == (before.st_uid, before.st_gid)
    assert set(os.listdir(ttt.path)) == {".ttt", "merlyn.cpp", name}


ON_A_FULL_DISK = '''
mkdir disk && mount -t tmpfs -o size=64k small disk && mv merlyn.cpp disk && ln -s disk/merlyn.cpp .
cat /dev/zero >disk/filler 2>/dev/null
"$0" 3 && cp merlyn.cpp while_full && ls disk >listing
rm disk/filler && "$0" status && cp merlyn.cpp afterwards
'''


def test_a_linked_file_on_a_full_disk_stays_whole(ttt):
    need("unshare")
    ttt.play("517")
    done = subprocess.run(["unshare", "-rm", "sh", "-c", ON_A_FULL_DISK, TTT], cwd=ttt.path,
                          env=ttt.env, capture_output=True, text=True, check=True)
    assert "No space left" in done.stderr
    assert (ttt.path / "while_full").read_text() == ZERO
    assert (ttt.path / "listing").read_text().split() == ["filler", "merlyn.cpp"]
    assert (ttt.path / "afterwards").read_text() == ZERO.replace(UNTRAINED + " :-|",
                                                                 "5999989999 :-(")


@pytest.mark.parametrize("shell", ["dash", "bash", "busybox sh", "mksh", "posh", "yash"])
def test_a_closed_pipe_ends_a_command_in_silence(ttt, shell):
    need(shell.split()[0])
    ttt.play("142")
    reader, writer = os.pipe()
    os.close(reader)
    for command in ("status", "status --porcelain", "history", "history --porcelain", "strategy",
                    "rules", "--help", "study table", "train --losses 0"):
        done = subprocess.run([*shell.split(), TTT, *command.split()], cwd=ttt.path, env=ttt.env,
                              stdout=writer, stderr=subprocess.PIPE, text=True)
        assert not any(word in done.stderr.lower() for word in ("error", "pipe")), command
        assert not list(ttt.store.glob("lock.*"))
    os.close(writer)
