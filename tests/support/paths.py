"""Where the things under test are."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
QUINE = ROOT / "westley" / "westley.cpp"
TTT = ROOT / "shell" / "ttt"
TOOLS = Path(os.environ.get("TTT_TOOLS", ROOT / "build" / "bin"))
