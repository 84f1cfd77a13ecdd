"""The player stands in the quines and in quine_tools/game. These tests hold them equal."""

import random
import subprocess

import pytest

from support.generation import TRAINED, Position
from support.paths import TOOLS
from support.study import TEMPLATES, WINS


def has_line(board):
    return any(all(board[8 - bit] == mark for bit in range(9) if int(win) >> bit & 1)
               for win in WINS.split(",") for mark in "X0")


def ask_model(turns, wins, templates):
    questions = "".join(f"{before.strategy} {before.board} {move}\n" for before, move in turns)
    model = subprocess.run([TOOLS / "model-probe", wins, templates], input=questions,
                           capture_output=True, text=True, check=True).stdout.splitlines()
    assert len(model) == len(turns) > 0
    return [Position(*line.split()) for line in model]


def assert_model_agrees(answers, wins, templates):
    turns = [(before, move) for before in answers for move in answers[before]]
    for (before, move), after in zip(turns, ask_model(turns, wins, templates)):
        assert answers[before][move] == after, (before, move)


@pytest.mark.parametrize("opening", range(1, 10))
def test_every_position_on_the_way_to_unbeatable(either, opening):
    strategies = [f"9{str(digit) * 9}" for digit in range(int(TRAINED[opening]), 10)]
    answers = either.explore(strategies, [0, 5] if opening == 5 else [opening])
    assert_model_agrees(answers, WINS, TEMPLATES)


def test_every_digit_of_the_pocket_edition(pockets):
    """Its templates are other masks, so the digits that learning never reaches are tried too."""
    chance = random.Random(1)
    positions = set()
    for digit in "0123456789":
        for marks in chance.choices([1, 2, 3], k=20):
            board = chance.sample("X0" * marks + "." * (9 - 2 * marks), 9)
            positions.add(Position(chance.choice("123456789") + digit * 9, "".join(board)))
    assert_model_agrees(pockets.answers({p for p in positions if not has_line(p.board)}),
                        WINS, TEMPLATES)


@pytest.mark.parametrize("seed", range(30))
def test_random_rules_and_strategies(programs, seed):
    chance = random.Random(seed)
    sizes = chance.choices([1, 2, 3, 4], [1, 4, 20, 8], k=chance.randint(1, 14))
    wins = ",".join(str(sum(1 << bit for bit in chance.sample(range(9), size))) for size in sizes)
    templates = ",".join(str(chance.randrange(512) & chance.randrange(512)) for _ in range(10))
    flags = (f"-DWINS={wins}", f"-DTEMPLATES={templates}")
    position, game = Position(f"{chance.randrange(10 ** 10):010}"), []
    while not position.is_over():
        game.append(position)
        move = chance.choice([0, *position.free_cells()])
        [position] = ask_model([(position, move)], wins, templates)
    assert_model_agrees(programs.answers(game, flags), wins, templates)
