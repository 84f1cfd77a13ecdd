"""The page has a player of its own. These tests hold it, and what follows from it, to the C++."""

import random
import subprocess

from support.paths import TOOLS
from support.study import BLANK_TEMPLATES, FIRST_PLAYER_WINS, TEMPLATES, WINS, study

# Lines for model-probe, and the page's answers: each move and the pass, on each board that is still
# in play and on which X does not lead. The strategies take turns, `each` of them to a board.
EVERY_POSITION = """
const [wins, templates, strategies, each] = arguments;
const rules = makeRules({wins, templates});
const write = (board) => CELLS.map((cell) => markAt(board, cell) || ".").join("");
const [questions, answers] = [[], []];
let turn = 0;
for (let human = 0; human < 512; ++human) for (let computer = 0; computer < 512; ++computer) {
  if (human & computer || rules.hasWin[human] || rules.hasWin[computer] ||
      (human | computer) === 511 || cellsOf(human).length > cellsOf(computer).length) continue;
  for (let count = 0; count < each; ++count) {
    const before = {...newGame(strategies[turn++ % strategies.length]), human, computer};
    for (const move of [0, ...cellsOf(freeCells(before))]) {
      const after = play(rules, before, move);
      const shown = after.state === "loss" ? newGame("") : after;
      questions.push(`${before.strategy} ${write(before)} ${move}`);
      answers.push(`${after.strategy} ${write(shown)} ${FACES[after.state]}`);
    }
  }
}
return [questions.join("\\n"), answers.join("\\n")];
"""

FINDINGS = """
const {rules, table, course} = analyse({wins: arguments[0], templates: arguments[1]});
return {
  rows: [...CELLS, 0].map((first) => FALLING_DIGITS.map((digit) => table[first][digit].length)),
  lessons: course.stages.slice(1).map((one) => [one.lost.moves, one.strategy, one.losing]),
  losses: course.losses === Infinity ? null : course.losses,
  failing: course.endless,
  hopeless: hopelessOpenings(rules),
};
"""

# For each opening that loses at a digit, a shortest game and its mistake.
MISTAKES = """
const [wins, templates, digit] = arguments;
const {rules, table} = analyse({wins, templates});
return table.filter((row) => row[digit].length > 0).map((row) => {
  const {moves} = shortestOf(row[digit]);
  const mistake = mistakeIn(rules, turnsOf(rules, digit, moves));
  return [moves, mistake ? [mistake.reply.cell, mistake.safe, mistake.reply.digit] : null];
});
"""


def masks(text):
    return [int(mask) for mask in text.split(",")]


def random_rules(chance):
    sizes = chance.choices([1, 2, 3, 4], [1, 3, 30, 12], k=chance.randint(1, 12))
    wins = (sum(1 << bit for bit in chance.sample(range(9), size)) for size in sizes)
    templates = (chance.randrange(512) & chance.randrange(512) for _ in range(10))
    return ",".join(map(str, wins)), ",".join(map(str, templates))


def count_agreed_moves(page, wins, templates, strategies, each):
    questions, answers = page.run(EVERY_POSITION, masks(wins), masks(templates), strategies, each)
    model = subprocess.run([TOOLS / "model-probe", wins, templates], input=questions,
                           capture_output=True, text=True, check=True).stdout
    questions, answers, model = (text.splitlines() for text in (questions, answers, model))
    assert len(model) == len(answers)
    assert [one for one in zip(questions, answers, model) if one[1] != one[2]][:3] == [], wins
    return len(answers)


def test_every_position_at_every_digit_of_the_standard_rules(still_page):
    strategies = ["5" + str(digit) * 9 for digit in range(10)]
    assert count_agreed_moves(still_page, WINS, TEMPLATES, strategies, each=10) > 300_000


def test_every_position_of_random_rules(still_page):
    chance = random.Random(1991)
    strategies = [f"{chance.randrange(10 ** 9, 10 ** 10)}" for _ in range(101)]
    assert sum(count_agreed_moves(still_page, *random_rules(chance), strategies, each=1)
               for _ in range(8)) > 100_000


def test_the_table_and_the_course_are_those_of_ttt_study(still_page, ttt):
    chance = random.Random(27)
    endings = set()
    for wins, templates in [(WINS, TEMPLATES), (FIRST_PLAYER_WINS, TEMPLATES),
                            (WINS, BLANK_TEMPLATES), *(random_rules(chance) for _ in range(12))]:
        rules = ("--wins", wins, "--templates", templates)
        table = study(ttt, "table", "9999999999", *rules)
        course = study(ttt, "learn", *rules, expect=None)
        assert still_page.run(FINDINGS, masks(wins), masks(templates)) == {
            "rows": [row["losses"] for row in table["rows"]],
            "lessons": [[one["game"], one["strategy"], one["losing_games"]]
                        for one in course["lessons"]],
            "losses": course["losses"],
            "failing": course["failing_openings"],
            "hopeless": course["hopeless_openings"]}, rules
        endings.add((course["losses"] is None, bool(course["hopeless_openings"])))
    assert len(endings) == 3


def test_the_mistakes_are_those_of_ttt_study_explain(still_page, ttt):
    kinds = set()
    for wins, templates, digit in [(WINS, TEMPLATES, 7), (WINS, BLANK_TEMPLATES, 9),
                                   (FIRST_PLAYER_WINS, TEMPLATES, 4)]:
        for game, mistake in still_page.run(MISTAKES, masks(wins), masks(templates), digit):
            turns = study(ttt, "explain", game, "--strategy", f"9{str(digit) * 9}",
                          "--wins", wins, "--templates", templates)["turns"]
            mistakes = [[turn["reply"], turn["safe_instead"],
                         turn["templates"][-1]["digit"] if turn["reason"] == "template" else None]
                        for turn in turns if turn["mistake"]]
            assert mistake == [None, *mistakes][-1], game
            kinds.add(mistake and type(mistake[2]))
    assert len(kinds) == 3
