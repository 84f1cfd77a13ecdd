"""How long ttt takes for a move, as a ratio to the same move by hand."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))
from support.folder import Folder  # noqa: E402
from support.paths import QUINE  # noqa: E402

ROUNDS = 15
DRAWN_GAME = "52974"
LONG_HISTORY = "142 win 1999999999 XX.X..000\n"


def timed(ttt, *arguments):
    """Seconds until the board is shown, and until the prompt returns."""
    start = time.perf_counter()
    with subprocess.Popen([*ttt.command, *arguments], cwd=ttt.path, env=ttt.env,
                          stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as run:
        run.stderr.readline()
        board = time.perf_counter() - start
        run.stderr.read()
    assert run.returncode == 0
    return board, time.perf_counter() - start


def by_hand(folder):
    start = time.perf_counter()
    subprocess.check_call([os.environ.get("CXX", "c++"), QUINE, "-o", folder / "westley"])
    subprocess.check_call([folder / "westley", "5"], stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def with_history(path, games):
    ttt = Folder(path)
    ttt.compile_every_time()
    ttt.play(DRAWN_GAME)
    (ttt.store / "history").write_text(LONG_HISTORY * games)
    return ttt


def compare_moves(top):
    folders = {games: with_history(top / f"moves{games}", games) for games in (0, 10000)}
    hand, times = [], {games: [] for games in folders}
    for _ in range(ROUNDS):
        for move in DRAWN_GAME[:-1]:  # The last move leaves nothing to compile.
            hand.append(by_hand(top))
            for games, ttt in folders.items():
                times[games].append(timed(ttt, move))
        for ttt in folders.values():
            ttt(DRAWN_GAME[-1])
    unit = statistics.median(hand)
    print(f"A move by hand takes {unit * 1000:.0f} ms. Medians of {len(hand)} moves:")
    for games, pairs in times.items():
        board, prompt = (statistics.median(column) / unit for column in zip(*pairs))
        print(f"  {games:5} games of history: board {board:.2f}x, prompt {prompt:.2f}x")


def compare_readers(top):
    folders = [with_history(top / f"readers{games}", games) for games in (1000, 10000)]
    print("With 10,000 games of history instead of 1,000:")
    for command in "status", "history", "study report -o report.html":
        short, long = (min(timed(ttt, *command.split())[1] for _ in range(3)) for ttt in folders)
        print(f"  ttt {command}: {long / short:.2f}x")
    proof = statistics.median(
        timed(folders[0], "study", "prove", "9883857753")[1] for _ in range(ROUNDS))
    print(f"ttt study prove takes {proof * 1000:.0f} ms where it must ask ttt for the rules.")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        compare_moves(Path(name))
        compare_readers(Path(name))
