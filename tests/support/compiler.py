"""A c++ that compiles each of ttt's sources once in a run of pytest, however many tests need it.

It remembers only successes, by the whole text and all flags, so whatever ttt asks for is compiled
for real the first time. Any other use goes straight to the machine's own c++.
"""

import atexit
import shlex
import shutil
import tempfile
from functools import cache
from pathlib import Path

# ttt calls it as: c++ -std=c++17 .ttt/tmp.PID.cpp -o .ttt/tmp.PID.bin FLAG...
SCRIPT = r"""
case "$1 $3 ${2##*/}" in '-std=c++17 -o tmp.'*.cpp) ;; *) exec "$real" "$@" ;; esac
source=$2 program=$4
shift 4
entry=${0%/*}/$(printf '%s\n' "$@" | cat - "$source" | cksum)
cmp -s "$source" "$entry.cpp" && cp "$entry" "$program" && exit
"$real" -std=c++17 "$source" -o "$program" "$@" || exit
# The source comes last, so that a run beside this one never sees half an entry.
{ cp "$program" "$entry.$$" && mv "$entry.$$" "$entry" && cp "$source" "$entry.cpp"; } 2>/dev/null
exit 0
"""


@cache
def remembering_compiler():
    """The folder to put first on the PATH."""
    folder = Path(tempfile.mkdtemp(prefix="westley-compiler-"))
    atexit.register(shutil.rmtree, folder)
    if real := shutil.which("c++"):
        (folder / "c++").write_text(f"#!/bin/sh\nreal={shlex.quote(real)}{SCRIPT}")
        (folder / "c++").chmod(0o755)
    return folder
