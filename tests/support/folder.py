"""A folder that is played in through the ttt script."""

import os
import subprocess

from support.compiler import remembering_compiler
from support.paths import TOOLS, TTT


class Folder:
    def __init__(self, path, command=(TTT,)):
        path.mkdir(parents=True, exist_ok=True)
        self.path = path
        self.merlyn = path / "merlyn.cpp"
        self.game = path / "ttt_game.cpp"
        self.store = path / ".ttt"
        self.command = [str(word) for word in command]
        self.env = {**os.environ, "TTT_TOOLS": str(TOOLS),
                    "PATH": f"{remembering_compiler()}{os.pathsep}{os.environ['PATH']}"}
        self.env.pop("TTT_DIR", None)

    def __call__(self, *arguments, expect=0, env=None, **options):
        """Runs ttt and checks its exit code, unless `expect` is None."""
        done = subprocess.run(
            self.command + [str(argument) for argument in arguments],
            cwd=self.path, env={**self.env, **(env or {})},
            capture_output=True, text=True, timeout=120, **options)
        assert expect in (None, done.returncode), done.stderr
        return done

    def compile_every_time(self):
        """For a test of what the compiler itself does here, as on a full disk."""
        self.env["PATH"] = os.environ["PATH"]

    def play(self, moves):
        """Plays a game such as "5173" and returns the last run."""
        return [self(move) for move in moves][-1]

    def paste(self, commands):
        """Runs commands that ttt has printed, as a user with ttt on the PATH would."""
        env = {**self.env, "PATH": f"{TTT.parent}{os.pathsep}{self.env['PATH']}",
               "TMPDIR": str(self.path.parent)}
        return subprocess.run(["sh", "-c", commands], cwd=self.path, env=env,
                              capture_output=True, text=True, check=True)

    def status(self):
        return dict(field.split("=") for field in self("status", "--porcelain").stdout.split())

    def kept(self):
        """The texts of the files that ttt has set aside."""
        return [path.read_text() for path in sorted(self.path.glob("*.kept-*"))]

    def history(self):
        return [line.split() for line in self("history", "--porcelain").stdout.splitlines()]
