"""tests/run, on a small project that has our scripts and CMake modules, and mocks for apt."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.paths import ROOT

OURS = ["tests/run", "tests/steps.sh", "tests/suites.cmake", "cmake/Parts.cmake", "packages/advise",
        "cmake/QuickBuild.cmake", "shell/lib/tools.txt"]
SMALL_PROJECT = {
    "CMakeLists.txt": """cmake_minimum_required(VERSION 3.20)
        project(small CXX)
        set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
        set(CMAKE_DISABLE_FIND_PACKAGE_GTest ON)
        include(cmake/Parts.cmake)
        include(cmake/QuickBuild.cmake)
        if(BUILD_TESTING)
          enable_testing()
          include(tests/suites.cmake)
          add_subdirectory(tests/game)
          add_subdirectory(tests/page)
        endif()""",
    "tests/packages.txt": "here # A comment\nknown unknown\n",
    "tests/game/CMakeLists.txt": "westley_pytest(game)\nwestley_unit_tests(game SOURCES a.cpp)",
    "tests/game/a.cpp": "#include <no/gtest.h>",
    "tests/game/test_plain.py": """import os, pytest
def test_it(): assert "FAIL" not in os.environ
def test_more(): pytest.skip("posh is missing")""",
    "tests/game/test_screen.py": "import pyte",
    "tests/page/CMakeLists.txt": "westley_pytest(page)",
    "tests/page/conftest.py": "from selenium import webdriver",
    "tests/page/test_page.py": "",
    "hidden/sitecustomize.py": "import sys; sys.modules.update(pyte=None, selenium=None)",
}
MOCKED = set("apt-get apt-cache dpkg-query sudo dnf pacman brew conda mamba micromamba".split())


class Machine:
    """This machine's programs, but for the package managers."""

    def __init__(self, top):
        self.bin = top / "bin"
        self.bin.mkdir()
        programs = {path.name: path for folder in reversed(os.get_exec_path())
                    for path in Path(folder).glob("*")}
        for name in programs.keys() - MOCKED - {"python3"}:
            (self.bin / name).symlink_to(programs[name])
        self.mock("python3", f'exec "{sys.executable}" "$@"')
        self.checkout = top / "my checkout"
        ours = {name: (ROOT / name).read_text() for name in OURS}
        for name, text in {**SMALL_PROJECT, **ours}.items():
            (self.checkout / name).parent.mkdir(parents=True, exist_ok=True)
            (self.checkout / name).write_text(text)

    def mock(self, name, script):
        (self.bin / name).write_text(f"#!/bin/sh\n{script}\n")
        (self.bin / name).chmod(0o755)

    def run(self, script, succeeds=True):
        done = subprocess.run(
            ["sh", "-ec", script], cwd=self.checkout, text=True, stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT, env={**os.environ, "PATH": str(self.bin),
                                           "PYTHONPATH": str(self.checkout / "hidden")})
        assert (done.returncode == 0) == succeeds, done.stdout
        return done.stdout


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_without_apt_it_tests_what_it_can_and_ends_by_naming_the_rest(machine):
    machine.mock("dnf", "exit 1")
    ending = machine.run("sh tests/run").split("100% tests passed")[1]
    for line in ["the unit tests, for lack of GoogleTest. To add it: sudo dnf install gtest-devel",
                 "tests/game/test_screen.py, for lack of the Python module pyte.",
                 "tests/page, for lack of the Python module selenium."]:
        assert f"\nLeft out: {line}\n" in ending
    assert ending.endswith("\nSkipped tests: posh is missing\n")
    assert "test_it" in machine.run("FAIL=yes sh tests/run", succeeds=False)


def test_a_build_that_ttt_configured_in_a_checkout_that_was_then_moved(machine):
    machine.run("cmake -S . -B build -DBUILD_TESTING=OFF")
    machine.checkout = machine.checkout.rename(machine.checkout.with_name("elsewhere"))
    assert "100% tests passed" in machine.run("sh tests/run")


def test_a_package_that_apt_lacks_stops_neither_the_others_nor_the_tests(machine):
    machine.mock("sudo", 'exec "$@"')
    machine.mock("dpkg-query", '[ "$4" = here ] || [ -f "got-$4" ] && echo install ok installed')
    machine.mock("apt-cache", "echo Package: known")
    machine.mock("apt-get", 'for word; do touch "./got-$word"; done')
    said = machine.run("sh tests/run")
    assert "Installing known unknown" in said and "Could not install unknown" in said
    assert "100% tests passed" in said


def test_with_every_package_installed_nothing_may_be_left_out(machine):
    machine.mock("apt-get", "exit 1")
    machine.mock("dpkg-query", "echo install ok installed")
    assert "WESTLEY_REQUIRE_ALL forbids" in machine.run("sh tests/run", succeeds=False)


def test_without_cmake_it_gives_the_command(machine):
    (machine.bin / "cmake").unlink()
    machine.mock("pacman", "exit 1")
    said = machine.run("sh tests/run", succeeds=False)
    assert "sudo pacman -S --needed gcc cmake make gtest python-pytest" in said
