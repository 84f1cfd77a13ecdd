import os
import shutil

import pytest

from support.paths import TOOLS


def need(program):
    """Skips the test without this program, unless all parts are required, as they are in CI."""
    if not shutil.which(program) and not (TOOLS / program).exists():
        give_up = pytest.fail if os.environ.get("REQUIRE_ALL") == "ON" else pytest.skip
        give_up(f"{program} is missing")
