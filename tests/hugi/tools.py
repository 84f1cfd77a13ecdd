"""Assembling programs and running the judge on them."""

import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path

from support.paths import TOOLS

HERE = Path(__file__).parent
ENTRY = TOOLS.parent / "hugi" / "entry.com"
SPACE = 0x3920
HEADING = re.compile(r"\w.*: mode (\d), cursor (?:hidden|at row (\d+), column (\d+))")


@dataclass
class Screen:
    mode: int
    cursor: tuple | None
    rows: dict = field(default_factory=dict)  # The rows that are not blank.
    colours: dict = field(default_factory=dict)  # By (row, column), unless grey on black.


def assemble(folder, source, name="program"):
    """Returns the path of the .COM file. The source may include files from the folder."""
    (folder / f"{name}.asm").write_text(f"org 100h\n{source}\n")
    subprocess.run(["nasm", "-f", "bin", "-o", f"{name}.com", f"{name}.asm"],
                   cwd=folder, check=True)
    return folder / f"{name}.com"


def judge(*arguments, expect, complains=False, **settings):
    done = subprocess.run([TOOLS / "ttt-judge", *arguments],
                          capture_output=True, encoding="utf-8", timeout=600, **settings)
    assert done.returncode == expect, done.stdout + done.stderr
    assert bool(done.stderr) == (complains or expect == 2), done.stderr
    return done.stdout + done.stderr


def verdict_on(folder, source, *options):
    """The line that ends a run which does not pass. Semicolons part instructions."""
    output = judge(assemble(folder, source.replace("; ", "\n")), *options, expect=1)
    assert "PASS" not in output
    return re.search(r"^(FAIL|CANNOT JUDGE): .*", output, re.MULTILINE)[0]


def assert_reaches_a_key(folder, source, *options):
    """The source jumps to `broken` where it finds something wrong."""
    source = source.replace("; ", "\n") + "\nmov ah, 0\nint 16h\nbroken: ud2"
    judge(assemble(folder, source), "--keys", "", *options, expect=0)


def screens_in(output):
    screens = []
    for line in output.split("\n"):
        if match := HEADING.match(line):
            screens.append(Screen(int(match[1]), match[2] and (int(match[2]), int(match[3]))))
        elif match := re.fullmatch(r" +(\d+) \|(.*)\|", line):
            row = int(match[1])
            if text := match[2].rstrip(" "):
                screens[-1].rows[row] = text
        elif match := re.fullmatch(r" +attribute (..)h in columns (\d+) to (\d+)", line):
            for column in range(int(match[2]), int(match[3]) + 1):
                screens[-1].colours[row, column] = int(match[1], 16)
    return screens


def replay(program, keys):
    """The judge's screens at the start and after each key, given as scan code and ASCII code."""
    return screens_in(judge(program, "--keys", " ".join(f"{key:04X}" for key in keys), expect=0))
