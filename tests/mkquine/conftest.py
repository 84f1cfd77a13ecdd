import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from support.needs import need
from support.paths import TOOLS


class Workbench:
    """A folder in which programs are made into quines, and those are compiled and run."""

    poured = {}

    def __init__(self, path):
        self.path = path
        self.output = path / "out.cpp"

    def mkquine(self, *arguments, **options):
        return subprocess.run([TOOLS / "mkquine", *arguments], cwd=self.path, capture_output=True,
                              text=True, timeout=120, **options)

    def attempt(self, source, shape=None, *flags, compiler=os.environ.get("CXX", "c++"), **env):
        (self.path / "in.cpp").write_bytes(source.encode())
        (self.path / "shape.txt").write_bytes(
            shape if isinstance(shape, bytes) else (shape or "").encode())
        if compiler in ("g++", "clang++"):
            # Under another name than c++, mkquine would build the quine again, to try that one.
            script = self.path / "compiler/c++"
            script.parent.mkdir(exist_ok=True)
            script.write_text(f'#!/bin/sh\nexec {compiler} "$@"\n')
            script.chmod(0o755)
            compiler, env["PATH"] = "c++", f"{script.parent}:{os.environ['PATH']}"
        return self.mkquine("in.cpp", "out.cpp", *([] if shape is None else ["--shape=shape.txt"]),
                            *flags, env=os.environ | {"CXX": compiler} | env)

    def make(self, *arguments, saying="", **options):
        """`saying` is a pattern for all of its stderr."""
        self.output.unlink(missing_ok=True)
        done = self.attempt(*arguments, **options)
        assert done.returncode == 0 and re.fullmatch(saying, done.stderr), done.stderr
        return self.output.read_text()

    def take(self, source, shape):
        """Like make, for a test that only needs the quine. It is poured once for all of them."""
        if (source, shape) not in self.poured:
            self.poured[source, shape] = self.make(source, shape)
        quine = self.poured[source, shape]
        for name, text in ("in.cpp", source), ("shape.txt", shape), ("out.cpp", quine):
            (self.path / name).write_text(text)
        return quine

    def refusal(self, *arguments, **options):
        self.output.write_text("old")
        done = self.attempt(*arguments, **options)
        assert (done.returncode, self.output.read_text()) == (2, "old"), done.stderr
        return done.stderr

    def compile(self, source, *flags, compiler="c++", libraries=()):
        # With the source on a pipe, the program has no file that it could read.
        return subprocess.run(
            [compiler, "-std=c++17", *flags, "-x", "c++", "-", "-o", "program", *libraries],
            cwd=self.path, input=source, capture_output=True, text=True)

    def build(self, source, *flags, **options):
        done = self.compile(source, *flags, **options)
        assert (done.returncode, done.stderr) == (0, "")

    def run(self, *arguments):
        return subprocess.run([self.path / "program", *map(str, arguments)], capture_output=True,
                              text=True, timeout=60)

    def next(self, source, *arguments):
        self.build(source)
        done = self.run(*arguments)
        assert done.returncode == 0, done.stderr
        return done.stdout


@pytest.fixture(scope="session")
def quick_linker(tmp_path_factory):
    """A folder whose ld is gold, if binutils has it. The usual one takes 3/4 of a small build."""
    folder = tmp_path_factory.mktemp("linker")
    if (gold := Path(shutil.which("ld")).with_name("ld.gold")).exists():
        (folder / "ld").symlink_to(gold)
    return folder


@pytest.fixture
def bench(tmp_path, quick_linker, monkeypatch):
    monkeypatch.setenv("COMPILER_PATH", str(quick_linker))
    return Workbench(tmp_path)


@pytest.fixture
def usual_linker(bench, monkeypatch):
    """For the tests in which the linker has a part."""
    monkeypatch.delenv("COMPILER_PATH")


@pytest.fixture(params=["g++", "clang++"])
def compiler(request):
    need(request.param)
    return request.param
