import hashlib
import re
import subprocess
from collections import defaultdict

import pytest

from support.generation import EMPTY, POCKET, WESTLEY, Edition, Position, read
from support.needs import need
from support.paths import QUINE

# Leaving out the C++ library halves the time that thousands of programs take to link.
QUICK = ("c++", "-std=c++17", "-pipe", "-fno-exceptions", "-fno-asynchronous-unwind-tables",
         "-nodefaultlibs", "-Wl,--no-as-needed", "-lc")

PONDER = Edition(QUINE.with_name("ponder.cpp").read_text(), (4, 12, 20), (8, 39, 70))

# Runs each "GENERATION MOVE STRATEGY FACE" of its input in a process of its own, and ends each
# output with \f.
DISPATCHER = r"""
int main(int, char** words) {
  int index, status;
  for (char move[2], strategy[11], face[4];
       scanf("%d %1s %10s %3s", &index, move, strategy, face) == 4; putchar('\f'), fflush(stdout)) {
    if (fork() == 0) {
      char* arguments[] = {words[0], move, nullptr};
      snprintf(states[index], 16, "%s %s ", strategy, face);
      status = mains[index](2, arguments);
      fflush(stdout);
      _exit(status);
    }
    if (wait(&status) < 0 || status != 0) return 1;
  }
}
"""


def bundle(sources):
    """One program that holds many generations, each as it is. Starting the compiler takes longer
    than compiling one. Only the real main returns 0 at its end, so theirs are made to."""
    state = re.search(r"char (\w+) *\[\]= *\"", sources[0])[1]
    numbers = range(len(sources))
    return "\n".join([
        "#include <stdio.h>", "#include <sys/wait.h>", "#include <unistd.h>",
        "#define main(...) run(__VA_ARGS__) {",
        *(f"namespace g{n} {{\n{sources[n]} return 0; }} }}" for n in numbers),
        "#undef main",
        "int (*mains[])(int, char**) = {", *(f"g{n}::run," for n in numbers), "};",
        "char* states[] = {", *(f"g{n}::{state}," for n in numbers), "};", DISPATCHER])


class Programs:
    """The generations of one edition. It compiles each source once, however many tests run it."""

    def __init__(self, folder, edition):
        self.folder = folder
        self.edition = edition
        self.boards = {}  # By board and flags: a bundle, and the generation's number in it.
        self.turns = defaultdict(dict)

    def compile(self, source, flags=(), compiler=QUICK):
        name = hashlib.sha1(repr((source, flags, compiler)).encode()).hexdigest()
        program = self.folder / name
        if not program.exists():
            need(compiler[0])
            # With the source on a pipe, the program has no file that it could read.
            done = subprocess.run([*compiler, *flags, "-x", "c++", "-", "-o", program],
                                  input=source.encode(), capture_output=True)
            assert (done.returncode, done.stderr.decode()) == (0, "")
        return program

    def run(self, source, *arguments, **options):
        return subprocess.run([self.compile(source, **options), *map(str, arguments)],
                              capture_output=True, text=True, timeout=60)

    def move(self, source, *arguments, **options):
        done = self.run(source, *arguments, **options)
        assert (done.returncode, done.stderr) == (0, "")
        return read(done.stdout, self.edition)

    def play(self, position, *arguments, **options):
        return self.move(position.source(self.edition), *arguments, **options)

    def ask(self, program, questions):
        """Where each (generation's number, move, position) leads in a bundle."""
        printed = subprocess.check_output([program], text=True, input="".join(
            f"{number} {move} {p.strategy} {p.face}\n" for number, move, p in questions))
        return [read(after, self.edition) for after in printed.split("\f")[:-1]]

    def pass_each(self, sources):
        """Where a pass leads, from each of many edits of generation zero."""
        return self.ask(self.compile(bundle(sources)),
                        [(number, 0, Position()) for number in range(len(sources))])

    def answers(self, positions, flags=()):
        """For each position, where a pass and each free cell lead. The marks are code, so each
        board is compiled. The string only fills an array, so it is written there afterwards."""
        if new := sorted({p.board for p in positions if (p.board, flags) not in self.boards}):
            sources = [Position(board=board).source(self.edition) for board in new]
            program = self.compile(bundle(sources), flags)
            self.boards.update({(board, flags): (program, n) for n, board in enumerate(new)})
        questions = defaultdict(list)
        for p in {p for p in positions if (p, flags) not in self.turns}:
            program, number = self.boards[p.board, flags]
            questions[program] += [(number, move, p) for move in [0, *p.free_cells()]]
        for program, asked in questions.items():
            afters = self.ask(program, asked)
            assert len(afters) == len(asked)
            for (_, move, before), after in zip(asked, afters):
                self.turns[before, flags][move] = after
        return {position: self.turns[position, flags] for position in positions}

    def explore(self, strategies, openings=range(10), passes=False):
        """Every answer in every game against each of the strategies."""
        seen = self.answers({Position(strategy) for strategy in strategies})
        reached = {answers[move] for answers in seen.values() for move in openings}
        while new := {p for p in reached if p not in seen and not p.is_over()}:
            seen.update(self.answers(new))
            reached = {after for p in new for move, after in seen[p].items() if move or passes}
        return seen

    def games(self, strategy, openings=range(10), passes=False):
        """Every game, as {moves: last position}."""
        seen = self.explore([strategy], openings, passes)
        finished, playing = {}, {"": Position(strategy)}
        while playing:
            reached = {
                moves + str(move): after
                for moves, position in playing.items() for move, after in seen[position].items()
                if (move or passes if moves else move in openings)}
            finished.update({moves: p for moves, p in reached.items() if p.is_over()})
            playing = {moves: p for moves, p in reached.items() if not p.is_over()}
        return finished

    def learn(self, most_losses):
        """Beats it in one opening after another. Gives the opening of each loss, and the digits."""
        position, lost_in = Position(), []
        for opening in range(1, 10):
            while True:
                # With the digit in every place, as in the 1991 table, so that answers are shared.
                games = self.games(f"9{position.strategy[opening] * 9}",
                                   [0, 5] if opening == 5 else [opening])
                lost = [moves for moves, end in games.items() if end.face == ":-("]
                if not lost:
                    break
                for move in lost[0]:
                    position = self.answers([position])[position][int(move)]
                assert (position.board, position.face) == (EMPTY, ":-(")
                lost_in.append(opening)
                assert len(lost_in) <= most_losses
        return lost_in, position.strategy[1:]


@pytest.fixture(scope="session")
def programs(tmp_path_factory):
    return Programs(tmp_path_factory.mktemp("westley"), WESTLEY)


@pytest.fixture(scope="session")
def pockets(tmp_path_factory):
    return Programs(tmp_path_factory.mktemp("pocket"), POCKET)


@pytest.fixture(scope="session")
def ponders(tmp_path_factory):
    return Programs(tmp_path_factory.mktemp("ponder"), PONDER)


@pytest.fixture(params=["programs", "pockets"], ids=["westley", "pocket"])
def either(request):
    """For what both editions of Westley's player must do."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["pockets", "ponders"], ids=["pocket", "ponder"])
def small(request):
    """For what the quines of one screen must do."""
    return request.getfixturevalue(request.param)


@pytest.fixture(params=["programs", "pockets", "ponders"], ids=["westley", "pocket", "ponder"])
def every(request):
    """For what every quine must do."""
    return request.getfixturevalue(request.param)
