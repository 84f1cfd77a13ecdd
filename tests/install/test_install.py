"""From a fresh clone to an installed ttt, by each of the ways that the manual gives."""

import shutil

import pytest

from support.folder import Folder


def installed(prefix, folder):
    ttt = Folder(folder, [prefix / "bin/ttt"])
    del ttt.env["TTT_TOOLS"]
    return ttt


def assert_every_command_works(prefix, folder):
    ttt = installed(prefix, folder)
    assert "making 5999989999" in ttt.play("5173").stderr
    ttt("use", "pocket")
    ttt("train", "--losses", "1")
    assert "25 losses remain" in ttt("status").stdout
    ttt("study", "report", "--runs", "2", "-o", "report.html")
    assert "needs a terminal" in ttt("play", expect=2).stderr
    assert "PASS" in ttt("judge", prefix / "share/westley/entry.com").stdout
    assert (prefix / "bin/mkquine").exists()
    assert (prefix / "share/man/man1/ttt.1").exists()
    assert (prefix / "share/bash-completion/completions/ttt").exists()


def test_the_readmes_commands(newcomer):
    for promise in ("You win! It learns", "building ttt-study", "883857753", "607", "ttt quitgame",
                    "These lines win: standard and 1379."):
        assert promise in newcomer.printed
    assert newcomer.changes == ""


def test_a_moved_prefix(newcomer, tmp_path):
    shutil.move(newcomer.home / ".local", tmp_path / "moved prefix")
    assert_every_command_works(tmp_path / "moved prefix", tmp_path / "games")


def test_the_debian_package(newcomer, shell, tmp_path):
    [package] = (newcomer.home / "packages").glob("westley_*.deb")
    depends = shell(f"dpkg-deb --field {package} Depends").stdout
    for dependency in "g++ | c++-compiler", "libunicorn", "libncursesw", "libfmt":
        assert dependency in depends
    shell(f"dpkg-deb --extract {package} root")
    assert_every_command_works(tmp_path / "root/usr", tmp_path / "games")


def test_the_tarball(newcomer, shell, tmp_path):
    shell(f"mkdir top && tar -xf {newcomer.home}/packages/*.tar.gz -C top --strip-components 1")
    assert "You win!" in installed(tmp_path / "top", tmp_path / "games").play("5173").stderr


WITHOUT_PACKAGES = ("-DBUILD_TESTING=OFF -DUNICORN_LIBRARY= -DNASM= "
                    "-DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON -DCMAKE_DISABLE_FIND_PACKAGE_GTest=ON")


def test_parts_without_their_packages_are_left_out_and_say_so(origin, shell, tmp_path):
    said = shell(f"git clone -q {origin} && cmake -S westley -B westley/build {WITHOUT_PACKAGES}")
    for package in "libcli11-dev", "libunicorn-dev", "nasm":
        assert any("Left out" in line and package in line for line in said.stdout.splitlines())
    assert shell("westley/shell/ttt study table || :").stderr.endswith(
        "sudo apt-get install libcli11-dev\n")

    shell("cmake --build westley/build -j 2 && cmake --install westley/build --prefix $PWD/prefix")
    ttt = installed(tmp_path / "prefix", tmp_path / "games")
    assert "You win!" in ttt.play("5173").stderr
    assert "libunicorn-dev" in ttt("judge", "entry.com", expect=1).stderr


@pytest.fixture
def without_cli11(origin, shell):
    """Runs commands beside a clone whose builds end after configuring, for lack of CLI11."""
    shell(f"""git clone -q {origin} && mkdir bin
        printf '#!/bin/sh\\nexec %s "$@" {WITHOUT_PACKAGES}' "$(command -v cmake)" >bin/cmake
        chmod +x bin/cmake""")
    return lambda script: shell(f"PATH=$PWD/bin:$PATH; {script}").stderr


def test_two_first_builds_take_turns(without_cli11):
    said = without_cli11("for run in 1 2 3; do westley/shell/ttt train & done; wait")
    assert said.count("ttt train needs CLI11") == 3


def test_a_moved_checkout_is_configured_again(without_cli11):
    said = without_cli11("westley/shell/ttt train || mv westley moved; moved/shell/ttt train || :")
    assert said.count("ttt train needs CLI11") == 2


@pytest.mark.parametrize("command, packages", [
    ("study", "libcli11-dev libfmt-dev nlohmann-json3-dev"),
    ("play", "libcli11-dev libfmt-dev libncurses-dev")])
def test_without_cmake_one_command_installs_just_what_is_needed(origin, shell, command, packages):
    said = shell(f"git clone -q {origin} && mkdir bin && "
                 "ln -s $(command -v tr sh apt-get) bin &&"
                 f"PATH=$PWD/bin westley/shell/ttt {command} || :")
    assert said.stderr.endswith(f"sudo apt-get install cmake make g++ {packages}\n")


def test_a_build_that_fails_for_its_compiler_says_how_to_get_one(origin, shell, tmp_path):
    said = shell(f"git clone -q {origin} && CXX=false westley/shell/ttt study table || :")
    assert said.stderr.endswith("sudo apt-get install g++\n")
    assert not [*tmp_path.glob("westley/build/lock.*"), *tmp_path.glob("westley/build/tmp.*")]
