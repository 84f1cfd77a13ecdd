"""How long it takes to prove and to train a changed program, against its compiles alone."""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.folder import Folder  # noqa: E402
from support.generation import TRAINED, UNTRAINED, ZERO  # noqa: E402
from support.players import edited_player  # noqa: E402
from support.study import TEMPLATES, study  # noqa: E402

LEAN = "-std=c++17 -pipe -fno-exceptions -fno-asynchronous-unwind-tables -nodefaultlibs -lc"


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def playing(path, source):
    ttt = Folder(path)
    ttt.compile_every_time()
    ttt.merlyn.write_text(source)
    return ttt


def generations_of(ttt, copies):
    """The files of the distinct texts that a proof compiles."""
    copies.mkdir()
    ttt("study", "prove", env={"CXX": f'cp "$2" {copies}; c++'})
    return list({path.read_text(): path for path in copies.iterdir()}.values())


def compile_all(sources):
    def compile_one(source):
        subprocess.check_call(["c++", source, "-o", source.with_suffix(""), *LEAN.split()])

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        list(pool.map(compile_one, sources))


def compare_proof(top):
    ttt = playing(top / "same", ZERO.replace("is taken", "is spent").replace(UNTRAINED, TRAINED))
    sources = generations_of(ttt, top / "copies")
    alone, proof = seconds(compile_all, sources), seconds(ttt, "study", "prove")
    print(f"A proof takes {proof:.1f} s: {proof / alone:.2f}x its {len(sources)} compiles alone.")


def compare_training(top):
    best = ", ".join(map(str, study(Folder(top / "model"), "design")["templates"]))
    ttt = playing(top / "designed", edited_player((TEMPLATES.replace(",", ", "), best)))
    training, proof = seconds(ttt, "train"), seconds(ttt, "study", "prove")
    print(f"With design's templates in its source, training takes {len(ttt.history())} losses "
          f"and {training:.0f} s: {training / proof:.1f}x one proof.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        compare_proof(Path(name))
        compare_training(Path(name))
