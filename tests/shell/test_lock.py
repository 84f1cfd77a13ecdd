"""A run waits for a living ttt, and for nothing else that has its number."""

import os
import shutil
import subprocess
import time

import pytest

from support.needs import need
from support.paths import TTT

WITHOUT_PROC = ["unshare", "-rm", "sh", "-c", 'mount -t tmpfs none /proc && exec "$@"', "sh"]
USUAL_PROGRAMS = ("sh awk cat cksum cut dd grep mkdir mv ps rm rmdir sed sleep tail tee touch tr "
                  "wc c++ as ld").split()


@pytest.fixture(params=["as it is", "without /proc", "without flock, as on a Mac"])
def ttt(request, ttt, tmp_path):
    if "/proc" in request.param:
        need("unshare")
        ttt.command = [*WITHOUT_PROC, str(TTT)]
    elif "flock" in request.param:
        (tmp_path / "bin").mkdir()
        for program in USUAL_PROGRAMS:
            need(program)
            (tmp_path / "bin" / program).symlink_to(shutil.which(program))
        ttt.env["PATH"] = str(tmp_path / "bin")
    return ttt


def start(ttt, move, **env):
    return subprocess.Popen([*ttt.command, move], cwd=ttt.path, env={**ttt.env, **env},
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True)


@pytest.fixture
def holder(ttt, tmp_path):
    """A move that has its turn, and whose compiler waits for the file slow.go."""
    compiler = tmp_path / "slow"
    compiler.write_text('#!/bin/sh\n: >"$0.began"\n'
                        'until [ -e "$0.go" ]; do sleep 0.05; done\nexec c++ "$@"\n')
    compiler.chmod(0o755)
    with start(ttt, "5", CXX=str(compiler)) as run:
        while run.poll() is None and not (tmp_path / "slow.began").exists():
            time.sleep(0.02)
        yield run
        (tmp_path / "slow.go").touch()


def test_a_living_run_is_waited_for(ttt, holder, tmp_path):
    # It speaks up after a hundred tries, which need not take their five seconds here.
    (tmp_path / "sleep").write_text("#!/bin/sh\n")
    (tmp_path / "sleep").chmod(0o755)
    with start(ttt, "1", PATH=f"{tmp_path}:{ttt.env['PATH']}") as second:
        said = second.stderr.readline()
        (tmp_path / "slow.go").touch()
        assert f"waiting for process {holder.pid}" in said and second.wait() == 0
    assert ttt.status()["moves"] == "51"


def test_a_stranger_with_a_killed_runs_number_is_not(ttt, holder, tmp_path):
    holder.kill()
    (tmp_path / "slow.go").touch()
    holder.communicate()
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE) as stranger:
        os.rename(ttt.store / f"lock.{holder.pid}", ttt.store / f"lock.{stranger.pid}")
        assert "waiting" not in ttt(1).stderr
    assert ttt.status()["moves"] == "1" and not list(ttt.store.glob("lock.*"))
