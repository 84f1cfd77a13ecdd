import os
import re
import shutil
import subprocess
from types import SimpleNamespace

import pytest

from support.paths import ROOT, TOOLS


def sh(script, folder, home):
    """Runs commands as a user would: with no setting that points ttt at the build under test."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("TTT_")}
    # What tests/run has compiled from the same text with the same flags is not compiled again.
    env.update(CMAKE_CXX_COMPILER_LAUNCHER="ccache", CCACHE_DIR=str(TOOLS.parent / "ccache"),
               CCACHE_BASEDIR=str(home))
    done = subprocess.run(["bash", "-e", "-o", "pipefail", "-c", script], cwd=folder,
                          env={**env, "HOME": str(home)}, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture
def shell(tmp_path):
    return lambda script, folder=tmp_path: sh(script, folder, tmp_path)


@pytest.fixture(scope="session")
def origin(tmp_path_factory):
    """A repository of the working tree, so that uncommitted changes are tested too."""
    path = tmp_path_factory.mktemp("origin") / "westley"
    shutil.copytree(ROOT, path, ignore=shutil.ignore_patterns("build", ".git"))
    sh("git init -q && git add -A && git -c user.name=test -c user.email= commit -qm test",
       path, path.parent)
    return path.as_uri()


@pytest.fixture(scope="session")
def newcomer(origin, tmp_path_factory):
    """What is left when someone has run the README's commands, packaged, and deleted the clone."""
    home = tmp_path_factory.mktemp("home")
    clone = home / "my clone"
    sh(f"git clone -q {origin} 'my clone'", home, home)
    blocks = re.findall(r"```sh\n(.*?)```", (clone / "README.md").read_text(), re.DOTALL)
    run = sh("".join(blocks), clone, home)
    changes = sh("git status --porcelain", clone, home).stdout
    sh("cpack --config build/CPackConfig.cmake -B ~/packages", clone, home)
    shutil.rmtree(clone)
    return SimpleNamespace(home=home, changes=changes, printed=run.stdout + run.stderr)
