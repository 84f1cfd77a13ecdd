"""The commands of the docs, pasted into a shell."""

import re
import shutil
import struct
import subprocess
import zlib

import pytest

from mkquine.shapes import COUNTER, HOME, body, counted, example
from support.folder import Folder
from support.needs import need
from support.paths import ROOT, TOOLS

# The build is there already, so this only checks that the target exists.
CMAKE = 'cmake() { [ "$1" != --build ] || [ -x "$2/bin/$4" ]; }\n'

# The blocks that begin with these have a test of their own, since a machine may lack them.
DRAWERS = ("toilet", "jp2a")


def blocks(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", (ROOT / "docs" / page).read_text())


@pytest.fixture
def paste(tmp_path, quick_linker):
    """Runs a page's commands in what looks like a checkout, and gives all that they print."""
    for folder in "quine_tools", "westley", "shell":
        (tmp_path / folder).symlink_to(ROOT / folder)
    (tmp_path / "build").mkdir()
    (tmp_path / "build/bin").symlink_to(TOOLS)

    def paste(page):
        commands = "".join(block for block in blocks(page, "sh") if not block.startswith(DRAWERS))
        done = subprocess.run(["sh", "-ec", CMAKE + commands], cwd=tmp_path,
                              env=Folder(tmp_path).env | {"COMPILER_PATH": str(quick_linker)},
                              text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        assert done.returncode == 0, done.stdout
        return done.stdout

    return paste


def test_the_tutorial_prints_what_it_shows(paste):
    printed, shown = paste("mkquine.md"), blocks("mkquine.md", "text")
    assert len(shown) == 8 and "is kept as" not in printed
    for text in shown:
        # In a quine, code stands to the left and right of a state or a picture.
        assert re.search(".*\n.*".join(map(re.escape, text.splitlines())), printed), text


def test_the_tutorial_shows_the_shipped_examples():
    counter, life = blocks("mkquine.md", "cpp")
    assert counter in (HOME / "examples/counter.cpp").read_text()
    assert life in (HOME / "examples/life.cpp").read_text()


def test_the_readme_shows_a_real_quine(bench):
    quine = bench.make(COUNTER, example("ghost.txt"))
    assert f"```cpp\n{quine}```" in (ROOT / "README.md").read_text()
    assert bench.next(quine) == counted(quine)


def dark_corner_png(side=64):
    """White, but for the triangle below its diagonal."""
    rows = b"".join(b"\0" + bytes(row + 1) + b"\xff" * (side - row - 1) for row in range(side))
    chunks = [b"IHDR" + struct.pack(">2I5B", side, side, 8, 0, 0, 0, 0),
              b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks)


@pytest.mark.parametrize("drawer", DRAWERS)
def test_the_tutorial_makes_a_shape_with(bench, drawer):
    need(drawer)
    shutil.copy(HOME / "examples/counter.cpp", bench.path)
    (bench.path / "logo.png").write_bytes(dark_corner_png())
    (commands,) = (block for block in blocks("mkquine.md", "sh") if block.startswith(drawer))
    subprocess.run(["sh", "-ec", f'PATH="$0:$PATH"\n{commands}', TOOLS], cwd=bench.path, check=True)
    quine = (bench.path / "drawn.cpp").read_text()
    assert bench.next(quine) == counted(quine)
    assert len(body(quine)[0]) < len(body(quine)[-2])  # Both drawings are wider at the bottom.


def test_the_tutorial_counts_the_lines_in_a_bold_and_a_thin_font(bench):
    lines = []
    for drawer, font in ("toilet", "mono12"), ("figlet", "banner"):
        need(drawer)
        shape = subprocess.check_output([drawer, "-f", font, "Hi"])
        lines.append(len(bench.make(COUNTER, shape, "--fit").splitlines()))
    assert re.search("has {} lines. In a thin font.*it has {},".format(*lines),
                     (ROOT / "docs/mkquine.md").read_text())


def test_a_change_goes_from_edit_to_play(paste, tmp_path):
    paste("quine.md")
    assert [game[:2] for game in Folder(tmp_path / "careless").history()] == [["123", "loss"]]
