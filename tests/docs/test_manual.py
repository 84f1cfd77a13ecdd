"""The README, the docs, the manual page and the completion say what the product does."""

import os
import re
import subprocess

import pytest

from support.generation import ZERO
from support.paths import ROOT, TOOLS, TTT


def listed(pattern, *command):
    """What a help text lists."""
    usage = subprocess.check_output([TTT, *command, "--help"], text=True,
                                    env={**os.environ, "TTT_TOOLS": str(TOOLS)})
    return list(dict.fromkeys(re.findall(pattern, usage, re.MULTILINE)))


TOP = listed(r"^  ttt ([a-z]+)")
STUDY = listed(r"^ +(?!ttt)([a-z]+)  ", "study")
COMMANDS = [*TOP, *(f"study {command}" for command in STUDY)]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def complete(line):
    script = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _ttt; echo "${COMPREPLY[@]}"'
    command = ["bash", "-c", script, ROOT / "shell/ttt.bash", *line.split(" ")]
    return subprocess.check_output(command, cwd=ROOT, text=True).split()


def test_the_readme_shows_the_quine_and_the_real_sizes():
    readme = (ROOT / "README.md").read_text()
    pocket = (ROOT / "westley/pocket.cpp").read_text()
    assert pocket in readme
    for page in readme, (ROOT / "docs/figures.md").read_text():
        assert all(f"{len(''.join(quine.split())):,}" in page for quine in (ZERO, pocket))
        assert f"{(TOOLS.parent / 'hugi/entry.com').stat().st_size} bytes" in page


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings]


@pytest.fixture(scope="module")
def manual():
    shown = subprocess.run(["man", "--warnings", "-l", ROOT / "shell/ttt.1"], text=True,
                           capture_output=True, check=True, env={**os.environ, "MANWIDTH": "999"})
    assert shown.stderr == ""
    return shown.stdout


def test_the_help_the_script_and_the_completion_know_the_same_commands():
    script = "".join(part.read_text() for part in TTT.parent.glob("lib/*.sh"))
    programs = [path.name[4:] for path in (ROOT / "quine_tools").glob("ttt_*")]
    assert set(TOP) == {*re.findall(r"^ttt_(\w+)\(", script, re.MULTILINE), *programs, "judge"}
    assert set(complete("ttt ")) == {*TOP, "--version"}
    assert complete("ttt study ") == STUDY != []


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_and_flag_is_in_the_manual_page_and_the_completion(manual, command):
    assert re.search(rf"^ +{command}\b", manual, re.MULTILINE)
    flags = {"--help", *listed(r"^ *(?:-\w, ?)?(--\w+)", *command.split()),
             *listed(rf"^  ttt {command} \[(--\w+)")}
    assert flags == set(complete(f"ttt {command} --"))
    assert all(flag in manual for flag in flags)


@pytest.mark.parametrize("line, words", [
    ("ttt st", ["status", "strategy", "study"]), ("ttt use po", ["pocket", "ponder"]),
    ("ttt play --keys r", ["reading"]), ("ttt study prove READ", ["README.md"]),
    ("ttt rules --wins ", []),
])
def test_completion(line, words):
    assert complete(line) == words
