"""The README, the docs, the manual page and the completion say what the product does."""

import re
import subprocess

import pytest

from support.generation import ZERO
from support.paths import ROOT, TOOLS

STUDY = ["explain", "prove", "table", "learn", "design", "compare", "report"]
COMMANDS = ["play", "train", "judge", *(f"study {command}" for command in STUDY)]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def complete(line):
    script = '. "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _ttt; echo "${COMPREPLY[@]}"'
    command = ["bash", "-c", script, ROOT / "shell/ttt.bash", *line.split(" ")]
    return subprocess.check_output(command, cwd=ROOT, text=True).split()


def test_the_readme_shows_the_quine_and_the_real_sizes():
    readme = (ROOT / "README.md").read_text()
    assert ZERO in readme
    for page in readme, (ROOT / "docs/figures.md").read_text():
        assert f"{len(''.join(ZERO.split())):,}" in page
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


@pytest.mark.parametrize("command", COMMANDS)
def test_each_flag_is_in_the_manual_page_and_the_completion(ttt, command):
    manual = subprocess.run(["man", "--warnings", "-l", ROOT / "shell/ttt.1"], text=True,
                            capture_output=True, check=True, env={**ttt.env, "MANWIDTH": "999"})
    assert manual.stderr == "" and command in manual.stdout
    flags = set(re.findall(r"^ +(?:-\w,)?(--\w+)", ttt(*command.split(), "--help").stdout, re.M))
    assert flags == set(complete(f"ttt {command} --"))
    assert all(flag in manual.stdout for flag in flags)


@pytest.mark.parametrize("line, words", [
    ("ttt st", ["status", "strategy", "study"]), ("ttt study ", STUDY),
    ("ttt play --keys r", ["reading"]), ("ttt study prove READ", ["README.md"]),
    ("ttt rules --wins ", []),
])
def test_completion(line, words):
    assert complete(line) == words
